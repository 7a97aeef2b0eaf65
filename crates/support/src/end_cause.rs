//! The cases that the wording of a result tells apart.

use inarow_engine::{Game, Reason};

/// Why a game ended. The first six have a winner, and the last four are draws.
///
/// Where shapes are to be avoided, the shape is the loser's, and so is the stone in `Shape`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndCause {
    /// The winner's stone completed a shape.
    Shape,
    /// The winner's turn of a quadrant completed a shape.
    ShapeByTurn,
    /// The loser's turn of a quadrant completed the winner's shape.
    TurnedIntoLoss,
    Resignation,
    Time,
    Forfeit,
    BothShapes,
    FullBoard,
    /// The mover ran out of time, and the other had no way left to win.
    TimeWithNoWin,
    Agreement,
}

impl EndCause {
    /// `None` while the game goes on.
    pub fn of(game: &Game) -> Option<EndCause> {
        let outcome = game.outcome()?;
        let last_turn = game.steps().last().and_then(|step| step.mv.turn());
        Some(match (outcome.winner, outcome.reason) {
            (Some(_), Reason::Shape) if last_turn.is_some() => EndCause::ShapeByTurn,
            (Some(_), Reason::Shape) => EndCause::Shape,
            (Some(_), Reason::TurnedIntoLoss) => EndCause::TurnedIntoLoss,
            (Some(_), Reason::Resignation) => EndCause::Resignation,
            (Some(_), Reason::Time) => EndCause::Time,
            (Some(_), _) => EndCause::Forfeit,
            (None, Reason::BothShapes) => EndCause::BothShapes,
            (None, Reason::FullBoard) => EndCause::FullBoard,
            (None, Reason::Time) => EndCause::TimeWithNoWin,
            (None, _) => EndCause::Agreement,
        })
    }
}
