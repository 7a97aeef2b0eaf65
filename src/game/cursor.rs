//! Choosing a cell, with the pointer or with the cursor of the keys and pads.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine as engine;

use super::rules::OnBoard;
use super::{ActiveGame, MoveInput};
use crate::animation::Timeline;
use crate::board::{
    Board, BoardLayout, Cell, ChoosingTurn, Cursor, Ghost, Hovered, Landing, Leaving, SideToMove,
    Stone, geometry, set_mark,
};
use crate::core::FrameSet;
use crate::input::{Intent, LastDevice, PointerState};
use crate::settings::Action;
use crate::ui::Canvas;

/// The cursor stops at the ends of a side of up to so many cells.
const LONGEST_WALK: usize = 9;

pub fn plugin(app: &mut App) {
    let choose = (
        mark_hovered.in_set(MarkHovered),
        choose_cell.run_if(not(any_with_component::<ChoosingTurn>)),
    );
    // Again, since the board may have been made or moved on this frame.
    let mark = (mark_hovered, keep_cursor_on_free_cell, mark_ghost);
    app.add_observer(move_cursor)
        .add_systems(Update, choose.chain().in_set(FrameSet::ChooseMove))
        .add_systems(Update, mark.chain().in_set(FrameSet::MarkCursor));
}

/// The start of `FrameSet::ChooseMove`, after which a click finds its cell [`Hovered`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MarkHovered;

#[derive(Event)]
pub struct MoveCursorTo(pub engine::Cell);

#[derive(SystemParam)]
pub struct BoardPointer<'w> {
    pointer: Res<'w, PointerState>,
    last: Res<'w, LastDevice>,
    canvas: Res<'w, Canvas>,
    layout: Res<'w, BoardLayout>,
}

impl BoardPointer<'_> {
    pub fn is_in_use(&self) -> bool {
        self.last.device.is_pointer()
    }

    /// Where it points on the board at rest, so that a click during a turn means the cell that will
    /// be there. Bevy's picking would find the cell that is passing by.
    pub fn position(&self) -> Option<Vec2> {
        let position = self.pointer.position.filter(|_| self.is_in_use())?;
        Some(self.layout.to_board(position / self.canvas.scale))
    }
}

fn move_cursor(
    to: On<MoveCursorTo>,
    cells: Query<(Entity, &Cell, Option<&Cursor>)>,
    mut commands: Commands,
) {
    for (entity, cell, cursor) in &cells {
        set_mark(
            &mut commands,
            entity,
            cursor,
            (cell.0 == to.0).then_some(Cursor),
        );
    }
}

fn mark_hovered(
    board: Single<&Board>,
    pointer: BoardPointer,
    cells: Query<(Entity, &Cell, Option<&Hovered>)>,
    mut commands: Commands,
) {
    let pointed = pointer
        .position()
        .and_then(|point| geometry::cell_at(board.0, point));
    for (entity, cell, hovered) in &cells {
        set_mark(
            &mut commands,
            entity,
            hovered,
            (Some(cell.0) == pointed).then_some(Hovered),
        );
    }
}

fn choose_cell(
    mut input: MoveInput,
    board: Single<&Board>,
    cursor: Option<Single<(&Cell, &Landing), With<Cursor>>>,
    hovered: Option<Single<&Landing, With<Hovered>>>,
    mut commands: Commands,
) {
    let Some(press) = input.press() else {
        return;
    };
    let aimed = match (press.intent, cursor.as_deref()) {
        (Intent::Click, _) => hovered.map(|landing| landing.0),
        (Intent::Action(Action::Choose), Some((_, landing))) => Some(landing.0),
        (Intent::Action(action), Some((cell, _))) => {
            if let Some(next) = action
                .direction()
                .and_then(|way| cell_towards(board.0, cell.0, way, press.is_held))
            {
                commands.trigger(MoveCursorTo(next));
            }
            None
        }
        _ => None,
    };
    if let Some(landing) = aimed.filter(|_| !input.is_slip(&press)) {
        landing.inspect(|&cell| commands.trigger(MoveCursorTo(cell)));
        input.place(landing);
    }
}

/// The cell beside `cell`. Past the edge of a long side it is the far one, unless the press is held.
pub fn cell_towards(
    variant: engine::Variant,
    cell: engine::Cell,
    way: IVec2,
    is_held: bool,
) -> Option<engine::Cell> {
    let along = |at: usize, by: i32, cells: usize| match cells > LONGEST_WALK && !is_held {
        true => (at as i32 + by).rem_euclid(cells as i32) as usize,
        false => at.wrapping_add_signed(by as isize),
    };
    let (row, column) = variant.coordinates(cell);
    variant.cell(
        along(row, way.y, variant.rows()),
        along(column, way.x, variant.columns()),
    )
}

/// Keeps the cursor under the pointer, or else starts each turn with it on a free cell. The keys can
/// take over at any moment, so it is always somewhere, if unseen.
fn keep_cursor_on_free_cell(
    game: Single<(&ActiveGame, Ref<OnBoard>)>,
    cells: Query<(&Cell, &Landing, Has<Hovered>, Has<Cursor>)>,
    mut revision: Local<u64>,
    mut commands: Commands,
) {
    let (game, on_board) = &*game;
    let is_new_turn = std::mem::replace(&mut *revision, game.revision()) != game.revision();
    let current = cells
        .iter()
        .find(|cell| cell.3)
        .filter(|_| !on_board.is_added());
    let hovered = cells
        .iter()
        .find(|(_, landing, is_hovered, _)| *is_hovered && landing.0.is_some());
    let kept = hovered.or(current.filter(|(_, landing, ..)| !is_new_turn || landing.0.is_some()));
    let centre = |cell| geometry::cell_centre(game.game().variant(), cell);
    let from = current.map_or(Vec2::ZERO, |(cell, ..)| centre(cell.0));
    let nearest = || {
        let playable = game.game().position().playable_cells().iter();
        playable.min_by(|&a, &b| {
            centre(a)
                .distance(from)
                .total_cmp(&centre(b).distance(from))
        })
    };
    let wanted = kept.map(|(cell, ..)| cell.0).or_else(nearest);
    if let Some(cell) = wanted.filter(|&cell| current.is_none_or(|current| current.0.0 != cell)) {
        commands.trigger(MoveCursorTo(cell));
    }
}

fn mark_ghost(
    side: Option<Single<&SideToMove, Without<ChoosingTurn>>>,
    cells: Query<(Entity, &Cell, Option<&Ghost>)>,
    aimed: Query<(&Landing, Has<Hovered>), With<Cursor>>,
    stones: Query<&Stone, Without<Leaving>>,
    (pointer, timeline): (BoardPointer, Res<Timeline>),
    mut commands: Commands,
) {
    let aimed = aimed
        .iter()
        .find(|(_, is_hovered)| *is_hovered || !pointer.is_in_use());
    let landing = aimed.and_then(|(landing, _)| landing.0);
    let landing = landing
        .filter(|&cell| !timeline.is_turning() && stones.iter().all(|stone| stone.cell != cell));
    for (entity, cell, ghost) in &cells {
        let side = side.as_ref().filter(|_| Some(cell.0) == landing);
        set_mark(&mut commands, entity, ghost, side.map(|side| Ghost(side.0)));
    }
}
