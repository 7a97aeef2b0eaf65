//! Level 8 in games that have no solver of their own.

use fastrand::Rng;
use inarow_engine::{Move, Position};

use crate::search::{Lookahead, Rules, Search, Sight, Table};
use crate::{Analyser, Analysis, Budget, Value};

const TABLE_BITS: u32 = 18;
const WIDTH: usize = 12;
/// Just enough to vary play between equal moves.
const NOISE: f32 = 0.01;

/// The fastest win or the slowest loss where the game can be solved, and otherwise a deep search.
pub(crate) fn choose(
    analyser: &mut Analyser,
    position: &Position,
    budget: &Budget,
    rng: &mut Rng,
    report: &mut dyn FnMut(&Analysis),
) -> Option<(Move, Value)> {
    let analysis = budget.stage(0.6, |stage| {
        analyser.analyse_within(position, stage, report)
    });
    let (_, best) = analysis.best()?;
    if analysis.result().is_none() {
        let rules = Rules::new(position.variant(), Sight::FULL);
        let lookahead = Lookahead {
            plies: budget.limits().depth.unwrap_or(64).clamp(1, 64) as u8,
            width: WIDTH,
        };
        let mut table = Table::new(TABLE_BITS);
        let (mv, value, _) =
            Search::new(&rules, &mut table, budget).choose(position, lookahead, rng, NOISE)?;
        let is_known_to_lose = matches!(analysis.value_of(mv), Some(Value::Loss(_)));
        return if is_known_to_lose {
            analysis.best()
        } else {
            Some((mv, value))
        };
    }

    let equals = analysis.moves.iter().filter(|(_, value)| *value == best);
    let mut equals: Vec<Move> = equals.map(|&(mv, _)| mv).collect();
    rng.shuffle(&mut equals);
    let needs_traps = equals.len() > 1 && best.result() != Some(1);
    let mv = equals.into_iter().max_by_key(|&mv| {
        (needs_traps && !budget.is_spent())
            .then(|| traps(&analyser.analyse_within(&position.after(mv), budget, &mut |_| ())))
    })?;
    Some((mv, best))
}

/// How many replies change the result, and then how many fall short of the best in any way.
fn traps(replies: &Analysis) -> (usize, usize) {
    let Some((_, best)) = replies.best() else {
        return (0, 0);
    };
    let worse = replies
        .moves
        .iter()
        .filter(|(_, value)| value.is_proved() && *value < best);
    let fatal = worse
        .clone()
        .filter(|(_, value)| value.result() != best.result());
    (fatal.count(), worse.count())
}
