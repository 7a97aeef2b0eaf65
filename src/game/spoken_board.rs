//! The board for a screen reader: each cell and turn as a control, each move as it is made, and a row
//! or the whole board on request.

use accesskit::Role;
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use inarow_engine::{
    self as engine, Direction, Mechanic, Move, Position, Side, Step, Turn, Variant,
};

use super::{MoveCursorTo, MoveInput};
use crate::board::{
    Backdrop, Board, BoardLayout, BoardSnapshot, Cell, ChoosingTurn, Cursor, Landing, Quadrant,
    Selected, ShownBoard, SideToMove, geometry,
};
use crate::core::{FrameSet, Phrase, Translations, phrase};
use crate::input::{CurrentPress, Intent};
use crate::settings::Action;
use crate::ui::Canvas;
use crate::ui::screen_reader::{Announce, control, is_listening, target_of};

pub fn plugin(app: &mut App) {
    let describe = (name_cells, name_turns, focus_cursor)
        .chain()
        .in_set(FrameSet::Paint);
    // Before the page, so that a move is said before its result.
    let announce = (announce_moves, read_out)
        .chain()
        .in_set(FrameSet::DrawBoard);
    app.add_systems(
        Update,
        (
            answer_requests.in_set(FrameSet::ChooseMove),
            announce,
            describe,
        )
            .run_if(is_listening)
            .run_if(not(any_with_component::<Backdrop>)),
    );
}

/// A control that exists while a turn is being chosen.
#[derive(Component)]
struct TurnControl(Turn);

fn place(variant: Variant, cell: engine::Cell) -> Phrase {
    let (row, column) = variant.coordinates(cell);
    let row = variant.rows() - row;
    match variant.mechanic() {
        Mechanic::Drop => phrase!("spoken-column", column = column + 1, row = row),
        _ => Phrase::Verbatim(variant.cell_name(cell)),
    }
}

fn contents(board: &BoardSnapshot, cell: engine::Cell) -> Phrase {
    match Side::BOTH
        .into_iter()
        .find(|&side| board.stones(side).contains(cell))
    {
        Some(Side::X) => phrase!("spoken-cross"),
        Some(Side::O) => phrase!("spoken-ring"),
        None if board.position().neutral().contains(cell) => phrase!("spoken-neutral"),
        None => phrase!("spoken-empty"),
    }
}

fn quadrant(variant: Variant, quadrant: engine::Quadrant) -> Phrase {
    match variant.tiles() {
        2 => Phrase::of("spoken-quadrant", &quadrant.to_string()),
        _ => Phrase::of("spoken-tile", &quadrant.to_string()),
    }
}

fn turn(variant: Variant, turn: Turn) -> Phrase {
    let way = if turn.direction == Direction::Clockwise {
        Action::Clockwise
    } else {
        Action::Anticlockwise
    };
    phrase!(
        "comma-list",
        first = quadrant(variant, turn.quadrant),
        second = way.label()
    )
}

fn name_cells(
    cells: Query<(Entity, &Cell, Option<&AccessibilityNode>)>,
    (shown, translations): (Res<ShownBoard>, Res<Translations>),
    (layout, canvas, window): (Res<BoardLayout>, Res<Canvas>, Single<&Window>),
    mut named: Local<Option<(Position, Option<engine::Cell>, f32)>>,
    mut commands: Commands,
) {
    let Some(board) = &shown.snapshot else {
        return;
    };
    // Wording 400 cells takes too long for every frame.
    let now = (
        board.position(),
        board.pending,
        canvas.scale * window.scale_factor(),
    );
    let is_stale =
        named.replace(now) != Some(now) || layout.is_changed() || translations.is_changed();
    for (entity, &Cell(cell), node) in cells.iter().filter(|cell| is_stale || cell.2.is_none()) {
        let label = translations.format(&phrase!(
            "comma-list",
            first = place(board.initial.variant(), cell),
            second = contents(board, cell)
        ));
        // For a magnifier, and for exploring by touch.
        let centre = geometry::cell_centre(board.initial.variant(), cell);
        let [min, max] = [-0.5, 0.5].map(|half| {
            (layout.to_canvas(centre + half) * canvas.scale * window.scale_factor()).as_dvec2()
        });
        let bounds = accesskit::Rect::new(min.x, min.y, max.x, max.y);
        if node.is_none_or(|node| node.label() != Some(&label) || node.bounds() != Some(bounds)) {
            let mut node = control(Role::Button, label);
            node.set_bounds(bounds);
            commands.entity(entity).insert(node);
        }
    }
}

fn name_turns(
    choosing: Option<Single<(Entity, &Board), With<ChoosingTurn>>>,
    (quadrants, controls): (Query<(Entity, &Quadrant)>, Query<Entity, With<TurnControl>>),
    translations: Res<Translations>,
    mut commands: Commands,
) {
    match choosing {
        None => controls
            .iter()
            .for_each(|entity| commands.entity(entity).despawn()),
        Some(board) if controls.is_empty() => {
            let (board, &Board(variant)) = *board;
            for &each in variant.turns() {
                commands.spawn((
                    TurnControl(each),
                    control(Role::Button, translations.format(&turn(variant, each))),
                    ChildOf(board),
                ));
            }
            for (entity, plate) in &quadrants {
                commands.entity(entity).insert(control(
                    Role::Group,
                    translations.format(&quadrant(variant, plate.id)),
                ));
            }
        }
        Some(_) => {}
    }
}

fn focus_cursor(
    _board: Single<&SideToMove>,
    cursor: Single<Entity, With<Cursor>>,
    selected: Option<Single<(Entity, &Quadrant, &Selected)>>,
    turns: Query<(Entity, &TurnControl)>,
    mut focus: ResMut<InputFocus>,
) {
    let on_turn = selected
        .map(Single::into_inner)
        .map(|(entity, quadrant, selected)| {
            let chosen = selected
                .0
                .map(|direction| Turn::new(quadrant.id, direction));
            turns
                .iter()
                .find(|(_, control)| Some(control.0) == chosen)
                .map_or(entity, |(control, _)| control)
        });
    if focus.get().is_none() {
        focus.set(on_turn.unwrap_or(*cursor), FocusCause::Navigated);
    }
}

fn answer_requests(
    mut requests: MessageReader<ActionRequest>,
    mut input: MoveInput,
    (cells, turns): (Query<(&Cell, &Landing)>, Query<&TurnControl>),
    mut commands: Commands,
) {
    for (request, entity) in requests
        .read()
        .filter_map(|request| Some((request, target_of(request)?)))
    {
        let is_press =
            request.action == accesskit::Action::Click && input.game.awaits_local_player();
        if let Ok((cell, landing)) = cells.get(entity) {
            commands.trigger(MoveCursorTo(cell.0));
            is_press.then(|| input.place(landing.0));
        } else if let (Ok(control), Some(placed), true) =
            (turns.get(entity), input.game.pending, is_press)
        {
            input.propose(Move::new(placed, Some(control.0)));
        }
    }
}

fn announce_moves(
    shown: Res<ShownBoard>,
    mut said: Local<Vec<Step>>,
    mut announcements: MessageWriter<Announce>,
) {
    let steps = shown
        .snapshot
        .as_ref()
        .map_or(&[][..], |board| &board.steps);
    // A game that is opened or jumped through is not read from its start.
    for step in steps
        .strip_prefix(said.as_slice())
        .filter(|new| {
            new.first()
                .is_some_and(|step| new.len() <= 2 * step.before.variant().moves_per_turn())
        })
        .unwrap_or_default()
    {
        let side = if step.mover() == Side::X {
            phrase!("crosses")
        } else {
            phrase!("rings")
        };
        let cell = place(step.before.variant(), step.mv.cell());
        let played = step.mv.turn().map_or(cell.clone(), |made| {
            phrase!(
                "comma-list",
                first = cell,
                second = turn(step.before.variant(), made)
            )
        });
        announcements.write(Announce(phrase!(
            "spoken-move",
            side = side,
            played = played
        )));
    }
    *said = steps.to_vec();
}

fn read_out(
    board: Single<&Board>,
    cursor: Option<Single<&Cell, With<Cursor>>>,
    (current, shown): (Res<CurrentPress>, Res<ShownBoard>),
    mut announcements: MessageWriter<Announce>,
) {
    let variant = board.0;
    let rows = match (
        current.0.as_ref().map(|press| press.intent),
        cursor.map(|cell| variant.coordinates(cell.0).0),
    ) {
        (Some(Intent::Action(Action::ReadRow)), Some(row)) => row..row + 1,
        (Some(Intent::Action(Action::ReadRow | Action::ReadBoard)), _) => 0..variant.rows(),
        _ => return,
    };
    let Some(board) = &shown.snapshot else {
        return;
    };
    let is_one_row = rows.len() == 1;
    let read = rows.filter_map(|row| {
        let cells = row_contents(board, row).or(is_one_row.then(|| phrase!("spoken-empty")))?;
        Some(phrase!(
            "spoken-row",
            row = variant.rows() - row,
            cells = cells
        ))
    });
    let mut read = Vec::from_iter(read);
    if read.is_empty() {
        read.push(phrase!("spoken-empty-board"));
    }
    announcements.write_batch(read.into_iter().map(Announce));
}

/// Each cell in turn, or on a large board only the stones, with their places. `None` if that leaves nothing.
fn row_contents(board: &BoardSnapshot, row: usize) -> Option<Phrase> {
    let variant = board.initial.variant();
    let cells = (0..variant.columns()).filter_map(|column| variant.cell(row, column));
    let said = cells.filter_map(|cell| match contents(board, cell) {
        contents if variant.is_small() => Some(contents),
        contents if contents == phrase!("spoken-empty") => None,
        contents => Some(phrase!(
            "spoken-stone-at",
            stone = contents,
            place = place(variant, cell)
        )),
    });
    said.reduce(|first, second| phrase!("comma-list", first = first, second = second))
}
