//! The messages between a client and the server, as docs/protocol.md describes them.

pub mod as_text;
mod play;
mod views;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use play::{Ending, PlayedGame, Rules, ply_of, read_action, write_action};
pub use views::{
    Announcement, Board, CellMoves, Challenge, Challenges, Choices, Competition, GameView,
    Invitation, LastMove, LiveGame, Lobby, LobbyPlayer, Participant, PastGame, Phase, Series,
    Stage, Standing,
};

/// It changes when a client could no longer play every game, as with a new preset or kind of rule.
pub const VERSION: u32 = 2;

pub type GameId = i64;

/// What a client says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    Ping,
    Challenge {
        name: String,
        rules: Rules,
        /// Asks for a balanced opening.
        #[serde(default)]
        opening: bool,
    },
    Accept {
        name: String,
    },
    /// Declines a challenge from `name`, or withdraws one to them.
    Decline {
        name: String,
    },
    /// Stops a player's challenges, or with `blocked` false allows them again.
    Block {
        name: String,
        blocked: bool,
    },
    /// Asks for a game code, or with no rules gives it up.
    Invite {
        rules: Option<Rules>,
        #[serde(default)]
        opening: bool,
    },
    /// Plays whoever is waiting, by their rules, or else waits with these. No rules stops waiting.
    QuickMatch {
        rules: Option<Rules>,
        #[serde(default)]
        opening: bool,
    },
    /// Asks for one's latest finished games.
    History,
    Enter {
        code: String,
    },
    Withdraw {
        competition: i64,
    },
    /// Shows a game, or none.
    Watch {
        game: Option<GameId>,
    },
    /// Lets the clock start. Only a client that said so in its hello is waited for.
    Ready {
        game: GameId,
    },
    Move {
        game: GameId,
        ply: usize,
        #[serde(rename = "move")]
        action: String,
    },
    /// The player has left the page, while they were to move at `ply`.
    LeftPage {
        game: GameId,
        ply: usize,
    },
    Resign {
        game: GameId,
    },
    /// Calls off a friendly game that has not begun, or has no clock and is not being played.
    Abandon {
        game: GameId,
    },
    /// `true` offers or accepts, and `false` withdraws or declines.
    Draw {
        game: GameId,
        agree: bool,
    },
    /// In a friendly game, asks to take one's last move back, or answers that.
    Takeback {
        game: GameId,
        agree: bool,
    },
    Rematch {
        game: GameId,
        agree: bool,
    },
}

/// The first message. With no token, the client may only watch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub version: u32,
    pub name: Option<String>,
    pub token: Option<String>,
    pub program: bool,
    /// Asks for the legal moves with each game.
    pub legal: bool,
    /// Asks for the same in the short form.
    pub choices: bool,
    /// Asks that a game's clock wait for this client's `ready`.
    pub says_ready: bool,
    /// Says that the client sends `left_page`, and has told its player so.
    pub reports_leaving: bool,
    /// The game on show when the last connection dropped.
    pub showing: Option<GameId>,
    /// From a spectators' link. It shows that private competition's players and games.
    pub spectator_key: Option<String>,
}

/// What the server says. Each view replaces the last of its kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Update {
    Welcome {
        version: u32,
        name: Option<String>,
    },
    Pong,
    Lobby(Lobby),
    Challenges(Challenges),
    Competition {
        competition: Option<Box<Competition>>,
    },
    /// The answer to `enter`.
    Entered {
        competition: Option<i64>,
    },
    Game {
        game: Option<Box<GameView>>,
        seat: Option<usize>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        legal: Vec<CellMoves>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        choices: Option<Choices>,
    },
    /// The answer to `history`, newest first.
    History {
        games: Vec<PastGame>,
    },
    Refused(Refusal),
    /// Something has happened that no view shows.
    Notice(Notice),
    /// A type of update that a later server has added.
    #[serde(other)]
    Unknown,
}

/// A sentence to show, with a code that names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub code: String,
    pub text: String,
    /// The names and numbers in the sentence.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<String, String>,
    /// Those of `args` that are sentences themselves.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub phrases: BTreeMap<String, Notice>,
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Notice {
        Notice {
            code: refusal.code,
            text: refusal.message,
            args: refusal.args,
            phrases: refusal.phrases,
        }
    }
}

/// Why the server did not do something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub cause: Cause,
    /// A sentence to show.
    pub message: String,
    /// Tells this sentence from others of its cause, for a client in another language.
    pub code: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<String, String>,
    /// Those of `args` that are sentences themselves.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub phrases: BTreeMap<String, Notice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The versions do not match.
    Version,
    /// The name or token is not accepted, or no longer.
    SignIn,
    /// The same player has signed in elsewhere.
    Replaced,
    /// A limit on size, rate or connections.
    Limit,
    Malformed,
    /// `enter` failed.
    Code,
    /// The move was for an earlier ply, as when it is sent twice.
    Stale,
    /// The move was not played.
    Move,
    #[serde(other)]
    NotAllowed,
}

impl Cause {
    /// Whether connecting again would get the same answer, or push another client out.
    pub fn is_final(self) -> bool {
        matches!(self, Cause::Version | Cause::SignIn | Cause::Replaced)
    }

    pub fn saying(self, notice: Notice) -> Refusal {
        Refusal {
            cause: self,
            message: notice.text,
            code: notice.code,
            args: notice.args,
            phrases: notice.phrases,
        }
    }
}
