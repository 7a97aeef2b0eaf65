//! How wide a text will be. Bevy knows only after its layout, which is too late to shorten it.

use std::collections::HashMap;
use std::sync::Mutex;

use bevy::prelude::*;
use inarow_support::lock;
use parley::fontique::{Blob, FontInfoOverride};
use parley::{FontContext, FontFamily, LayoutContext, StyleProperty};

use super::theme::FONT_FILES;

const FAMILIES: [&str; 2] = ["regular", "bold"];
const MOST_REMEMBERED: usize = 4096;
/// No line holds more characters, so the rest of a longer text need not be measured.
const LONGEST_LINE: usize = 600;

pub fn plugin(app: &mut App) {
    let mut fonts = FontContext::new();
    for (bytes, family) in FONT_FILES.into_iter().zip(FAMILIES) {
        let name = FontInfoOverride {
            family_name: Some(family),
            ..default()
        };
        fonts
            .collection
            .register_fonts(Blob::new(std::sync::Arc::new(bytes)), Some(name));
    }
    let (layouts, widths) = default();
    app.insert_resource(TextMeasure(Mutex::new(Shaper {
        fonts,
        layouts,
        widths,
    })));
}

#[derive(Resource)]
pub struct TextMeasure(Mutex<Shaper>);

struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    /// At a size of 1, by text and boldness.
    widths: HashMap<(String, bool), f32>,
}

impl TextMeasure {
    pub fn width(&self, text: &str, size: f32, bold: bool) -> f32 {
        const MEASURED_AT: f32 = 100.0;
        let Shaper {
            fonts,
            layouts,
            widths,
        } = &mut *lock(&self.0);
        if widths.len() > MOST_REMEMBERED {
            widths.clear();
        }
        size * *widths.entry((text.to_owned(), bold)).or_insert_with(|| {
            let mut builder = layouts.ranged_builder(fonts, text, 1.0, false);
            builder.push_default(FontFamily::named(FAMILIES[usize::from(bold)]));
            builder.push_default(StyleProperty::FontSize(MEASURED_AT));
            let mut layout = builder.build(text);
            layout.break_all_lines(None);
            layout.full_width() / MEASURED_AT
        })
    }

    /// `text` on one line, ending in an ellipsis if it would be wider than `width`.
    pub fn shortened(&self, text: &str, size: f32, bold: bool, width: f32) -> String {
        let line: String = text.replace('\n', " ").chars().take(LONGEST_LINE).collect();
        let fits = |text: &str| self.width(text, size, bold) <= width;
        if fits(&line) {
            return line;
        }
        let cut_at = |end: usize| format!("{}…", line[..end].trim_end());
        let ends = Vec::from_iter(line.char_indices().map(|(end, _)| end));
        let fitting = ends.partition_point(|&end| fits(&cut_at(end)));
        ends.get(fitting.saturating_sub(1))
            .map_or_else(String::new, |&end| cut_at(end))
    }
}
