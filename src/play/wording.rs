//! The messages for a result, and for why a move is good.

use inarow_ai::{Distance, Hint, Why};
use inarow_engine::{Game, ShapeKind, Side, Swap, Variant};
use inarow_support::EndCause;

use super::ActiveGame;
use crate::core::{Phrase, phrase};

/// Gives a message the arguments `$shape` and `$length`.
pub fn about_shape(message: Phrase, variant: Variant) -> Phrase {
    let (shape, length) = match variant.shape_kind() {
        ShapeKind::Line(length) => ("line", length),
        ShapeKind::Ell(length) => ("ell", length),
        _ => ("other", 0),
    };
    message.with("shape", shape).with("length", length)
}

/// The title and the cause of a finished game. `names` and `is_local` are by side.
pub fn result(game: &Game, names: &[Phrase; 2], is_local: [bool; 2]) -> Option<(Phrase, Phrase)> {
    let won = game.outcome()?.winner;
    let side = won.unwrap_or(Side::X);
    let (winner, loser) = (&names[side.index()], &names[side.other().index()]);
    let cause = match EndCause::of(game)? {
        EndCause::Shape => phrase!("cause-shape"),
        EndCause::ShapeByTurn => phrase!("cause-shape-by-turn"),
        EndCause::TurnedIntoLoss if is_local[side.other().index()] => {
            phrase!("cause-your-turn", winner = winner)
        }
        EndCause::TurnedIntoLoss => phrase!("cause-their-turn", winner = winner, loser = loser),
        EndCause::Resignation => phrase!("cause-resignation", loser = loser),
        EndCause::Time => phrase!("cause-time", loser = loser),
        EndCause::Forfeit => phrase!("cause-forfeit", loser = loser),
        EndCause::BothShapes => phrase!("cause-both-shapes"),
        EndCause::FullBoard => phrase!("cause-full-board"),
        EndCause::Agreement => phrase!("cause-agreement"),
    };
    let title = won.map_or(phrase!("result-draw"), |_| {
        phrase!("result-win", winner = winner)
    });
    Some((title, about_shape(cause, game.variant())))
}

/// A word on the swap rule, while it matters. `names` are by side.
pub fn swap_remark(active: &ActiveGame, names: &[Phrase; 2]) -> Option<Phrase> {
    let game = active.game();
    if game.can_swap() && active.awaits_local_player() {
        return Some(phrase!("may-swap"));
    }
    let has_just_swapped = game.swap() == Swap::Taken && game.position().occupied().len() == 1;
    has_just_swapped.then(|| phrase!("has-swapped", name = &names[0]))
}

pub fn reason(hint: &Hint, variant: Variant) -> Phrase {
    let reason = match hint.why {
        Why::Wins(distance) if distance.moves() == 1 => phrase!("why-wins-now"),
        Why::Wins(Distance::Exactly(moves)) => phrase!("why-wins-in", moves = moves),
        Why::Wins(Distance::AtMost(moves)) => phrase!("why-wins-within", moves = moves),
        Why::Blocks => phrase!("why-blocks"),
        Why::HoldsOut(distance) if distance.moves() == 1 => phrase!("why-unstoppable"),
        Why::HoldsOut(Distance::Exactly(moves)) => phrase!("why-loses-in", moves = moves),
        Why::HoldsOut(_) => phrase!("why-all-lose"),
        Why::KeepsDraw => phrase!("why-keeps-draw"),
        Why::Threatens => phrase!("why-threatens"),
        Why::LooksBest => phrase!("why-looks-best"),
    };
    about_shape(reason, variant)
}
