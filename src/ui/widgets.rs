//! The parts that screens are built from.

use std::ops::Range;

use accesskit::Role;
use bevy::prelude::*;

use super::memory::{SelectTab, TurnToPage};
use super::{ButtonEvent, El, Page, Prompt, Scrolling, Ui, WidgetId};
use crate::core::{Phrase, phrase};
use crate::settings::Action;

const ROW_HEIGHT: f32 = 44.0;

/// One page of a list.
pub struct Paged {
    pub items: Range<usize>,
    /// The line that says which page it is.
    pub page_number: El,
    /// The shortcuts that turn the pages, if there are more.
    pub prompts: Vec<Prompt>,
}

impl Ui<'_> {
    pub fn heading(&self, text: Phrase) -> El {
        El::text(text, 28.0, self.palette.text).bold()
    }

    pub fn title(&self, text: Phrase) -> El {
        El::row(0.0).centred().height(44.0).with(
            self.heading(text)
                .announced()
                .fit(self.canvas.size.x - 32.0),
        )
    }

    pub fn label(&self, text: Phrase) -> El {
        El::text(text, 17.0, self.palette.text)
    }

    pub fn small(&self, text: Phrase) -> El {
        El::text(text, 15.0, self.palette.muted)
    }

    /// What stands in for a list with nothing in it.
    pub fn placeholder(&self, text: Phrase) -> El {
        El::column(0.0).centred().grow().with(self.small(text))
    }

    pub fn panel(&self, element: El) -> El {
        let palette = &self.palette;
        element
            .radius(18.0)
            .fill(palette.panel)
            .border(1.5, palette.line)
            .shadow(palette.shadow)
    }

    /// Gives `element` the look of something that can be chosen.
    pub fn choosable(&self, element: El) -> El {
        let palette = &self.palette;
        element
            .radius(12.0)
            .fill(palette.panel)
            .border(1.5, palette.line)
            .when_focused(palette.panel_focused, palette.accent)
    }

    pub(super) fn plain_button(&self, text: Phrase, size: f32, primary: bool) -> El {
        let palette = &self.palette;
        let button = self
            .choosable(El::row(0.0).centred().height(ROW_HEIGHT).pad(16.0, 0.0))
            .shrinking()
            .node(|node| node.min_height = px(32));
        if primary {
            let button = button.fill(palette.accent).border(2.5, palette.accent);
            button
                .when_focused(palette.accent, palette.text)
                .with(El::text(text, size, palette.on_accent).bold())
        } else {
            button.with(El::text(text, size, palette.text))
        }
    }

    pub fn button(&self, text: Phrase, event: impl ButtonEvent) -> El {
        let id = WidgetId::from(&text);
        self.plain_button(text, 17.0, false).button(id, event)
    }

    pub fn primary_button(&self, text: Phrase, event: impl ButtonEvent) -> El {
        let id = WidgetId::from(&text);
        self.plain_button(text, 17.0, true).button(id, event)
    }

    /// A row with `label` on the left, to which more can be added on the right.
    pub fn list_row(&self, id: impl Into<WidgetId>, label: El, event: impl ButtonEvent) -> El {
        let row = self.choosable(El::row(0.0).height(ROW_HEIGHT).pad(16.0, 0.0));
        row.button(id, event).with(
            label
                .grow()
                .node(|node| node.margin = UiRect::horizontal(px(2))),
        )
    }

    /// Which of the tabs is open, and their row. Each is known by its name's message.
    pub fn tabs(&self, names: &[Phrase]) -> (usize, El) {
        let selected = self.memory().and_then(|memory| memory.tab.as_ref());
        let open = names
            .iter()
            .position(|name| Some(&name.into()) == selected)
            .unwrap_or(0);
        (
            open,
            self.tab_row(names, open, |index| SelectTab((&names[index]).into())),
        )
    }

    /// Tabs whose choice is kept elsewhere. `choose` makes the event of each.
    pub fn tab_row<E: ButtonEvent>(
        &self,
        names: &[Phrase],
        open: usize,
        choose: impl Fn(usize) -> E,
    ) -> El {
        let palette = &self.palette;
        let tabs = names.iter().enumerate().map(|(index, name)| {
            let (ink, line) = if index == open {
                (palette.text, palette.accent)
            } else {
                (palette.muted, Color::NONE)
            };
            self.choosable(
                El::column(2.0)
                    .centred()
                    .height(ROW_HEIGHT)
                    .pad(4.0, 0.0)
                    .grow()
                    .shrinking(),
            )
            .fill(Color::NONE)
            .border(1.5, Color::NONE)
            .button(name, choose(index))
            .role(Role::Tab)
            .with(El::text(name.clone(), 17.0, ink).bold())
            .with(El::empty().size(28.0, 3.0).radius(2.0).fill(line))
        });
        El::row(6.0).with_all(tabs)
    }

    /// `done` runs from 0 to 1.
    pub fn progress_bar(&self, done: f32, width: f32) -> El {
        let bar = |width, colour| El::empty().size(width, 4.0).radius(2.0).fill(colour);
        let filled = if done > 0.0 {
            (done.min(1.0) * width).max(4.0)
        } else {
            0.0
        };
        bar(width, self.palette.line).with(bar(filled, self.palette.accent))
    }

    pub fn paged(&self, count: usize, per_page: usize) -> Paged {
        let pages = count.div_ceil(per_page).max(1);
        let page = self.memory().map_or(0, |memory| memory.page).min(pages - 1);
        let number =
            (pages > 1).then(|| self.small(phrase!("page-number", page = page + 1, pages = pages)));
        let prompts = [
            Prompt::new(
                Action::Anticlockwise,
                phrase!("previous-page"),
                TurnToPage((page + pages - 1) % pages),
            ),
            Prompt::new(
                Action::Clockwise,
                phrase!("next-page"),
                TurnToPage((page + 1) % pages),
            ),
        ];
        Paged {
            items: page * per_page..count.min((page + 1) * per_page),
            page_number: El::row(0.0).centred().height(20.0).with_all(number),
            prompts: prompts.into_iter().filter(|_| pages > 1).collect(),
        }
    }

    /// A page that is a panel over the dimmed board.
    pub fn dialog(&self, rows: Vec<El>, prompts: Vec<Prompt>) -> Page {
        let panel = self
            .panel(El::column(8.0).width(490.0).pad(24.0, 20.0))
            .with_all(rows);
        let window =
            Rect::from_corners(Vec2::ZERO, self.canvas.view).inflate(super::slide::DISTANCE);
        let veil = El::empty()
            .at(window)
            .fill(self.palette.ground.with_alpha(0.8));
        Page::new(El::sheet().with(veil).with(self.middle(panel)), prompts)
    }

    /// `content` in the middle of the window, above the footer.
    pub fn middle(&self, content: El) -> El {
        let middle = El::column(0.0).centred().with(content);
        if !self.canvas.scrolls() {
            return middle.at(self.canvas.body());
        }
        El::scrolling(Scrolling::Page, self.canvas.visible_body()).with(middle.grow().pad(0.0, 8.0))
    }
}

/// Buttons of equal width across their parent.
pub fn side_by_side(buttons: impl IntoIterator<Item = El>) -> El {
    El::row(8.0).with_all(
        buttons
            .into_iter()
            .map(|button| button.width(0.0).pad(4.0, 0.0).grow()),
    )
}
