//! The swap rule: when to take over `x`, and how to open when the opponent may.

use std::cmp::Reverse;

use fastrand::Rng;
use inarow_engine::{Goal, Move, Position, Side};
use inarow_search::{Analysis, Value, remoteness};

/// Whether `o` would rather be `x`, given its replies to the first move.
///
/// Where a shape wins, the first stone is an advantage unless it is proved to lose. Where a shape
/// loses, it is a burden unless `o` is found to stand worse.
pub(super) fn is_worthwhile(goal: Goal, replies: &Analysis) -> bool {
    if goal == Goal::Avoid {
        (replies.best()).is_some_and(|(_, value)| value.advantage() < 0.0)
    } else {
        replies.result() != Some(1)
    }
}

/// The first move that leaves the opponent least to gain by choosing sides: a draw, or else
/// the one whose result is furthest off, or that looks most even.
pub(super) fn fairest_opening(empty: &Position, openings: Analysis, rng: &mut Rng) -> Option<Move> {
    let mut moves = openings.moves;
    rng.shuffle(&mut moves);
    let fairest = moves.into_iter().max_by_key(|&(mv, value)| {
        let stone = empty.after(mv).stones(Side::X).iter().next();
        let remoteness = stone.map(|cell| remoteness(empty.variant(), cell));
        let moves_to_result = match value {
            Value::Win(distance) | Value::Loss(distance) => distance.moves(),
            Value::Estimate(_) => u8::MAX - 1,
            Value::Draw => u8::MAX,
        };
        // Where a shape loses, the remotest stone is the strongest, and not the fairest.
        let imbalance = match value {
            Value::Estimate(score) if empty.variant().goal() == Goal::Avoid => score.abs(),
            _ => 0,
        };
        (moves_to_result, Reverse(imbalance), remoteness)
    });
    fairest.map(|(mv, _)| mv)
}

#[cfg(test)]
mod tests {
    use inarow_engine::Variant;

    use super::*;

    fn analysis(position: &Position, values: [Value; 7]) -> Analysis {
        Analysis {
            moves: position.legal_moves().zip(values).collect(),
            ..Analysis::default()
        }
    }

    #[test]
    fn a_draw_is_the_fairest_opening_and_a_lost_one_is_left_to_its_maker() {
        let empty = Position::new(Variant::CONNECT_FOUR);
        let mut values = [Value::loss_in(20); 7];
        assert!(is_worthwhile(Goal::Make, &analysis(&empty, values)));
        values[2..4].copy_from_slice(&[Value::Draw, Value::win_in(21)]);
        assert!(!is_worthwhile(Goal::Make, &analysis(&empty, values)));
        let fairest = fairest_opening(&empty, analysis(&empty, values), &mut Rng::with_seed(0));
        assert_eq!(fairest, empty.parse_move("3").ok());
    }

    #[test]
    fn where_a_shape_loses_the_estimates_decide() {
        let mut design = Variant::CONNECT_FOUR.design();
        design.goal = Goal::Avoid;
        let empty = Position::new(design.variant().unwrap());
        for (best_reply, swaps) in [
            (Value::win_in(20), false),
            (Value::Estimate(50), false),
            (Value::Draw, false),
            (Value::Estimate(-50), true),
            (Value::loss_in(20), true),
        ] {
            let mut values = [Value::loss_in(9); 7];
            values[3] = best_reply;
            let replies = analysis(&empty, values);
            assert_eq!(is_worthwhile(Goal::Avoid, &replies), swaps, "{best_reply}");
        }
        let openings = analysis(&empty, [90, 40, -5, -70, -20, 40, 90].map(Value::Estimate));
        let fairest = fairest_opening(&empty, openings, &mut Rng::with_seed(0));
        assert_eq!(fairest, empty.parse_move("3").ok());
    }
}
