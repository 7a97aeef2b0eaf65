//! A verdict on each move of a game.

use inarow_engine::{Move, Position, Side, Step, Variant};

use super::Verdict;
use crate::{Analyser, Analysis, Distance, Limits, Stop, Value};

/// How many other moves are checked before a move is blamed for a loss.
const ALTERNATIVES_CHECKED: usize = 3;

/// What the review found of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub step: Step,
    pub verdict: Verdict,
    /// Of the move that was played, for its maker.
    pub value: Value,
    /// A best move and its value, unless the verdict is [`Verdict::Best`].
    pub better: Option<(Move, Value)>,
}

impl Judgement {
    /// Who was winning after the move: from -1 (`o`) to 1 (`x`).
    pub fn advantage_of_x(&self) -> f32 {
        match self.step.mover() {
            Side::X => self.value.advantage(),
            Side::O => -self.value.advantage(),
        }
    }
}

/// The judgements of a game's moves, in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub moves: Vec<Judgement>,
}

impl Review {
    /// Judges `steps`, or gives `None` if stopped. Searches count nodes, so the verdicts repeat.
    ///
    /// It works from the last move back, because what is proved of a position then informs the
    /// move that led to it. `report` gets each judgement, with its index, as it is made.
    pub fn of(
        steps: &[Step],
        stop: &Stop,
        mut report: impl FnMut(usize, &Judgement),
    ) -> Option<Self> {
        let Some(first) = steps.first() else {
            return Some(Self::default());
        };
        let mut analyser = Analyser::new(first.before.variant());
        let mut analyse = |position: &Position| {
            let analysis = analyser.analyse(position, limits(position.variant()), stop, |_| ());
            (!stop.is_stopped()).then_some(analysis)
        };
        let mut later = Analysis::default();
        let mut moves = Vec::new();
        for (index, &step) in steps.iter().enumerate().rev() {
            let mut analysis = analyse(&step.before)?;
            propagate_back(&mut analysis, &step.before, step.after, &later);
            // The move played has had a deeper look than the rest, so give the best others one too.
            for _ in 0..ALTERNATIVES_CHECKED {
                let (Some(Value::Loss(_)), Some((alternative, Value::Estimate(_)))) =
                    (analysis.value_of(step.mv), analysis.best())
                else {
                    break;
                };
                let after = step.before.after(alternative);
                if !propagate_back(&mut analysis, &step.before, after, &analyse(&after)?) {
                    break;
                }
            }
            let (value, best) = (analysis.value_of(step.mv)?, analysis.best()?);
            let verdict = Verdict::of(value, best.1);
            let judgement = Judgement {
                step,
                verdict,
                value,
                better: (verdict != Verdict::Best).then_some(best),
            };
            report(index, &judgement);
            moves.push(judgement);
            later = analysis;
        }
        moves.reverse();
        Some(Self { moves })
    }

    /// The index of the move that threw the game away: the last blunder, or else the last mistake
    /// of the side that stood worse at the end.
    pub fn turning_point(&self) -> Option<usize> {
        let x_leads = self.moves.last()?.advantage_of_x();
        let is_by_losing_side = |judged: &Judgement| match judged.step.mover() {
            Side::X => x_leads <= 0.0,
            Side::O => x_leads >= 0.0,
        };
        [Verdict::Blunder, Verdict::Mistake]
            .into_iter()
            .find_map(|verdict| {
                self.moves
                    .iter()
                    .rposition(|judged| judged.verdict == verdict && is_by_losing_side(judged))
            })
    }
}

/// The search of one position. Connect Four's nodes are far cheaper, and these let it finish.
fn limits(variant: Variant) -> Limits {
    Limits::nodes(if variant == Variant::CONNECT_FOUR {
        50_000_000
    } else {
        200_000
    })
}

/// Passes what `replies` proves of `after` to the moves that lead there, and says if a value
/// changed.
fn propagate_back(
    analysis: &mut Analysis,
    before: &Position,
    after: Position,
    replies: &Analysis,
) -> bool {
    let Some(value) = proved_before(replies) else {
        return false;
    };
    let leading_there = before.legal_moves().filter(|&mv| before.after(mv) == after);
    leading_there
        .filter(|&mv| analysis.update(mv, value))
        .count()
        > 0
}

/// What the analysis of a position proves of the move that led to it.
fn proved_before(replies: &Analysis) -> Option<Value> {
    replies.result()?;
    let distance = |moves| match replies.is_final() {
        true => Distance::Exactly(moves),
        false => Distance::AtMost(moves),
    };
    Some(match replies.best()?.1 {
        Value::Win(theirs) => Value::Loss(distance(theirs.moves())),
        Value::Loss(ours) => Value::Win(distance(ours.moves() + 1)),
        draw => draw,
    })
}
