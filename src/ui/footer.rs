//! The strip of prompts: keys or pad buttons with their meanings, or buttons for the pointer.

use bevy::prelude::*;

use super::{El, Prompt, Ui};
use crate::core::Phrase;
use crate::input::Device;
use crate::settings::Action;

/// Of a prompt, with its key.
const USUAL_WIDTH: f32 = 112.0;

impl Ui<'_> {
    pub(super) fn footer(&self, prompts: &[Prompt]) -> El {
        let shown = prompts.iter().filter(|prompt| prompt.shown);
        // Where they would not all fit, the notes on moving and choosing give way.
        let lines = if self.canvas.is_portrait() { 2.0 } else { 1.0 };
        let is_crowded = shown.clone().filter(|prompt| prompt.enabled).count() as f32 * USUAL_WIDTH
            > lines * self.canvas.view.x;
        let shown = shown.filter(|prompt| !is_crowded || prompt.actions.is_some());
        let mut area = self.canvas.visible_body();
        (area.min.y, area.max.y) = (area.max.y, self.canvas.view.y);
        let mut row = El::row(6.0)
            .centred()
            .node(|node| node.padding = UiRect::all(px(6)).with_top(px(0)))
            .at(area);
        if self.canvas.scrolls() {
            // It marks where the page is cut off, and hides turned nodes, which Bevy does not clip.
            row = row.fill(self.palette.ground);
        }
        let row = if self.canvas.is_portrait() {
            row.flowing()
        } else {
            row
        };
        row.with_all(shown.filter_map(|prompt| self.prompt(prompt)))
    }

    fn prompt(&self, prompt: &Prompt) -> Option<El> {
        let (palette, label, bindings) = (
            &*self.palette,
            prompt.label.clone(),
            &self.settings.bindings,
        );
        let caption = match (self.device().binding_set(), &prompt.actions) {
            (None, Some(_)) if !prompt.enabled => {
                let label = El::text(label, 15.0, palette.muted.with_alpha(0.3));
                let frame = El::row(0.0)
                    .height(36.0)
                    .pad(10.0, 0.0)
                    .radius(12.0)
                    .shrinking();
                return Some(frame.border(1.5, palette.line.with_alpha(0.4)).with(label));
            }
            _ if !prompt.enabled => return None,
            (None, Some(actions)) => {
                let button = self
                    .plain_button(label, 15.0, prompt.primary)
                    .height(36.0)
                    .pad(10.0, 0.0);
                return Some(
                    button
                        .control(prompt.id.clone(), actions.clone())
                        .pointer_only(),
                );
            }
            (None, None) => {
                prompt.gestures.as_ref()?[usize::from(self.device() == Device::Touch)].clone()
            }
            // A direction that is only explained stands for all four.
            (Some(_), None) if prompt.action == Action::Up => {
                self.last_device.directions_caption(bindings)
            }
            (Some(set), _) => self.last_device.caption(bindings, set, prompt.action)?,
        };
        let key = self.key_cap(caption, prompt.primary);
        Some(
            El::row(7.0)
                .pad(7.0, 3.0)
                .shrinking()
                .with(key)
                .with(self.small(label)),
        )
    }

    fn key_cap(&self, caption: Phrase, is_primary: bool) -> El {
        let palette = &self.palette;
        let (fill, ink) = if is_primary {
            (palette.accent, palette.on_accent)
        } else {
            (palette.panel_focused, palette.text)
        };
        El::row(0.0)
            .centred()
            .height(26.0)
            .pad(7.0, 0.0)
            .node(|node| node.min_width = px(26))
            .radius(if self.device().is_pad() { 13.0 } else { 7.0 })
            .fill(fill)
            .border(1.0, palette.line)
            .with(El::text(caption, 13.0, ink).bold())
    }
}
