//! A rating, with its graph.

use bevy::prelude::*;
use inarow_progress::RatingHistory;

use crate::core::{Phrase, phrase};
use crate::ui::{El, Ui};

const MOST_POINTS: usize = 50;
/// So that a steady rating looks steady.
const LEAST_RANGE: u16 = 100;
const LABEL_WIDTH: f32 = 38.0;

/// With a question mark while few results are behind it, or they are old.
pub fn rating_label(history: &RatingHistory, today: u32) -> Phrase {
    let rating = history.rounded().to_string();
    match history.on(today).is_provisional() {
        true => phrase!("provisional", rating = rating),
        false => Phrase::Verbatim(rating),
    }
}

pub fn rating_graph(history: &RatingHistory, size: Vec2, ui: &Ui) -> El {
    let palette = &ui.palette;
    let frame = El::column(0.0)
        .centred()
        .size(size.x, size.y)
        .radius(8.0)
        .fill(palette.ground);
    let past = &history.past[history.past.len().saturating_sub(MOST_POINTS)..];
    let (Some(&low), Some(&high), 2..) = (past.iter().min(), past.iter().max(), past.len()) else {
        return frame.with(
            El::text(phrase!("no-rating-yet"), 14.0, palette.muted)
                .wrapped(size.x - 24.0)
                .centred(),
        );
    };
    let high = high.max(low.saturating_add(LEAST_RANGE));
    let plot = Rect::new(LABEL_WIDTH + 8.0, 12.0, size.x - 12.0, size.y - 12.0);
    let height_of = |rating: u16| {
        plot.max.y - plot.height() * f32::from(rating - low) / f32::from(high - low).max(1.0)
    };
    let step = plot.width() / (past.len() - 1) as f32;
    let points = Vec::from_iter(
        past.iter()
            .enumerate()
            .map(|(index, &rating)| vec2(plot.min.x + step * index as f32, height_of(rating))),
    );
    let rules = [low, high].into_iter().flat_map(|rating| {
        let y = height_of(rating);
        [
            El::line(vec2(plot.min.x, y), vec2(plot.max.x, y), 1.0, palette.line),
            El::text(Phrase::verbatim(rating), 13.0, palette.muted).at(Rect::new(
                7.0,
                y - 9.0,
                LABEL_WIDTH + 6.0,
                y + 9.0,
            )),
        ]
    });
    let latest = El::empty()
        .size(9.0, 9.0)
        .radius(5.0)
        .fill(palette.accent)
        .around(points[points.len() - 1]);
    frame
        .with_all(rules)
        .with_all(
            points
                .windows(2)
                .map(|pair| El::line(pair[0], pair[1], 2.5, palette.accent)),
        )
        .with(latest)
}
