//! How a forced win goes: its line of best play, and the idea in it.

use std::collections::HashSet;

use inarow_engine::{Cells, Mechanic, Move, Position, Side, Status};
use inarow_search::{Analysis, Budget, Stop, Value, distinct_moves};
use inarow_solvers::five::{self, Figure};
use inarow_solvers::search_nodes;

use super::reason::{Marks, needs_stone};
use super::threats::threats_of;
use super::{DOUBT_FACTOR, wins_in_one};
use crate::Analyser;

/// The idea of a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plan {
    /// A stone completes the shape now.
    Completes,
    /// A turn completes the shape now.
    CompletesByTurn,
    /// Two or more ways to finish, which one move cannot all stop.
    TwoWays,
    /// Blocking one winning cell opens another above it.
    Stacked,
    /// One way to finish, but every move that stops it opens another.
    Unstoppable,
    /// No threat, but every move of the loser gives the win away.
    Zugzwang,
    /// One threat after another, until they cannot all be stopped.
    Chain,
    /// Quiet moves as well as threats, until there are threats that cannot all be stopped.
    BuildsFork,
    /// The loser runs out of safe moves, and must drop a stone under a winning cell.
    Waits,
    /// Proved, but too deep to play out.
    Forced,
    // In five in a row, these take the place of `TwoWays`, `Chain` and most of `BuildsFork`.
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// Every move is a four.
    Fours,
    /// Every move is a four or an open three.
    ThreesAndFours,
}

impl Plan {
    pub const ALL: [Self; 16] = [
        Self::Completes,
        Self::CompletesByTurn,
        Self::TwoWays,
        Self::Stacked,
        Self::Unstoppable,
        Self::Zugzwang,
        Self::Chain,
        Self::BuildsFork,
        Self::Waits,
        Self::Forced,
        Self::OpenFour,
        Self::DoubleFour,
        Self::FourThree,
        Self::DoubleThree,
        Self::Fours,
        Self::ThreesAndFours,
    ];

    pub fn name(self) -> &'static str {
        [
            "completes",
            "completes-by-turn",
            "two-ways",
            "stacked",
            "unstoppable",
            "zugzwang",
            "chain",
            "builds-fork",
            "waits",
            "forced",
            "open-four",
            "double-four",
            "four-three",
            "double-three",
            "fours",
            "threes-and-fours",
        ][self as usize]
    }

    /// The same in the words of five in a row, given what each of the winner's moves makes.
    fn of_figures(self, figures: &[Option<Figure>]) -> Self {
        match (self, figures) {
            (Self::TwoWays, [Some(Figure::OpenFour), _]) => Self::OpenFour,
            (Self::TwoWays, [Some(Figure::DoubleFour), _]) => Self::DoubleFour,
            (Self::Chain, [Some(Figure::FourThree), _, _]) => Self::FourThree,
            (Self::Chain, _) => Self::Fours,
            (Self::BuildsFork, [Some(Figure::DoubleThree), _, _]) => Self::DoubleThree,
            (Self::BuildsFork, _) if figures.iter().all(Option::is_some) => Self::ThreesAndFours,
            _ => self,
        }
    }
}

/// A forced win played out, from the winner's move.
pub(crate) struct WinningLine {
    pub moves: Vec<Move>,
    pub plan: Plan,
    /// The plan of its last two winning moves alone.
    pub ending: Plan,
    /// In five in a row, what each of the winner's moves makes. Else empty.
    pub figures: Vec<Option<Figure>>,
    /// Where it stops.
    pub end: Position,
    pub(super) shown_after: usize,
    pub(super) marks: Marks,
}

impl WinningLine {
    /// Plays out a win within `most` moves for the side to move, which begins with `first` if that
    /// is given.
    pub fn find(
        analyser: &mut Analyser,
        start: &Position,
        first: Option<Move>,
        most: u8,
        stop: &Stop,
    ) -> Self {
        let nodes = DOUBT_FACTOR * search_nodes(start.variant());
        let (mut position, mut moves, mut left) = (*start, Vec::new(), most);
        let mut next = first.or_else(|| analyser.winning_move(start, most, nodes, stop));
        while let Some(mv) = next {
            moves.push(mv);
            position = position.after(mv);
            next = if position.to_move() == start.to_move() {
                analyser.winning_move(&position, left, nodes, stop)
            } else {
                left = left.saturating_sub(u8::from(!position.is_mid_turn()));
                longest_defence(analyser, &position, &mut left, stop)
            };
        }
        Self::of(start, moves)
    }

    fn of(start: &Position, moves: Vec<Move>) -> Self {
        let winner = start.to_move();
        let mut positions = vec![*start];
        for &mv in &moves {
            positions.push(positions[positions.len() - 1].after(mv));
        }
        let end = positions[moves.len()];
        let completed = Marks {
            stones: end.shape_cells(),
            cells: Cells::NONE,
        };
        let forced = (Plan::Forced, 0, Marks::default());
        // The positions in which the loser's turn began.
        let mut chances = (0..moves.len()).filter(|&index| {
            positions[index].to_move() != winner && !positions[index].is_mid_turn()
        });
        let last_chance = chances.next_back();
        let (ending, shown_after, marks) = match (last_chance, moves.last()) {
            _ if end.status() != Status::Won(winner) => forced,
            (None, Some(mv)) if mv.turn().is_some() => {
                (Plan::CompletesByTurn, moves.len(), completed)
            }
            (None, _) => (Plan::Completes, moves.len(), completed),
            (Some(last_chance), _) => match ending(&positions[last_chance], winner) {
                Some((plan, marks)) if marks.stones.is_empty() => (plan, moves.len(), completed),
                Some((plan, marks)) => (plan, last_chance, marks),
                None => forced,
            },
        };
        let mut earlier = chances.map(|index| &positions[index]).peekable();
        let plan = match ending {
            Plan::Forced => ending,
            _ if earlier.peek().is_none() => ending,
            Plan::Zugzwang if !marks.cells.is_empty() => Plan::Waits,
            Plan::Zugzwang => ending,
            _ if earlier.all(|position| !wins_in_one(position, winner).is_empty()) => Plan::Chain,
            _ => Plan::BuildsFork,
        };
        let winning = positions.iter().zip(&moves).step_by(2);
        let figures = Vec::from_iter(
            (winning.filter(|_| five::serves(start.variant())))
                .map(|(position, mv)| Figure::of(position, mv.cell())),
        );
        Self {
            moves,
            plan: if figures.is_empty() {
                plan
            } else {
                plan.of_figures(&figures)
            },
            figures,
            ending,
            end,
            shown_after,
            marks,
        }
    }
}

/// The most natural of the moves that put off a loss in `left` moves longest. It lowers `left` if
/// none lasts that long.
pub(super) fn longest_defence(
    analyser: &mut Analyser,
    position: &Position,
    left: &mut u8,
    stop: &Stop,
) -> Option<Move> {
    let budget = Budget::in_series(search_nodes(position.variant()), stop);
    let (winner, replies) = (position.to_move().other(), distinct_moves(position));
    while *left > 1 {
        // When the budget ends, the reply in hand has at least resisted the search.
        let mut lasts = |next| analyser.wins_within(next, winner, *left - 1, &budget) != Some(true);
        if let Some((mv, _)) = replies.iter().find(|(_, next)| lasts(next)) {
            return Some(*mv);
        }
        *left -= 1;
    }
    // Every move loses at once, and the search picks one that blocks something.
    Some(analyser.best_known_move(position, &budget)?.0)
}

/// Why every move of the side to move loses in one. `None` if some move does not.
fn ending(position: &Position, winner: Side) -> Option<(Plan, Marks)> {
    if Analysis::at_one_ply(position).best()?.1 != Value::loss_in(1) {
        return None;
    }
    let mut threats = wins_in_one(position, winner);
    let ways: HashSet<Cells> = (threats.iter())
        .map(|threat| match needs_stone(position, threat) {
            true => Cells::NONE.with(threat.mv.cell()),
            false => threat.stones,
        })
        .collect();
    let drops = position.variant().mechanic() == Mechanic::Drop;
    let plan = match ways.len() {
        0 => Plan::Zugzwang,
        1 if drops => Plan::Stacked,
        1 => Plan::Unstoppable,
        _ => Plan::TwoWays,
    };
    if drops && plan != Plan::TwoWays {
        let under = match plan {
            Plan::Stacked => Marks::of(position, &threats).cells,
            _ => position.playable_cells(),
        };
        let above = under >> position.variant().columns();
        let waiting = threats_of(position, winner).into_iter();
        threats.extend(waiting.filter(|threat| above.contains(threat.mv.cell())));
    }
    Some((plan, Marks::of(position, &threats)))
}
