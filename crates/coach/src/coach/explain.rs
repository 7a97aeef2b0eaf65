//! Finds the reason that speaks for a move, or against it.

use inarow_engine::{Cells, Goal, Mechanic, Move, Position};
use inarow_search::general::{Board, for_open_places};
use inarow_search::{Budget, Distance, Stop, Value, distinct_moves, longest_win, with_words};
use inarow_solvers::five::{self, Figure};
use inarow_solvers::search_nodes;

use super::plan::longest_defence;
use super::reason::Marks;
use super::threats::{blocks, one_move_threats};
use super::verdict::clearly_beyond;
use super::{Explanation, Judgement, Reason, Verdict, WinningLine, wins_in_one};
use crate::Analyser;

/// How far a reason looks for a win that the opponent threatens, or that other moves allow.
const THREAT_MOVES: u8 = 3;

/// The reasons behind a judgement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// Of a fault, its line is the refutation.
    pub played: Explanation,
    pub better: Option<Explanation>,
}

impl Analyser {
    /// Explains the move that was played and the better one. `None` if stopped.
    pub fn comment(&mut self, judgement: &Judgement, stop: &Stop) -> Option<Comment> {
        let Judgement { step, value, .. } = *judgement;
        let speaks_against = match (judgement.verdict, value) {
            (Verdict::Best, _) => false,
            (Verdict::Good, Value::Win(distance)) => distance.is_exact(),
            (verdict, _) => verdict.is_fault() || matches!(value, Value::Loss(_)),
        };
        let played = match speaks_against {
            true => self.explain_fault(&step.before, step.mv, value, None, stop)?,
            false => self.explain(&step.before, step.mv, value, stop)?,
        };
        let better = match judgement.better {
            Some((mv, value)) => Some(self.explain(&step.before, mv, value, stop)?),
            None => None,
        };
        Some(Comment { played, better })
    }

    /// What speaks for `mv`, a legal move that is worth `value`. It may be a loss only if every move
    /// is. `None` if stopped.
    pub fn explain(
        &mut self,
        position: &Position,
        mv: Move,
        value: Value,
        stop: &Stop,
    ) -> Option<Explanation> {
        let mut found = match value {
            Value::Win(distance) => {
                let line = WinningLine::find(self, position, Some(mv), distance.moves(), stop);
                let reason = Reason::Wins(line.plan, distance);
                Explanation::marked(reason, line.moves, line.shown_after, line.marks)
            }
            _ => self.explain_defence(position, mv, value, stop),
        };
        if found.line.len() < position.moves_left() {
            let budget = Budget::in_series(search_nodes(position.variant()), stop);
            let second = self.best_known_move(&position.after(mv), &budget);
            found.line.extend(second.map(|(second, _)| second));
        }
        (!stop.is_stopped()).then_some(found)
    }

    /// What speaks against `mv`, which is worth `value` and is worse than the best move. Unless it
    /// loses, `reply` or else the search's move answers it. `None` if stopped.
    pub(crate) fn explain_fault(
        &mut self,
        position: &Position,
        mv: Move,
        value: Value,
        reply: Option<Move>,
        stop: &Stop,
    ) -> Option<Explanation> {
        let (mover, after) = (position.to_move(), position.after(mv));
        let missed = wins_in_one(position, mover);
        let found = match value {
            Value::Loss(distance) if missed.is_empty() || distance.moves() == 1 => {
                self.explain_loss(position, mv, distance, stop)
            }
            _ => {
                let budget = Budget::in_series(search_nodes(position.variant()), stop);
                let reply = reply.or_else(|| Some(self.best_known_move(&after, &budget)?.0));
                let line = Vec::from_iter([mv].into_iter().chain(reply));
                let made = wins_in_one(&after, mover);
                let (reason, shown_after, marks) = match value {
                    _ if !missed.is_empty() => (Reason::MissedWin, 0, Marks::of(position, &missed)),
                    Value::Win(distance) => (Reason::Slower(distance), 0, Marks::default()),
                    Value::Draw => (Reason::Draws, 0, Marks::default()),
                    _ if made.is_empty() && !makes_open_three(position, mv) => {
                        (Reason::NoThreat, 0, Marks::default())
                    }
                    _ => (Reason::ThreatBlocked, 1, Marks::of(&after, &made)),
                };
                Explanation::marked(reason, line, shown_after, marks)
            }
        };
        (!stop.is_stopped()).then_some(found)
    }

    fn explain_loss(
        &mut self,
        position: &Position,
        mv: Move,
        distance: Distance,
        stop: &Stop,
    ) -> Explanation {
        let (opponent, after) = (position.to_move().other(), position.after(mv));
        if after.status().is_over() {
            let marks = Marks {
                stones: after.shape_cells(),
                cells: Cells::NONE,
            };
            let reason = match position.variant().goal() {
                Goal::Make => Reason::TurnedTheirShape,
                Goal::Avoid => Reason::MadeOwnShape,
            };
            return Explanation::marked(reason, vec![mv], 1, marks);
        }
        let (mut line, mut end, mut left) = (vec![mv], after, distance.moves());
        if after.to_move() != opponent
            && let Some(second) = longest_defence(self, &after, &mut left, stop)
        {
            line.push(second);
            end = after.after(second);
        }
        let refutation = WinningLine::find(self, &end, None, left, stop);
        let shown_after = refutation.shown_after + line.len();
        line.extend(refutation.moves);
        let threats = wins_in_one(&after, opponent);
        if !threats.is_empty() && (after.to_move() == opponent || distance.moves() == 1) {
            let reason = why_loses_at_once(position, mv);
            return Explanation::marked(reason, line, 1, Marks::of(&after, &threats));
        }
        let reason = Reason::Allows(refutation.plan, distance);
        Explanation::marked(reason, line, shown_after, refutation.marks)
    }

    /// What speaks for a move that is not proved to win.
    fn explain_defence(
        &mut self,
        position: &Position,
        mv: Move,
        value: Value,
        stop: &Stop,
    ) -> Explanation {
        let (mover, after) = (position.to_move(), position.after(mv));
        let threats = wins_in_one(position, mover.other());
        if value != Value::loss_in(1) && blocks(position, mv) {
            return Explanation::marked(Reason::Blocks, vec![mv], 0, Marks::of(position, &threats));
        }
        if let Some(prevented) = self.prevented_win(position, mv, stop) {
            let marks = Marks {
                stones: Cells::NONE,
                cells: prevented.moves.iter().take(1).map(|mv| mv.cell()).collect(),
            };
            return Explanation::marked(Reason::Prevents(prevented.plan), vec![mv], 0, marks);
        }
        let made = wins_in_one(&after, mover);
        match value {
            Value::Loss(distance) => Explanation {
                reason: Reason::HoldsOut(distance),
                ..self.explain_loss(position, mv, distance, stop)
            },
            _ if self.others_lose(position, mv, stop) => {
                Explanation::unmarked(Reason::OnlyMove, vec![mv])
            }
            Value::Draw => Explanation::unmarked(Reason::KeepsDraw, vec![mv]),
            _ if makes_open_three(position, mv) => {
                Explanation::unmarked(Reason::MakesOpenThree, vec![mv])
            }
            _ if made.is_empty() => {
                Explanation::unmarked(Reason::Develops(open_shapes(position, mv)), vec![mv])
            }
            _ => Explanation::marked(Reason::Threatens, vec![mv], 1, Marks::of(&after, &made)),
        }
    }

    /// The quick win that the opponent would have if it were their move, and has not after `mv`.
    fn prevented_win(&mut self, position: &Position, mv: Move, stop: &Stop) -> Option<WinningLine> {
        let opponent = position.to_move().other();
        let passed = position.with_to_move(opponent).ok()?;
        let budget = Budget::in_series(search_nodes(position.variant()), stop);
        let moves = (1..=THREAT_MOVES)
            .find(|&moves| self.wins_within(&passed, opponent, moves, &budget) == Some(true))?;
        let still_wins = self.wins_within(
            &position.after(mv),
            opponent,
            clearly_beyond(moves),
            &budget,
        )?;
        (!still_wins).then(|| WinningLine::find(self, &passed, None, moves, stop))
    }

    /// Whether there are moves to other boards than `mv`'s, and all are proved to lose.
    fn others_lose(&mut self, position: &Position, mv: Move, stop: &Stop) -> bool {
        let (opponent, after) = (position.to_move().other(), position.after(mv));
        let budget = Budget::in_series(search_nodes(position.variant()), stop);
        let most = match position.variant().mechanic() {
            Mechanic::Drop => longest_win(position),
            _ => THREAT_MOVES + 1,
        };
        let mut others = distinct_moves(position);
        others.retain(|&(_, next)| next != after);
        !others.is_empty()
            && (others.iter())
                .all(|(_, next)| self.wins_within(next, opponent, most, &budget) == Some(true))
    }
}

/// Why the opponent has a win in one after `mv`.
pub(crate) fn why_loses_at_once(position: &Position, mv: Move) -> Reason {
    let (mover, after) = (position.to_move(), position.after(mv));
    let finishing = |position: &Position| -> Cells {
        let threats = wins_in_one(position, mover.other());
        threats.iter().map(|threat| threat.mv.cell()).collect()
    };
    if mv.turn().is_none() {
        return match (finishing(position) & finishing(&after)).is_empty() {
            true => Reason::PlayedUnder,
            false => Reason::LeftUnblocked,
        };
    }
    let stones = [
        position.stones(mover.other()),
        position.stones(mover).with(mv.cell()),
    ];
    let empty = position.empty_cells() - Cells::only(mv.cell());
    match one_move_threats(position.variant(), mover.other(), stones, empty).is_empty() {
        true => Reason::TurnedIntoThreat,
        false => Reason::LeftUnblocked,
    }
}

fn makes_open_three(position: &Position, mv: Move) -> bool {
    five::serves(position.variant())
        && matches!(
            Figure::of(position, mv.cell()),
            Some(Figure::OpenThree | Figure::DoubleThree)
        )
}

/// On how many shapes with none of the opponent's stones the stone of `mv` comes to rest.
fn open_shapes(position: &Position, mv: Move) -> u8 {
    let (variant, after) = (position.variant(), position.after(mv));
    let cell = variant.resting_cell(mv);
    let mut count = 0;
    with_words!(variant, WORDS => {
        for_open_places(variant.shape_set(), Board::<WORDS>::of(&after), |places| {
            if places.is_mine == (after.to_move() == position.to_move()) && places.stones > 0 {
                count += places.each().filter(|place| place.contains(cell)).count();
            }
        });
    });
    u8::try_from(count).unwrap_or(u8::MAX)
}
