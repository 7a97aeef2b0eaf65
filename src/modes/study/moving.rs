//! Moving about in a study, and keeping its game on the board at that place.

use bevy::prelude::*;
use inarow_engine::{Game, Move, NodeId};

use super::changes::Change;
use super::document::Study;
use super::playback::{Playback, StopPlayback};
use super::{Marking, Pane, STUDY};
use crate::aids::CheckSpoilers;
use crate::board::{Board, SideToMove};
use crate::core::FrameSet;
use crate::game::{ActiveGame, BoardScreens, MovesLocked};
use crate::input::{CurrentPress, Intent, LastDevice};

pub fn plugin(app: &mut App) {
    let on_presses = (
        hand_press_to_board.before(FrameSet::ChooseMove),
        read_editing_keys.in_set(FrameSet::ChooseMove),
    );
    let follow = (take_move, show_line, lock_board).chain();
    app.add_observer(go_to)
        .add_observer(|to: On<Arrive>, mut study: Single<&mut Study>| study.go_to(to.0))
        .add_observer(play)
        .add_observer(choose_pane)
        .add_systems(Update, on_presses.run_if(in_state(STUDY)))
        .add_systems(Update, follow.in_set(FollowStudy).in_set(FrameSet::React));
}

/// Within `FrameSet::React`, after which the study and its game agree.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct FollowStudy;

/// The game's revision when it last agreed with the study.
#[derive(Component)]
pub(super) struct Followed(pub u64);

#[derive(Event, Clone, Copy)]
pub(super) struct GoTo(pub NodeId);

/// A [`GoTo`] that gives nothing away, or has been agreed to.
#[derive(Event, Clone, Copy)]
struct Arrive(NodeId);

/// Legal moves from the place on the board.
#[derive(Event, Clone)]
pub(super) struct Play(pub Vec<Move>);

#[derive(Event, Clone, Copy)]
pub(super) struct ChoosePane(pub Pane);

impl GoTo {
    pub fn back(study: &Study) -> GoTo {
        GoTo(study.tree().parent(study.at()).unwrap_or(study.at()))
    }

    pub fn forward(study: &Study) -> GoTo {
        GoTo(
            study
                .tree()
                .line_from(study.at())
                .nth(1)
                .unwrap_or(study.at()),
        )
    }
}

fn go_to(to: On<GoTo>, study: Single<&Study>, mut commands: Commands) {
    commands.trigger(StopPlayback);
    let line = study.tree().game_to(to.0);
    // The game that was opened has been checked, or is the player's own.
    match study.opened().game().steps().starts_with(line.steps()) {
        true => commands.trigger(Arrive(to.0)),
        false => commands.trigger(CheckSpoilers::at(line.position(), Arrive(to.0))),
    }
}

fn play(moves: On<Play>, study: Single<&Study>, mut commands: Commands) {
    commands.trigger(StopPlayback);
    let mut game = Game::from_position(study.position());
    if moves.0.iter().try_for_each(|&mv| game.play(mv)).is_ok() {
        commands.trigger(CheckSpoilers::at(
            game.position(),
            Change::Play(moves.0.clone()),
        ));
    }
}

fn choose_pane(chosen: On<ChoosePane>, mut pane: Single<&mut Pane>, mut commands: Commands) {
    **pane = chosen.0;
    commands.trigger(StopPlayback);
}

/// A click or a digit is for the board, whichever pane has the arrows. One that comes while a line
/// is played out only stops that.
fn hand_press_to_board(
    open: Single<(&Study, Has<Playback>), (With<MovesLocked>, Without<Marking>)>,
    board: Single<Entity, With<Board>>,
    current: Res<CurrentPress>,
    mut commands: Commands,
) {
    let (study, is_playing_back) = *open;
    if let Some(Intent::Click | Intent::Digit(_)) = current.0.as_ref().map(|press| press.intent) {
        commands.trigger(StopPlayback);
        if !is_playing_back {
            commands
                .entity(*board)
                .insert(SideToMove(study.position().to_move()));
        }
    }
}

/// For the keys that every editor has, unless the player has bound them to something else.
pub(super) fn unbound_key(current: &CurrentPress) -> &str {
    let unbound = (current.0.as_ref()).filter(|press| press.intent == Intent::Unbound);
    unbound.map_or("", |press| &press.name)
}

fn read_editing_keys(study: Single<&Study>, current: Res<CurrentPress>, mut commands: Commands) {
    match unbound_key(&current) {
        "Home" => commands.trigger(GoTo(NodeId::ROOT)),
        "End" => commands.trigger(GoTo(study.end_of_line())),
        "Delete" => commands.trigger(Change::Delete),
        "Ctrl+Z" => commands.trigger(Change::Undo),
        "Ctrl+Y" => commands.trigger(Change::Redo),
        _ => {}
    }
}

fn take_move(open: Single<(&ActiveGame, &Followed, &mut Pane)>, mut commands: Commands) {
    let (active, followed, mut pane) = open.into_inner();
    if active.revision() != followed.0
        && let Some(step) = active.game().steps().last()
    {
        *pane = Pane::Board;
        commands.trigger(Play(vec![step.mv]));
    }
}

fn show_line(open: Single<(&Study, &mut ActiveGame, &mut Followed)>, mut commands: Commands) {
    let (study, mut active, mut followed) = open.into_inner();
    if active.game().steps() != study.line().steps() {
        *active = ActiveGame::new(study.line().clone(), [true; 2]);
        commands.trigger(StopPlayback);
    }
    followed.0 = active.revision();
}

fn lock_board(
    open: Single<(
        Entity,
        &Pane,
        &ActiveGame,
        &mut BoardScreens,
        Has<Playback>,
        Has<Marking>,
    )>,
    last: Res<LastDevice>,
    mut commands: Commands,
) {
    let (entity, pane, active, mut screens, is_playing_back, is_marking) = open.into_inner();
    let is_aimed = *pane == Pane::Board || last.device.is_pointer() || active.pending.is_some();
    screens.allows_aids = !is_playing_back && !is_marking;
    match is_aimed && screens.allows_aids {
        true => commands.entity(entity).remove::<MovesLocked>(),
        false => commands.entity(entity).insert(MovesLocked),
    };
}
