//! What has happened, for whoever listens: sound, rumble and the board's shake.

use bevy::prelude::*;

/// The board's events are sent as the animation reaches them.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// A piece leaves its bowl.
    PickedUp,
    Placed(Impact),
    /// A falling stone has landed.
    Dropped,
    TakenBack,
    TurnStarted,
    Turned,
    /// The move is not legal.
    Refused,
    Ended(Ending),
    /// Online, where the player may be looking elsewhere.
    YourTurn,
    Challenged,
    MedalWon,
}

/// What meets the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Glass,
    Stone,
    Chalk,
}

/// Where the board's latest step is, from -1 at its left edge to 1 at its right.
#[derive(Resource, Default)]
pub struct SoundPosition(pub f32);

/// How a game ended, for those at this window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// A match is won, or a rival beaten.
    Triumph,
    Lost,
    Drawn,
    /// The end of a game that is only being looked through.
    Reviewed,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiEvent {
    /// Some device is in use.
    Input,
    FocusMoved,
    Activated,
}
