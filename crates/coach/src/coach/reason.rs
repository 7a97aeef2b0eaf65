//! What speaks for a move or against it, as data for others to put into words.

use inarow_engine::{Cells, Move, Position};
use inarow_search::Distance;

use super::{Plan, Threat};

/// The most telling fact about a move. Those from `TurnedTheirShape` on
/// [speak against](Self::speaks_against) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The distance counts this move.
    Wins(Plan, Distance),
    /// It takes away the opponent's win in one.
    Blocks,
    /// The opponent threatened a quick win by this plan, and no longer has one.
    Prevents(Plan),
    /// Every other move is proved to lose.
    OnlyMove,
    /// It loses, as every move does.
    HoldsOut(Distance),
    KeepsDraw,
    /// It threatens a win in one.
    Threatens,
    /// In five in a row, it threatens an open four.
    MakesOpenThree,
    /// Nothing is proved. Its stone lies on this many shapes that the opponent has not spoilt.
    Develops(u8),
    /// Its turn completed the opponent's shape.
    TurnedTheirShape,
    /// It completed the mover's shape, in a game where that loses.
    MadeOwnShape,
    /// The opponent had a win in one, and still has.
    LeftUnblocked,
    /// It lets the opponent drop a stone on the winning cell above.
    PlayedUnder,
    /// With its stone placed the opponent had no win in one, but its turn gave them one.
    TurnedIntoThreat,
    /// The opponent now wins by this plan.
    Allows(Plan, Distance),
    /// Another move won at once.
    MissedWin,
    /// It still wins, but later.
    Slower(Distance),
    /// It only draws.
    Draws,
    /// It threatens a win in one, which the reply stops.
    ThreatBlocked,
    /// It threatens no win in one, so the opponent has time for the reply.
    NoThreat,
    /// Nothing is proved against it, but a lesson asks for another.
    NotAsked,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wins(..) => "wins",
            Self::Blocks => "blocks",
            Self::Prevents(_) => "prevents",
            Self::OnlyMove => "only-move",
            Self::HoldsOut(_) => "holds-out",
            Self::KeepsDraw => "keeps-draw",
            Self::Threatens => "threatens",
            Self::MakesOpenThree => "makes-open-three",
            Self::Develops(_) => "develops",
            Self::TurnedTheirShape => "turned-their-shape",
            Self::MadeOwnShape => "made-own-shape",
            Self::LeftUnblocked => "left-unblocked",
            Self::PlayedUnder => "played-under",
            Self::TurnedIntoThreat => "turned-into-threat",
            Self::Allows(..) => "allows",
            Self::MissedWin => "missed-win",
            Self::Slower(_) => "slower",
            Self::Draws => "draws",
            Self::ThreatBlocked => "threat-blocked",
            Self::NoThreat => "no-threat",
            Self::NotAsked => "not-asked",
        }
    }

    pub fn speaks_against(self) -> bool {
        use Reason::{
            Blocks, Develops, HoldsOut, KeepsDraw, MakesOpenThree, OnlyMove, Prevents, Threatens,
            Wins,
        };
        !matches!(
            self,
            Wins(..)
                | Blocks
                | Prevents(_)
                | OnlyMove
                | HoldsOut(_)
                | KeepsDraw
                | Threatens
                | MakesOpenThree
                | Develops(_)
        )
    }

    pub fn plan(self) -> Option<Plan> {
        match self {
            Self::Wins(plan, _) | Self::Prevents(plan) | Self::Allows(plan, _) => Some(plan),
            _ => None,
        }
    }
}

/// A reason, with the line of play and the marks that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// The move that is explained, and then best play: to the end, if that is forced.
    pub line: Vec<Move>,
    /// The marks belong to the board after this many moves of the line.
    pub shown_after: usize,
    /// The stones of the shapes in question.
    pub stones: Cells,
    /// The empty cells that finish those shapes, or where a plan begins.
    pub cells: Cells,
}

impl Explanation {
    pub(crate) fn unmarked(reason: Reason, line: Vec<Move>) -> Self {
        Self::marked(reason, line, 0, Marks::default())
    }

    pub(super) fn marked(
        reason: Reason,
        line: Vec<Move>,
        shown_after: usize,
        marks: Marks,
    ) -> Self {
        Self {
            reason,
            line,
            shown_after,
            stones: marks.stones,
            cells: marks.cells,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    pub stones: Cells,
    pub cells: Cells,
}

impl Marks {
    pub fn of(position: &Position, threats: &[Threat]) -> Self {
        let needing_a_stone = threats
            .iter()
            .filter(|threat| needs_stone(position, threat));
        Self {
            stones: (threats.iter()).fold(Cells::NONE, |all, threat| all | threat.stones),
            cells: needing_a_stone.map(|threat| threat.mv.cell()).collect(),
        }
    }
}

/// False if the threat's turn completes the shape wherever the stone goes.
pub(super) fn needs_stone(position: &Position, threat: &Threat) -> bool {
    let (variant, own) = (position.variant(), position.stones(threat.side));
    (threat.mv.turn()).is_none_or(|turn| !variant.has_shape(variant.turned(own, turn)))
}
