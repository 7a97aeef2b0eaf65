//! Each rival's own challenge: one game, on terms that the pair does not have.

use inarow_engine::{Design, Position, TimeControl, Variant};

use super::Rival;
use super::measured::rows_of;

macro_rules! twists {
    ($($id:literal),*) => {
        [$(($id, include_str!(concat!("../../data/career/twists/", $id, ".toml")))),*]
    };
}

const TWISTS: [(&str, &str); 10] = twists![
    "corners",
    "last-three",
    "four",
    "boxes",
    "slants",
    "small-turns",
    "turning-slants",
    "crosses",
    "upright-ell",
    "slanted-ell"
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeKind {
    /// The rules differ.
    Twist,
    /// The rival has a start.
    Behind,
    Ahead,
    Clock(TimeControl),
    /// The position is a proved win.
    Win,
    /// The position is a proved draw, and a draw is enough.
    Hold,
}

impl ChallengeKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Twist => "twist",
            Self::Behind => "behind",
            Self::Ahead => "ahead",
            Self::Clock(_) => "clock",
            Self::Win => "win",
            Self::Hold => "hold",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub kind: ChallengeKind,
    /// The player is to move.
    pub start: Position,
}

impl Challenge {
    /// That of a rival on the ladder of `variant`.
    pub fn of(variant: Variant, rival: Rival) -> Option<Challenge> {
        let mut rows = rows_of(include_str!("../../data/career/challenges.tsv"), variant);
        let row = rows.find_map(|row| row.strip_prefix(rival.id())?.strip_prefix('\t'))?;
        let (kind, detail) = row.split_once('\t')?;
        let position = || Position::parse(variant, detail).ok();
        let (kind, start) = match kind {
            "twist" => (ChallengeKind::Twist, Position::new(twist(detail)?)),
            "clock" => (
                ChallengeKind::Clock(detail.parse().ok()?),
                Position::new(variant),
            ),
            "behind" => (ChallengeKind::Behind, position()?),
            "ahead" => (ChallengeKind::Ahead, position()?),
            "win" => (ChallengeKind::Win, position()?),
            "hold" => (ChallengeKind::Hold, position()?),
            _ => return None,
        };
        Some(Challenge { kind, start })
    }

    /// What the player needs from the game.
    pub fn half_points(&self) -> u8 {
        if self.kind == ChallengeKind::Hold {
            1
        } else {
            2
        }
    }
}

fn twist(id: &str) -> Option<Variant> {
    match TWISTS.iter().find(|twist| twist.0 == id) {
        Some((_, rules)) => Design::from_toml(rules).ok()?.variant().ok(),
        None => Variant::presets().find(|preset| preset.id() == id),
    }
}

/// The id of the twist that a game is, by which its name is translated.
pub fn twist_id(variant: Variant) -> Option<&'static str> {
    let is_named = |rules: &str| rules.contains(&format!("name = \"{}\"", variant.name()));
    let mut named = TWISTS
        .iter()
        .filter(|twist| is_named(twist.1))
        .map(|twist| twist.0);
    named.find(|id| twist(id) == Some(variant))
}
