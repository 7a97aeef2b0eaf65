//! The kit that screens are built from. A screen describes its page on each frame, and each of its
//! buttons carries the event that it triggers.

pub mod art;
mod canvas;
mod clipboard;
mod control;
mod dispatch;
mod element;
mod footer;
mod measure;
mod memory;
mod mount;
mod notice;
mod on_screen_keyboard;
mod page;
mod palette;
mod places;
mod prompt;
mod question;
pub mod screen_reader;
mod scroll;
mod setting_rows;
mod slide;
mod spoken_field;
mod squeeze;
mod text_entry;
mod theme;
mod widget;
mod widgets;

use bevy::prelude::*;
pub use canvas::{Canvas, FitCanvas};
pub use clipboard::{CopyText, Paste, Pasted};
pub use dispatch::area;
pub use element::{Anchor, El};
pub use memory::SelectTab;
pub use mount::Layer;
pub use notice::ShowNotice;
#[cfg(test)]
pub use page::Shortcuts;
pub use page::{Page, Slot, Ui};
pub use palette::{Palette, hex};
pub use places::{Furnishing, SLATE, Stuff};
pub use prompt::Prompt;
pub use question::{CloseThen, QUESTION, Question};
pub use scroll::Scrolling;
pub use setting_rows::ChangeSettings;
pub use text_entry::TextEntry;
pub use theme::Venue;
pub use widget::{ButtonEvent, Widget, WidgetId};
pub use widgets::side_by_side;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        (theme::plugin, art::plugin, canvas::plugin, measure::plugin),
        (
            page::plugin,
            memory::plugin,
            mount::plugin,
            dispatch::plugin,
            slide::plugin,
        ),
        (
            notice::plugin,
            clipboard::plugin,
            scroll::plugin,
            squeeze::plugin,
            (screen_reader::plugin, spoken_field::plugin),
            question::plugin,
            text_entry::plugin,
            setting_rows::plugin,
        ),
    ));
}
