//! The parts that screens are built from.

use std::ops::Range;

use bevy::prelude::*;

use super::{El, Prompt, Ui};
use crate::command::Command;
use crate::input::Action;
use crate::screens::Screen;
use crate::screens::typing::Field;
use crate::settings::Setting;

const ROW_HEIGHT: f32 = 44.0;

impl Ui<'_> {
    pub fn heading(&self, text: impl Into<String>) -> El {
        El::text(text, 28.0, self.palette.text).bold()
    }

    pub fn label(&self, text: impl Into<String>) -> El {
        El::text(text, 17.0, self.palette.text)
    }

    pub fn small(&self, text: impl Into<String>) -> El {
        El::text(text, 15.0, self.palette.muted)
    }

    /// What stands in for a list with nothing in it.
    pub fn placeholder(&self, text: &str) -> El {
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
            .lit(palette.panel_lit, palette.accent)
    }

    pub(super) fn plain_button(&self, text: impl Into<String>, size: f32, primary: bool) -> El {
        let palette = &self.palette;
        let button = self.choosable(El::row(0.0).centred().height(ROW_HEIGHT).pad(16.0, 0.0));
        if primary {
            let button = button
                .fill(palette.accent)
                .border(2.5, palette.accent)
                .lit(palette.accent, palette.text);
            button.with(El::text(text, size, palette.on_accent).bold())
        } else {
            button.with(El::text(text, size, palette.text))
        }
    }

    pub fn button(&self, text: impl Into<String>, command: Command) -> El {
        self.plain_button(text, 17.0, false).button(command)
    }

    pub fn primary_button(&self, text: impl Into<String>, command: Command) -> El {
        self.plain_button(text, 17.0, true).button(command)
    }

    pub fn tab(&self, name: &str, is_open: bool, command: Command) -> El {
        let palette = &self.palette;
        let colour = if is_open { palette.text } else { palette.muted };
        let underline = El::empty().size(28.0, 3.0).radius(2.0).fill(if is_open {
            palette.accent
        } else {
            Color::NONE
        });
        let tab = self
            .choosable(El::column(2.0).centred().height(ROW_HEIGHT).grow())
            .fill(Color::NONE)
            .border(1.5, Color::NONE);
        tab.button(command)
            .with(El::text(name, 17.0, colour).bold())
            .with(underline)
    }

    /// A row with `label` on the left, to which more can be added on the right.
    pub fn list_row(&self, label: impl Into<String>, command: Command) -> El {
        let row = self.choosable(El::row(0.0).height(ROW_HEIGHT).pad(16.0, 0.0));
        row.button(command).with(self.label(label).grow())
    }

    /// A row whose value is typed.
    pub fn text_row(&self, setting: Setting) -> El {
        let row = self.list_row(
            self.settings.label(setting),
            Command::Open(Screen::Typing(Field::Setting(setting))),
        );
        row.with(self.label(self.settings.shown(setting)).bold())
    }

    /// A row whose value left and right step through.
    pub fn stepper(&self, setting: Setting) -> El {
        let (label, value) = (self.settings.label(setting), self.settings.shown(setting));
        let arrow = |glyph: &str, by: i32| {
            let arrow = El::row(0.0).centred().size(34.0, 34.0).radius(9.0);
            let arrow = arrow
                .lit(self.palette.line, Color::NONE)
                .mouse_button(Command::Nudge(setting, by));
            arrow.with(El::text(glyph, 12.0, self.palette.muted))
        };
        let value = El::row(0.0)
            .centred()
            .node(|node| node.min_width = px(156))
            .with(self.label(value).bold());
        self.list_row(label, Command::Adjust(setting))
            .node(|node| node.padding.right = px(4))
            .with_all([arrow("◀", -1), value, arrow("▶", 1)])
    }

    /// A page of a list, with a line that turns the pages if there are more. Also gives the
    /// shortcuts for those.
    pub fn paged(
        &self,
        count: usize,
        per_page: usize,
        page: usize,
    ) -> (Range<usize>, El, Vec<Prompt>) {
        let pages = count.div_ceil(per_page).max(1);
        let page = page.min(pages - 1);
        let range = page * per_page..count.min((page + 1) * per_page);
        let line = El::row(0.0).centred().height(20.0);
        if pages == 1 {
            return (range, line, Vec::new());
        }
        let prompts = vec![
            Prompt::new(
                Action::Anticlockwise,
                "Previous page",
                Command::Page((page + pages - 1) % pages),
            ),
            Prompt::new(
                Action::Clockwise,
                "Next page",
                Command::Page((page + 1) % pages),
            ),
        ];
        (
            range,
            line.with(self.small(format!("Page {} of {pages}", page + 1))),
            prompts,
        )
    }

    pub fn title(&self, text: impl Into<String>) -> El {
        El::row(0.0).centred().height(44.0).with(self.heading(text))
    }

    /// Shows a screen that is a panel over the dimmed board.
    pub fn dialog(&mut self, rows: Vec<El>, prompts: Vec<Prompt>) {
        let panel = self
            .panel(El::column(8.0).width(490.0).pad(24.0, 20.0))
            .with_all(rows);
        let veil = El::sheet().fill(self.palette.ground.with_alpha(0.9));
        self.page(veil.with(self.middle(panel)), prompts, None);
    }

    /// `content` in the middle of the window, above the footer.
    pub fn middle(&self, content: El) -> El {
        El::column(0.0)
            .centred()
            .at(self.canvas.body())
            .with(content)
    }
}

/// Buttons of equal width across their parent.
pub fn side_by_side(buttons: impl IntoIterator<Item = El>) -> El {
    El::row(8.0).with_all(
        buttons
            .into_iter()
            .map(|button| button.width(0.0).pad(0.0, 0.0).grow()),
    )
}
