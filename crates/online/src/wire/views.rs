//! What the server shows of its state. A seat is 0 for whoever began as `x`, and 1 for the other.

use std::collections::BTreeMap;

use inarow_engine::Variant;
use serde::{Deserialize, Serialize};

use super::{GameId, Notice, PlayedGame, Rules, as_text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant {
    pub name: String,
    /// Set where `name` only stands in for that of a removed player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name_notice: Option<Notice>,
    pub program: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Free players first. A long list is cut short.
    pub players: Vec<LobbyPlayer>,
    pub player_count: usize,
    /// The newest first. A long list is cut short.
    pub games: Vec<LiveGame>,
    pub game_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyPlayer {
    pub name: String,
    pub program: bool,
    pub playing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    pub id: GameId,
    #[serde(with = "as_text")]
    pub variant: Variant,
    pub players: [Participant; 2],
}

/// The games that a player could begin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenges {
    pub received: Vec<Challenge>,
    pub sent: Option<Challenge>,
    pub invitation: Option<Invitation>,
    /// The players whom this one has blocked.
    pub blocked: Vec<String>,
    /// Whether this player waits for a quick match.
    pub quick_match: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The other player.
    pub name: String,
    pub rules: Rules,
    /// Whether it begins from a balanced opening.
    pub opening: bool,
}

/// A game for whoever enters its code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
    pub rules: Rules,
    /// Whether it begins from a balanced opening.
    pub opening: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Waiting for both players to be there, and ready. No clock runs.
    Waiting,
    Running,
    /// Paused by the organiser. No clock runs.
    Paused,
    /// Finished, or called off with no outcome.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    #[serde(flatten)]
    pub play: PlayedGame,
    pub ply: usize,
    /// How many of the moves were the given opening.
    pub opening: usize,
    pub players: [Participant; 2],
    pub present: [bool; 2],
    pub phase: Phase,
    pub to_move: usize,
    pub can_swap: bool,
    /// Whether each player has made a move, or swapped.
    pub both_moved: bool,
    pub draw_offer: Option<usize>,
    pub rematch_offer: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takeback_offer: Option<usize>,
    /// In a friendly game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    pub competition: Option<i64>,
    /// As in "Faculty Cup, round 2, game 1 of 2".
    pub title: String,
    /// The title of a competition's game, with its code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title_notice: Option<Notice>,
    /// A sentence on why the game is not running.
    pub note: Option<String>,
    /// Which sentence `note` is, where `phase` and `ending` do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note_code: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub note_args: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub note_phrases: BTreeMap<String, Notice>,
    /// The seats whose `ready` the clock waits for.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub unready: [bool; 2],
    /// The milliseconds after which it starts without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_within: Option<u64>,
    pub board: Board,
    /// For a spectator: the moves and the board are at least this many moves behind the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub delay: Option<usize>,
}

fn is_nobody(seats: &[bool; 2]) -> bool {
    *seats == [false; 2]
}

/// The running score of a game and its rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// By seat.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// A finished game, in one player's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub id: GameId,
    pub title: String,
    /// The title of a competition's game, with its code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title_notice: Option<Notice>,
    /// The id of the kind of game.
    pub variant: String,
    pub opponent: Participant,
    /// `won`, `lost`, `drawn` or `none`.
    pub result: String,
}

/// Enough to draw a position with no rules. Cells count from 0, row by row from the top left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub rows: String,
    /// `place`, `drop` or `turn`.
    pub mechanic: String,
    pub last: Option<LastMove>,
    pub winning: Vec<usize>,
    /// Whether a move names its cell by its number from 1, and not by its letter and row.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub numbered: bool,
    /// Where tiles turn, how many lie along a side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tiles: Option<usize>,
    /// In a turn of two moves, which of them is next: 1 or 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_of_turn: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastMove {
    /// Where the stone lies now.
    pub cell: usize,
    pub turn: Option<String>,
    /// Where the first stone of the same turn lies now, if this was the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_cell: Option<usize>,
    /// Halfway through a turn of two moves: where the stones of the other side's last turn are.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answered_cells: Vec<usize>,
}

/// Every legal move, in a few hundred bytes on any board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// For each cell: `.` if no stone can go there, `p` if placing it is the whole move, and `t` if
    /// one of `turns` must follow.
    pub cells: String,
    pub turns: Vec<String>,
}

/// The legal moves that put a stone on one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellMoves {
    pub cell: usize,
    pub moves: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    SignUp,
    Playing,
    BetweenRounds,
    Paused,
    Finished,
}

/// A competition, as one entrant sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Competition {
    pub id: i64,
    pub name: String,
    #[serde(with = "as_text")]
    pub variant: Variant,
    pub stage: Stage,
    /// The current round, or 0 before the first.
    pub round: usize,
    pub rounds: usize,
    pub entrants: usize,
    /// A sentence on what happens next for this entrant.
    pub status: String,
    /// The same, with its code.
    pub status_notice: Notice,
    /// Whether the organiser has still to approve this entrant.
    pub awaits_approval: bool,
    /// This entrant's own key to a private competition, which serves as the spectators' does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spectator_key: Option<String>,
    /// Its rank is 0 for someone who awaits approval or was removed.
    pub me: Standing,
    /// The first ten rows of the standings.
    pub leaders: Vec<Standing>,
    /// The latest announcements, oldest first.
    pub announcements: Vec<Announcement>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rank: usize,
    pub name: String,
    /// Set where `name` only stands in for that of a removed player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name_notice: Option<Notice>,
    pub program: bool,
    pub withdrawn: bool,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub byes: usize,
    /// Whether they have won a play-off that stands.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub won_play_off: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lost_play_off: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    /// Seconds since 1970.
    pub at: i64,
    pub text: String,
}
