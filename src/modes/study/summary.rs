//! A review in the panel: each side's accuracy, who was winning, the moves to look at, and the
//! verdict on the one on the board.

use bevy::prelude::*;
use inarow_coach::Verdict;
use inarow_engine::{NodeId, Side};

use super::moving::GoTo;
use super::page::View;
use super::sides::SideNames;
use super::verdicts::Verdicts;
use crate::core::{Phrase, phrase};
use crate::game::wording;
use crate::ui::{El, Palette, Ui};

/// What a review adds to a move in the list and on the board.
pub(super) fn sign(
    verdicts: &Verdicts,
    node: NodeId,
    palette: &Palette,
) -> Option<(&'static str, Color)> {
    match verdicts.judgement(node)?.verdict {
        Verdict::Blunder => Some(("??", palette.bad)),
        Verdict::Mistake => Some(("?", palette.accent)),
        _ => verdicts
            .is_find(verdicts.index_of(node)?)
            .then_some(("!", palette.good)),
    }
}

/// The verdict on the move at `index`, in a few words.
pub(super) fn headline(verdicts: &Verdicts, index: usize) -> Phrase {
    match verdicts.judgements[index] {
        _ if verdicts.is_find(index) => phrase!("hard-move-found"),
        Some(judged) => match judged.headline(verdicts.turning_point == Some(index)) {
            "unproved" if verdicts.totals.is_none() => phrase!("verdict-pending"),
            headline => Phrase::of("verdict", headline),
        },
        None => phrase!("verdict-pending"),
    }
}

/// `is_compact` leaves out what a low panel has no room for.
pub(super) fn overview(
    view: &View,
    verdicts: &Verdicts,
    width: f32,
    is_compact: bool,
    ui: &Ui,
) -> El {
    let sides = Side::BOTH.map(|side| {
        let accuracy = verdicts
            .totals
            .and_then(|totals| totals.accuracies[side.index()]);
        let accuracy = accuracy.map_or(Phrase::verbatim("–"), |number| {
            phrase!("percent", number = number)
        });
        let name =
            El::text(view.names[side.index()].clone(), 15.0, ui.palette.text).fit(width - 92.0);
        El::row(7.0)
            .height(if is_compact { 21.0 } else { 26.0 })
            .with(view.hud.style.piece_icon(side, 18.0, &ui.palette))
            .with(name.grow())
            .with(
                El::text(
                    accuracy,
                    if is_compact { 15.0 } else { 19.0 },
                    ui.palette.text,
                )
                .bold(),
            )
    });
    let caption = El::row(0.0).node(|node| node.justify_content = JustifyContent::End);
    let caption = caption.with(El::text(phrase!("accuracy"), 13.0, ui.palette.muted));
    El::column(if is_compact { 3.0 } else { 8.0 })
        .width(width)
        .with(El::column(0.0).with(caption).with_all(sides))
        .with(graph(
            view,
            verdicts,
            vec2(width, if is_compact { 28.0 } else { 56.0 }),
            ui,
        ))
        .with(El::column(2.0).with_all(moments(view, verdicts, width, ui)))
}

/// The move that decided the game, and the hard ones that were found.
fn moments(view: &View, verdicts: &Verdicts, width: f32, ui: &Ui) -> Vec<El> {
    let palette = &ui.palette;
    let link = |id: String, index: usize, label: Phrase, colour| {
        let node = verdicts.node(index)?;
        let (mv, number) = view.study.tree().last_move(node)?;
        let played = Phrase::verbatim(number);
        let name = wording::move_name(view.study.position().variant(), mv);
        let fill = if node == view.study.at() {
            palette.panel_focused
        } else {
            Color::NONE
        };
        let row = El::row(5.0)
            .size(width, 24.0)
            .pad(6.0, 0.0)
            .radius(7.0)
            .fill(fill);
        let row = row
            .when_focused(palette.line, Color::NONE)
            .button(id, GoTo(node))
            .pointer_only();
        let played = El::row(4.0).left_to_right().with_all([
            El::text(played, 13.0, palette.muted),
            El::text(name, 14.0, palette.text).bold(),
        ]);
        Some(row.with(El::text(label, 14.0, colour).grow()).with(played))
    };
    let note = |text| El::text(text, 13.0, palette.muted).wrapped(width);
    let decided = verdicts
        .turning_point
        .and_then(|index| link("key-move".into(), index, phrase!("decided-by"), palette.bad));
    let Some(totals) = verdicts.totals else {
        let (judged, count) = (
            verdicts.judgements.iter().flatten().count(),
            verdicts.judgements.len(),
        );
        let progress = match judged < count {
            true => phrase!("review-judging", judged = judged, count = count),
            false => phrase!("review-deepening"),
        };
        return decided.into_iter().chain([note(progress)]).collect();
    };
    let finds = Side::BOTH.into_iter().filter_map(|side| {
        let label = phrase!(
            "found-by",
            name = ui.shortened(&view.names[side.index()], 70.0)
        );
        link(
            format!("find-{side}"),
            totals.finds[side.index()]?,
            label,
            palette.good,
        )
    });
    let undecided = verdicts
        .turning_point
        .is_none()
        .then(|| note(phrase!("review-undecided")));
    decided.into_iter().chain(undecided).chain(finds).collect()
}

/// A bar for each move: up while the crosses were winning, down while the rings were. An estimate's
/// is faint.
fn graph(view: &View, verdicts: &Verdicts, size: Vec2, ui: &Ui) -> El {
    let (palette, half) = (&ui.palette, size.y / 2.0);
    // Black needs a lighter ground than the page's.
    let (colours, ground) = match SideNames::of(&view.hud.style, palette).are_colours() {
        true => (
            view.hud.style.piece.colours(palette).0,
            Color::srgb(0.42, 0.42, 0.42),
        ),
        false => (Side::BOTH.map(|side| palette.side(side)), palette.ground),
    };
    let step = size.x / verdicts.judgements.len().max(1) as f32;
    let gap = (0.15 * step).min(1.0);
    let bars = verdicts
        .judgements
        .iter()
        .enumerate()
        .filter_map(|(index, judged)| {
            let node = verdicts.node(index)?;
            let advantage = judged.map_or(0.0, |judged| judged.advantage_of_x());
            let is_proved = judged.is_some_and(|judged| judged.value.is_proved());
            let colour = colours[usize::from(advantage < 0.0)];
            let bar = El::empty()
                .at(Rect::new(
                    gap,
                    half,
                    step - gap,
                    half - advantage * (half - 3.0),
                ))
                .radius(2.0)
                .fill(colour.with_alpha(if is_proved { 1.0 } else { 0.2 }));
            let column = El::empty()
                .at(Rect::new(
                    index as f32 * step,
                    0.0,
                    (index + 1) as f32 * step,
                    size.y,
                ))
                .radius(3.0)
                .fill(
                    palette
                        .muted
                        .with_alpha(if node == view.study.at() { 0.35 } else { 0.0 }),
                )
                .button(format!("bar-{index}"), GoTo(node))
                .pointer_only()
                .labelled(phrase!("move-number", number = index + 1));
            Some(column.with(bar))
        });
    let axis = El::empty()
        .at(Rect::new(0.0, half - 0.5, size.x, half + 0.5))
        .fill(palette.muted);
    El::empty()
        .size(size.x, size.y)
        .radius(6.0)
        .fill(ground)
        .with(axis)
        .with_all(bars)
}

/// The verdict on the last move on the board, its reason, and the better move with its own.
pub(super) fn verdict(view: &View, verdicts: &Verdicts, width: f32, ui: &Ui) -> El {
    let (palette, variant) = (&ui.palette, view.study.position().variant());
    let text = |text, colour| El::text(text, 14.0, colour).announced().wrapped(width);
    let column = El::column(3.0).width(width);
    let Some(index) = verdicts.index_of(view.study.at()) else {
        let is_at_start = view.study.at() == NodeId::ROOT;
        return column
            .with_all((!is_at_start).then(|| text(phrase!("off-the-game"), palette.muted)));
    };
    let colour = sign(verdicts, view.study.at(), palette).map_or(palette.text, |sign| sign.1);
    let before = verdicts.record.game().steps()[index].before;
    let played = verdicts
        .comment()
        .map(|it| text(wording::recommendation(&it.played, &before), palette.text));
    let better_move = verdicts.judgements[index].and_then(|judged| judged.better);
    let why_better = verdicts.comment().and_then(|it| it.better.as_ref());
    let better = better_move.zip(why_better).map(|((mv, _), why)| {
        let (better, reason) = (
            wording::move_name(variant, mv),
            wording::recommendation(why, &before),
        );
        text(
            phrase!("better-move", better = better, reason = reason),
            palette.good,
        )
    });
    column
        .with(El::text(headline(verdicts, index), 16.0, colour).bold())
        .with_all(played)
        .with_all(better)
}
