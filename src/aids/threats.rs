//! The overlay that flags each move that would win for a side, or where none can, each that would
//! lose. A letter ties a cell to its turn.

use bevy::prelude::*;
use inarow_coach::{Threat, losing_cells, threats};
use inarow_engine::{Cells, Goal, Mechanic, Position, Side, Turn, Variant};

use super::{Aid, ShownOverlays, aided_position, badge_scale, is_on_show};
use crate::animation::Timeline;
use crate::board::{
    BoardLayout, BoardStyle, Cell, Marks, Quadrant, ShownBoard, TargetBoard, Threatened,
    ThreateningTurns, geometry, set_mark,
};
use crate::core::{FrameSet, Job, Phrase, Waker};
use crate::ui::art::PieceStyle;
use crate::ui::{El, Layer, Ui};

/// On a cell that wins with no turn, and on a turn that wins wherever the stone goes.
const BY_ITSELF: char = '!';
const MOST_LETTERS: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark.in_set(FrameSet::MarkCells))
        .add_systems(Update, draw.in_set(FrameSet::DrawPage));
}

/// The cells that end the game for a side with one turn, or with none.
struct Group {
    side: Side,
    turn: Option<Turn>,
    cells: Cells,
    label: char,
}

/// Whether the flags are on the cells that lose, since no move can win.
pub fn flags_losing_cells(variant: Variant) -> bool {
    variant.goal() == Goal::Avoid && variant.mechanic() != Mechanic::PlaceAndTurn
}

fn groups(position: &Position) -> Vec<Group> {
    if flags_losing_cells(position.variant()) {
        return Vec::from(Side::BOTH.map(|side| Group {
            side,
            turn: None,
            cells: losing_cells(position, side),
            label: BY_ITSELF,
        }));
    }
    let (threats, mut letters) = (threats(position), 'A'..='Z');
    let each = Side::BOTH.into_iter().flat_map(|side| {
        [None]
            .into_iter()
            .chain(position.variant().turns().iter().copied().map(Some))
            .map(move |turn| (side, turn))
    });
    let group = |(side, turn): (Side, Option<Turn>)| {
        let is_member = |threat: &&Threat| threat.side == side && threat.mv.turn() == turn;
        let cells: Cells = threats
            .iter()
            .filter(is_member)
            .map(|threat| threat.mv.cell())
            .collect();
        let (cells, label) = match turn {
            _ if cells.is_empty() => return None,
            None => (cells, BY_ITSELF),
            // It would flag every cell.
            Some(_) if 2 * cells.len() > position.playable_cells().len() => {
                (Cells::NONE, BY_ITSELF)
            }
            Some(_) => (cells, letters.next()?),
        };
        Some(Group {
            side,
            turn,
            cells,
            label,
        })
    };
    each.filter_map(group).collect()
}

fn mark(
    (overlays, target, shown, timeline): (
        Res<ShownOverlays>,
        Res<TargetBoard>,
        Res<ShownBoard>,
        Res<Timeline>,
    ),
    cells: Query<(Entity, &Cell, Option<&Threatened>)>,
    quadrants: Query<(Entity, &Quadrant, Option<&ThreateningTurns>)>,
    waker: Res<Waker>,
    mut marked_for: Local<Option<Position>>,
    mut search: Local<Option<Job<Vec<Group>>>>,
    mut commands: Commands,
) {
    // Once a stone is placed, the arrows are for choosing its turn.
    let is_plain = shown
        .snapshot
        .as_ref()
        .is_some_and(|shown| shown.pending.is_none());
    let position = aided_position(&target).filter(|position| {
        overlays.has(Aid::Threats) && is_plain && is_on_show(position, &shown, &timeline)
    });
    let groups = if std::mem::replace(&mut *marked_for, position) != position {
        // A large board may have thousands, which take longer than a frame to find.
        let (small, large) = match position {
            Some(position) if position.variant().is_small() => (groups(&position), None),
            other => (Vec::new(), other),
        };
        *search =
            large.map(|position| Job::start(&waker, move |_, report| report(groups(&position))));
        small
    } else if let Some(found) = search.as_ref().and_then(Job::next) {
        found
    } else {
        return;
    };
    for (entity, cell, current) in &cells {
        let labels = Side::BOTH.map(|side| {
            let own = groups
                .iter()
                .filter(|group| group.side == side && group.cells.contains(cell.0));
            String::from_iter(own.map(|group| group.label).take(MOST_LETTERS))
        });
        set_mark(
            &mut commands,
            entity,
            current,
            (labels != [""; 2]).then_some(Threatened(labels)),
        );
    }
    for (entity, quadrant, current) in &quadrants {
        let turns = groups
            .iter()
            .filter_map(|group| Some((group.side, group.turn?, group.label)));
        let turns = Vec::from_iter(turns.filter(|(_, turn, _)| turn.quadrant == quadrant.id));
        set_mark(
            &mut commands,
            entity,
            current,
            (!turns.is_empty()).then_some(ThreateningTurns(turns)),
        );
    }
}

fn draw(
    cells: Query<(&Cell, &Threatened)>,
    turns: Query<&ThreateningTurns>,
    style: Single<&BoardStyle>,
    (layout, overlays): (Res<BoardLayout>, Res<ShownOverlays>),
    mut marks: Marks,
    mut ui: Ui,
) {
    let (scale, palette) = (badge_scale(&layout), &ui.palette);
    let flag = |side: Side, label: String, point: Vec2| {
        // Beside a plain black or white stone, the label would look like a switch.
        if style.piece == PieceStyle::Stone {
            let body = style.piece.colours(palette).0[side.index()];
            let ink = if body.luminance() > 0.18 {
                Color::BLACK
            } else {
                Color::WHITE
            };
            let height = (22.0 * scale).min(layout.unit).max(13.0);
            return El::row(0.0)
                .centred()
                .size(height + 9.0 * scale * (label.len() - 1) as f32, height)
                .radius(2.0)
                .fill(body)
                .border(2.0, palette.side(side))
                .with(El::text(Phrase::Verbatim(label), 0.75 * height, ink).bold())
                .around(layout.to_canvas(point));
        }
        El::row(2.0)
            .centred()
            .size((25.0 + 9.0 * label.len() as f32) * scale, 19.0 * scale)
            .radius(10.0 * scale)
            .fill(palette.ground)
            .border(1.5, palette.side(side))
            .with(style.piece_icon(side, 13.0 * scale, palette))
            .with(El::text(Phrase::Verbatim(label), 13.0 * scale, palette.text).bold())
            .around(layout.to_canvas(point))
    };
    let turns = Vec::from_iter(turns.iter().flat_map(|turns| &turns.0));
    let on_turns = turns.iter().map(|&&(side, turn, label)| {
        let is_second = side == Side::O
            && turns
                .iter()
                .any(|other| (other.0, other.1) == (Side::X, turn));
        marks.arrow(turn, palette.side(side));
        flag(
            side,
            label.into(),
            geometry::Quadrants::of(style.variant).badge(turn, is_second),
        )
    });
    let on_cells = cells.iter().flat_map(|(cell, labels)| {
        // Beside a small cell's middle, a flag would seem to be its neighbour's.
        let offset = match 21.0 * scale / layout.unit {
            offset @ ..0.4 => offset,
            _ if overlays.has(Aid::Analysis) => 0.5,
            _ if labels.0.contains(&String::new()) => 0.0,
            _ => 0.26,
        };
        let centre = geometry::cell_centre(style.variant, cell.0);
        // Above and below the analysis's value.
        let flags = Side::BOTH
            .into_iter()
            .zip(&labels.0)
            .filter(|(_, label)| !label.is_empty());
        flags.map(move |(side, label)| {
            (
                side,
                label.clone(),
                centre + Vec2::Y * [-offset, offset][side.index()],
            )
        })
    });
    let flags = El::sheet()
        .with_all(on_turns)
        .with_all(on_cells.map(|(side, label, point)| flag(side, label, point)));
    ui.add(Layer::Labels, flags);
}
