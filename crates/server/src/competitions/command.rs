//! What the organiser can ask for, as the page sends it.

use serde::Deserialize;

use crate::contest::{Score, Settings};

/// Rounds, boards and games count from 1.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Command {
    Configure {
        settings: Settings,
    },
    Add {
        names: Vec<String>,
        /// In the order of `names`. A blank or missing one changes nothing.
        #[serde(default)]
        clubs: Vec<String>,
    },
    /// A blank club is none.
    SetClub {
        name: String,
        club: String,
    },
    /// Has two entrants play each other in the current round.
    Pair {
        round: usize,
        names: [String; 2],
    },
    /// In the entrant's live game.
    AddTime {
        name: String,
        minutes: f64,
    },
    /// In each of the entrant's later games.
    AllowTime {
        name: String,
        minutes: f64,
    },
    Approve {
        names: Vec<String>,
    },
    /// Makes a new personal link.
    Reissue {
        name: String,
    },
    UndoReissue {
        name: String,
    },
    Withdraw {
        name: String,
    },
    /// Undoes `Withdraw`.
    Reinstate {
        name: String,
    },
    /// Withdraws entrants, hides their names and bars them from the code.
    Remove {
        names: Vec<String>,
    },
    /// Undoes `Remove`.
    Readmit {
        name: String,
    },
    Rename {
        name: String,
        to: String,
    },
    NewCode,
    /// The old link stops working.
    NewSpectatorLink,
    /// The number makes a second click harmless.
    Start {
        round: usize,
        /// So that the pairings can be checked before any game opens.
        #[serde(default)]
        paused: bool,
    },
    Pause,
    Resume,
    Announce {
        text: String,
    },
    /// Calls two entrants to a play-off. The first has `x` in its first game.
    PlayOff {
        names: [String; 2],
    },
    StartPlayOff {
        number: usize,
    },
    CancelPlayOff {
        number: usize,
    },
    Result {
        /// `None` for a play-off, whose number is then `board`.
        #[serde(deserialize_with = "Option::deserialize")]
        round: Option<usize>,
        board: usize,
        game: usize,
        score: Option<Score>,
    },
    End,
    /// Undoes `End`.
    Reopen,
    Delete,
    /// Undoes `Delete`.
    Restore,
    /// Follows `Delete`, and cannot be undone.
    Erase,
}
