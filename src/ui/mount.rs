//! Makes entities match this frame's elements, touching only what differs.

use std::mem::{discriminant, take};

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, LineHeight, TextCursorStyle, TextEdit};

use super::element::{Content, El, Style, Words};
use super::measure::TextMeasure;
use super::memory::ScreenMemories;
use super::screen_reader::{Announce, control};
use super::theme::Fonts;
use super::widget::{Widget, WidgetId};
use crate::core::{FrameSet, Phrase, Screen, Translations};

pub fn plugin(app: &mut App) {
    app.init_resource::<Layers>()
        .add_systems(Update, mount.in_set(FrameSet::Mount));
}

/// From back to front, all over the table.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Words and numbers on the board.
    Labels,
    Page,
    Notice,
}

const LAYERS: [Layer; 3] = [Layer::Labels, Layer::Page, Layer::Notice];

/// What the screens have asked for this frame, by layer.
#[derive(Resource, Default)]
pub(super) struct Layers([Vec<El>; LAYERS.len()]);

impl Layers {
    pub fn add(&mut self, layer: Layer, element: El) {
        self.0[layer as usize].push(element);
    }
}

struct Mounted {
    entity: Entity,
    style: Box<Style>,
    children: Vec<Mounted>,
}

/// On a layer's root: what it held on the last frame.
#[derive(Component)]
struct MountedChildren(Vec<Mounted>);

struct Mounter<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    fonts: &'a Fonts,
    measure: &'a TextMeasure,
    translations: &'a Translations,
    language_changed: bool,
    focus: Option<&'a WidgetId>,
    focused_entity: Option<Entity>,
    /// In the order of the page.
    announcements: Vec<Announce>,
}

fn mount(
    mut layers: ResMut<Layers>,
    mut roots: Query<(Entity, &Layer, &mut MountedChildren)>,
    (fonts, measure, translations): (Res<Fonts>, Res<TextMeasure>, Res<Translations>),
    (screen, memories): (Res<State<Screen>>, Res<ScreenMemories>),
    (mut focus, mut announcements): (ResMut<InputFocus>, MessageWriter<Announce>),
    commands: Commands,
) {
    let mut mounter = Mounter {
        commands,
        fonts: &fonts,
        measure: &measure,
        translations: &translations,
        language_changed: translations.is_changed(),
        focus: memories
            .0
            .get(screen.get())
            .and_then(|memory| memory.focus.as_ref()),
        focused_entity: None,
        announcements: Vec::new(),
    };
    for (layer, mut elements) in LAYERS.into_iter().zip(take(&mut layers.0)) {
        if translations.language.is_right_to_left && layer == Layer::Page {
            elements.iter_mut().for_each(El::mirror);
        }
        if let Some((root, _, mut old)) = roots.iter_mut().find(|root| *root.1 == layer) {
            old.0 = mounter.update_children(root, take(&mut old.0), elements);
            continue;
        }
        let depth = GlobalZIndex(layer as i32);
        let root = mounter
            .commands
            .spawn((layer, depth, El::sheet().style.node))
            .id();
        let children = MountedChildren(mounter.update_children(root, Vec::new(), elements));
        let mut root = mounter.commands.entity(root);
        root.insert(children);
        if layer == Layer::Page {
            root.insert(DespawnOnExit(**screen));
        }
    }
    announcements.write_batch(mounter.announcements);
    match mounter.focused_entity {
        same if same == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// Whether an entity made for `old` can serve for `new`.
fn is_same_thing(old: &Style, new: &Style) -> bool {
    let ids = [old, new].map(|style| style.widget.as_ref().map(|widget| &widget.id));
    discriminant(&old.content) == discriminant(&new.content) && ids[0] == ids[1]
}

fn announced(style: &Style) -> Option<&Phrase> {
    match &style.content {
        Content::Text(words) if words.is_announced => Some(&words.phrase),
        _ => None,
    }
}

impl Mounter<'_, '_, '_> {
    fn update_children(
        &mut self,
        parent: Entity,
        mut old: Vec<Mounted>,
        new: Vec<El>,
    ) -> Vec<Mounted> {
        let before = Vec::from_iter(old.iter().map(|child| child.entity));
        let mut children = Vec::with_capacity(new.len());
        for element in new {
            let reused = old
                .iter()
                .position(|old| is_same_thing(&old.style, &element.style));
            children.push(self.update(reused.map(|index| old.remove(index)), element));
        }
        for stale in old {
            self.commands.entity(stale.entity).despawn();
        }
        let after = Vec::from_iter(children.iter().map(|child| child.entity));
        if !before.starts_with(&after) {
            self.commands.entity(parent).replace_children(&after);
        }
        children
    }

    fn update(&mut self, old: Option<Mounted>, mut element: El) -> Mounted {
        let (entity, old_style, old_children) = match old {
            Some(old) => (old.entity, Some(old.style), old.children),
            None => (self.commands.spawn_empty().id(), None, Vec::new()),
        };
        if let Some(widget) = &mut element.style.widget {
            if Some(&widget.id) == self.focus {
                self.focused_entity = Some(entity);
                element.apply_focus_look();
            }
            element.label_from_texts();
        }
        if let Some(actions) = element.actions {
            self.commands.entity(entity).insert(actions);
        }
        let old_style = old_style
            .filter(|old| !self.language_changed || matches!(old.content, Content::Field(..)));
        if old_style.as_ref() != Some(&element.style) {
            self.restyle(entity, &element.style, old_style.as_deref());
        }
        let children = self.update_children(entity, old_children, element.children);
        Mounted {
            entity,
            style: element.style,
            children,
        }
    }

    fn restyle(&mut self, entity: Entity, style: &Style, old: Option<&Style>) {
        // Setting a node or a text again lays the page out again, even with the same value.
        if old.is_none_or(|old| old.node != style.node) {
            self.commands.entity(entity).insert(style.node.clone());
        }
        let shadow = style
            .shadow
            .map(|colour| BoxShadow::new(colour, px(0), px(6), px(-4), px(10)));
        self.commands.entity(entity).insert((
            BackgroundColor(style.fill),
            BorderColor::all(style.border),
            UiTransform::from_rotation(Rot2::radians(style.angle)),
            shadow.unwrap_or_default(),
        ));
        let said = announced(style).filter(|&new| old.and_then(announced) != Some(new));
        self.announcements.extend(said.cloned().map(Announce));
        if let Some(widget) = style
            .widget
            .as_ref()
            .filter(|_| old.is_none_or(|old| old.widget != style.widget))
        {
            let description = self.accessibility_node(widget);
            self.commands
                .entity(entity)
                .insert((widget.clone(), description));
        }
        match &style.content {
            same if old.is_some_and(|old| old.content == *same) => {}
            Content::Box => {}
            // Its words are only what it begins with. A new editor would move the caret.
            Content::Field(..) if old.is_some_and(|old| old.widget == style.widget) => {}
            Content::Anchor(anchor) => _ = self.commands.entity(entity).insert(*anchor),
            Content::Image(image) => {
                _ = self
                    .commands
                    .entity(entity)
                    .insert(ImageNode::new(image.clone()))
            }
            Content::Scrolling(kind) => _ = self.commands.entity(entity).insert(*kind),
            // Rounded, the parts of a picture would each sit up to a pixel off.
            Content::Art(art) => {
                _ = self.commands.entity(entity).insert((
                    *art,
                    LayoutConfig {
                        use_rounding: false,
                    },
                ))
            }
            Content::Text(words) => {
                let text = (
                    Text(self.wording(words)),
                    words.phrase.clone(),
                    Label,
                    AccessibilityNode::from(accesskit::Node::new(accesskit::Role::Label)),
                    self.text_look(words),
                );
                self.commands.entity(entity).insert(text);
            }
            Content::Field(words, field) => {
                let mut editor = EditableText::new(self.translations.format(&words.phrase));
                editor.max_characters = Some(field.limit);
                editor.cursor_width = 0.09;
                // A blinking caret would keep the window drawing.
                editor.cursor_blink_period = std::time::Duration::from_secs(3600 * 24);
                editor.visible_lines = Some(field.lines.into());
                editor.queue_edit(match field.lines {
                    1 => TextEdit::SelectAll,
                    _ => TextEdit::TextEnd(false),
                });
                let caret = TextCursorStyle {
                    color: field.caret,
                    selection_color: field.selection,
                    unfocused_selection_color: field.selection,
                    selected_text_color: None,
                };
                let look = (caret, self.text_look(words));
                let editing = (
                    editor,
                    EditableTextFilter::new(|letter| !letter.is_control()),
                );
                self.commands
                    .entity(entity)
                    .insert_if_new(editing)
                    .insert(look);
            }
        }
    }

    fn accessibility_node(&self, widget: &Widget) -> AccessibilityNode {
        let label = widget
            .label
            .as_ref()
            .map(|label| self.translations.format(label));
        let mut node = control(widget.role, label.unwrap_or_default());
        node.set_author_id(widget.id.0.as_ref());
        node
    }

    fn wording(&self, words: &Words) -> String {
        let text = self.translations.paragraph(&words.phrase);
        match words.widest {
            Some(width) => self
                .measure
                .shortened(&text, words.size, words.is_drawn_bold(), width),
            None => text,
        }
    }

    fn text_look(&self, words: &Words) -> impl Bundle + use<> {
        let font = TextFont {
            font: self.fonts.0[usize::from(words.is_drawn_bold())]
                .clone()
                .into(),
            font_size: FontSize::Px(words.size),
            ..default()
        };
        let justify = if words.centred {
            Justify::Center
        } else {
            Justify::Start
        };
        let breaks = if words.wraps {
            LineBreak::WordOrCharacter
        } else {
            LineBreak::NoWrap
        };
        (
            font,
            LineHeight::RelativeToFont(1.3),
            TextColor(words.colour),
            TextLayout::new(justify, breaks),
        )
    }
}
