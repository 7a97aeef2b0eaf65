//! Makes an element a control, and finds the controls of a page.

use accesskit::Role;
use bevy::prelude::*;

use super::El;
use super::element::{Content, Field};
use super::widget::{Actions, ButtonEvent, Callback, Widget, WidgetId};
use crate::core::Phrase;

impl El {
    pub fn button(self, id: impl Into<WidgetId>, event: impl ButtonEvent) -> El {
        self.control(id.into(), Actions::new(event))
    }

    pub(super) fn control(mut self, id: WidgetId, actions: Actions) -> El {
        self.style.widget = Some(Widget {
            id,
            role: Role::Button,
            label: None,
            focusable: true,
        });
        self.actions = Some(actions);
        self
    }

    /// Makes a text the first value of a text field.
    pub(super) fn editable(mut self, id: impl Into<WidgetId>, field: Field) -> El {
        if let Content::Text(words) = self.style.content {
            self.style.content = Content::Field(words, field);
        }
        self.style.widget = Some(Widget {
            id: id.into(),
            role: Role::TextInput,
            label: None,
            focusable: true,
        });
        self
    }

    fn widget(mut self, change: impl FnOnce(&mut Widget)) -> El {
        self.style.widget.as_mut().map(change);
        self
    }

    pub fn id(self, id: impl Into<WidgetId>) -> El {
        self.widget(|widget| widget.id = id.into())
    }

    pub fn role(self, role: Role) -> El {
        self.widget(|widget| widget.role = role)
    }

    /// For a control whose own texts don't say what it is.
    pub fn labelled(self, label: Phrase) -> El {
        self.widget(|widget| widget.label = Some(label))
    }

    pub fn pointer_only(self) -> El {
        self.widget(|widget| widget.focusable = false)
    }

    pub fn adjusted_by(mut self, left: impl ButtonEvent, right: impl ButtonEvent) -> El {
        if let Some(actions) = &mut self.actions {
            actions.adjust = Some([Callback::new(left), Callback::new(right)]);
        }
        self
    }

    /// For a button that appears because of a press, and must not take that press's double.
    pub fn ignoring_double_press(mut self) -> El {
        self.actions
            .iter_mut()
            .for_each(|actions| actions.ignores_double = true);
        self
    }

    pub fn when_focused(mut self, fill: Color, border: Color) -> El {
        self.focus_colours = Some((fill, border));
        self
    }

    pub fn raised_when_focused(mut self, rise: f32) -> El {
        self.focus_rise = rise;
        self
    }

    pub(super) fn apply_focus_look(&mut self) {
        if let Some(colours) = self.focus_colours {
            (self.style.fill, self.style.border) = colours;
        }
        if self.focus_rise != 0.0 {
            self.style.node.top = px(-self.focus_rise);
        }
    }

    /// Gives a control that has no label the texts inside it.
    pub(super) fn label_from_texts(&mut self) {
        fn collect(elements: &[El], texts: &mut Vec<Phrase>) {
            for element in elements {
                if let Content::Text(words) = &element.style.content {
                    texts.push(words.phrase.clone());
                }
                collect(&element.children, texts);
            }
        }
        if let Some(widget) = self
            .style
            .widget
            .as_mut()
            .filter(|widget| widget.label.is_none())
        {
            let mut texts = Vec::new();
            collect(&self.children, &mut texts);
            widget.label = Some(Phrase::list(texts));
        }
    }

    pub(super) fn first_focusable(&self) -> Option<&WidgetId> {
        let own = self.style.widget.as_ref().filter(|widget| widget.focusable);
        own.map(|widget| &widget.id)
            .or_else(|| self.children.iter().find_map(El::first_focusable))
    }

    /// The control `id`, if it can have the focus. Else the one that it is a part of.
    pub(super) fn focus_target(&self, id: &WidgetId, by_pointer: bool) -> Option<&WidgetId> {
        let own = self
            .style
            .widget
            .as_ref()
            .filter(|widget| widget.focusable || by_pointer);
        let inner = self
            .children
            .iter()
            .find_map(|child| child.focus_target(id, by_pointer));
        inner.or_else(|| own.filter(|_| self.contains(id)).map(|widget| &widget.id))
    }

    fn contains(&self, id: &WidgetId) -> bool {
        self.style
            .widget
            .as_ref()
            .is_some_and(|widget| widget.id == *id)
            || self.children.iter().any(|child| child.contains(id))
    }
}
