//! What a study shows on the board: the coordinates, its own marks, the verdict on the last move,
//! and where the best lines begin.

use bevy::prelude::*;
use inarow_engine::{Cell, Cells, MarkColour};

use super::document::Study;
use super::lines::LiveLines;
use super::playback::Playback;
use super::verdicts::Verdicts;
use super::{Marking, STUDY, summary};
use crate::aids::{Aid, value_badges};
use crate::board::{BoardLayout, Marks, geometry};
use crate::core::{FrameSet, Phrase};
use crate::game::ActiveGame;
use crate::hud::Hud;
use crate::ui::{El, Layer, Ui, hex};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.run_if(in_state(STUDY)).in_set(FrameSet::DrawMarks),
    );
}

/// Each has its own sign too, so that it can be told in grey.
fn look_of(colour: MarkColour) -> (&'static str, Color) {
    match colour {
        MarkColour::Green => ("●", hex(0x4fd684)),
        MarkColour::Red => ("✗", hex(0xff6b74)),
        MarkColour::Yellow => ("★", hex(0xffd84a)),
        MarkColour::Blue => ("◆", hex(0x6cb6ff)),
    }
}

/// A small disc with a sign, at `point` of the board.
fn tag(sign: &str, colour: Color, ink: Color, point: Vec2, layout: &BoardLayout) -> El {
    let size = (0.36 * layout.unit).clamp(21.0, 30.0);
    let disc = El::row(0.0)
        .centred()
        .size(size, size)
        .radius(size)
        .fill(colour);
    let text = El::text(Phrase::verbatim(sign), (0.62 * size).floor(), ink).bold();
    disc.with(text).around(layout.to_canvas(point))
}

type Open<'a> = (
    &'a Study,
    &'a ActiveGame,
    Option<&'a Verdicts>,
    Has<Playback>,
    Has<Marking>,
);

fn draw(open: Single<Open>, live: Res<LiveLines>, hud: Hud, mut marks: Marks, mut ui: Ui) {
    let (study, active, verdicts, is_playing_back, is_marking) = *open;
    let (layout, style, palette) = (&hud.layout, *hud.style, ui.palette.clone());
    if let Some(shown) = hud
        .shown
        .snapshot
        .as_ref()
        .filter(|_| !hud.timeline.is_turning())
    {
        layout.label_small_board(style, &shown.position(), &mut ui);
    }
    if is_playing_back || hud.timeline.is_moving() || active.pending.is_some() {
        return;
    }
    let centre = |cell: Cell| geometry::cell_centre(style.variant, cell);
    let (mut labels, mut taken) = (El::sheet(), Cells::NONE);
    for (&cell, &colour) in &study.annotation().marks {
        let (sign, colour) = look_of(colour);
        marks.ring(cell, colour);
        labels = labels.with(tag(
            sign,
            colour,
            Color::BLACK,
            centre(cell) + vec2(-0.3, 0.3),
            layout,
        ));
        taken = taken.with(cell);
    }
    let sign = verdicts.and_then(|verdicts| summary::sign(verdicts, study.at(), &palette));
    if let Some(((sign, colour), step)) = sign.zip(study.line().steps().last()) {
        let corner = centre(step.resting_cell()) + vec2(0.3, -0.3);
        labels = labels.with(tag(sign, colour, palette.panel, corner, layout));
    }
    // The overlays have their own marks on the cells.
    let has_room =
        !is_marking && !hud.overlays.has(Aid::Analysis) && !hud.overlays.has(Aid::Threats);
    let judged = verdicts.and_then(|verdicts| verdicts.judgement(study.at()));
    let better = judged
        .filter(|judged| judged.verdict.is_fault())
        .and_then(|judged| {
            // The played move's turn has carried that cell too.
            let (cell, turn) = (judged.better?.0.cell(), judged.step.mv.turn());
            Some(turn.map_or(cell, |turn| style.variant.carried(cell, turn)))
        });
    if let Some(cell) = better.filter(|_| has_room) {
        if study.position().empty_cells().contains(cell) && !taken.contains(cell) {
            labels = labels.with(layout.glyph(style, cell, "✓", palette.good, &palette));
        }
    } else if has_room {
        let firsts = (live.found.lines.iter()).map(|line| (line.moves[0].cell(), line.value));
        let free = firsts.filter(|&(cell, _)| !taken.contains(cell));
        labels = labels.with(value_badges(
            free.map(|(cell, value)| (centre(cell), value)),
            layout,
            &ui,
        ));
    }
    ui.add(Layer::Labels, labels);
}
