//! Puts a mode's game on the board, and has the engine check the moves that are requested in it.

use bevy::prelude::*;
use inarow_engine::Action;

use super::{ActiveGame, ShownLine};
use crate::board::{Board, BoardView, ChoosingTurn, SidePanels, SideToMove, TargetBoard, set_mark};
use crate::core::{FrameSet, GameEvent, Screen, ScreenStack};
use crate::ui::QUESTION;

/// A card beside the board, which stays on show.
pub const OCCASION: Screen = Screen("occasion");

pub fn plugin(app: &mut App) {
    let check = (check_moves, announce_changes).chain().in_set(RulesCheck);
    app.register_required_components::<ActiveGame, Announced>()
        .add_message::<MoveRequested>()
        .add_message::<GameChanged>()
        .add_observer(|_: On<TakeBack>, mut game: Single<&mut ActiveGame>| game.take_back())
        .add_observer(|_: On<Undo>, mut game: Single<&mut ActiveGame>| game.undo())
        .add_observer(|_: On<Redo>, mut game: Single<&mut ActiveGame>| game.redo())
        .add_observer(|moves: On<LookAt>, mut game: Single<&mut ActiveGame>| game.look_at(moves.0))
        .add_observer(request_swap)
        .add_systems(Update, check.in_set(FrameSet::Rules))
        .add_systems(Update, show_game.in_set(FrameSet::Layout))
        .add_systems(Update, mark_side_to_move.in_set(FrameSet::MarkCells));
}

/// The end of `FrameSet::Rules`. Opponents request their moves before it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesCheck;

/// From whoever is to move, a person or a program.
#[derive(Message, Clone, Copy)]
pub struct MoveRequested(pub Action);

/// There was a move, an undo, an end or a new game.
#[derive(Message)]
pub struct GameChanged;

/// Takes back a stone whose move is not yet made.
#[derive(Event, Clone)]
pub struct TakeBack;

#[derive(Event, Clone)]
pub struct Undo;

#[derive(Event, Clone)]
pub struct Redo;

#[derive(Event, Clone)]
pub struct SwapSides;

/// Shows the board after so many moves.
#[derive(Event, Clone)]
pub struct LookAt(pub usize);

/// Beside an [`ActiveGame`]: where it is on show.
#[derive(Component)]
pub struct BoardScreens {
    /// The screen that takes moves.
    pub playing: Screen,
    /// Those that show the board dimmed behind them.
    pub dialogs: &'static [Screen],
    pub panels: SidePanels,
    pub allows_aids: bool,
}

/// Beside an [`ActiveGame`]: the board takes no move, whoever's turn it is.
#[derive(Component)]
pub struct MovesLocked;

/// Beside an [`ActiveGame`]: its end is shown, and not celebrated.
#[derive(Component)]
pub struct QuietEnding;

/// The game's revision at the last [`GameChanged`].
#[derive(Component, Default)]
struct Announced(u64);

/// Beside an [`ActiveGame`], while the board shows it.
#[derive(Component, PartialEq)]
pub struct OnBoard;

fn request_swap(_: On<SwapSides>, mut requests: MessageWriter<MoveRequested>) {
    requests.write(MoveRequested(Action::Swap));
}

fn check_moves(
    mut requests: MessageReader<MoveRequested>,
    mut game: Single<&mut ActiveGame>,
    mut events: MessageWriter<GameEvent>,
) {
    for &MoveRequested(action) in requests.read() {
        if game.act(action).is_err() {
            events.write(GameEvent::Refused);
        }
    }
}

fn announce_changes(
    game: Single<(&ActiveGame, &mut Announced)>,
    mut changes: MessageWriter<GameChanged>,
) {
    let (game, mut announced) = game.into_inner();
    if std::mem::replace(&mut announced.0, game.revision()) != game.revision() {
        changes.write(GameChanged);
    }
}

fn show_game(
    game: Single<(
        Entity,
        &ActiveGame,
        &BoardScreens,
        Option<&ShownLine>,
        Option<&OnBoard>,
        Has<QuietEnding>,
    )>,
    (screen, stack): (Res<State<Screen>>, Res<State<ScreenStack>>),
    mut target: ResMut<TargetBoard>,
    mut commands: Commands,
) {
    let (entity, game, screens, line, on_board, is_quiet) = *game;
    let is_playing = **screen == screens.playing;
    let under_card = if [QUESTION, OCCASION].contains(screen.get()) {
        stack.under_top()
    } else {
        **screen
    };
    let is_shown = under_card == screens.playing || screens.dialogs.contains(&under_card);
    set_mark(&mut commands, entity, on_board, is_shown.then_some(OnBoard));
    if is_shown {
        target.0 = Some(BoardView {
            snapshot: match line {
                Some(line) => line.snapshot(),
                None if is_quiet => game.snapshot().reviewed(),
                None => game.snapshot(),
            },
            panels: if **screen == OCCASION {
                SidePanels::One
            } else {
                screens.panels
            },
            allows_aids: screens.allows_aids && is_playing && game.awaits_local_player(),
        });
    }
}

fn mark_side_to_move(
    board: Single<(Entity, Option<&SideToMove>, Option<&ChoosingTurn>), With<Board>>,
    game: Option<Single<(&ActiveGame, &BoardScreens), Without<MovesLocked>>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (board, side, choosing) = *board;
    let game = game
        .filter(|game| {
            **screen == game.1.playing && game.0.awaits_local_player() && !game.0.is_looking_back()
        })
        .map(|game| game.0);
    let position = game.map(|game| game.game().position());
    let unturned = game
        .and_then(|game| game.pending)
        .filter(|&cell| position.is_some_and(|position| position.needs_turn(cell)));
    set_mark(
        &mut commands,
        board,
        side,
        position.map(|position| SideToMove(position.to_move())),
    );
    set_mark(&mut commands, board, choosing, unturned.map(ChoosingTurn));
}
