//! What a puzzle is about, read from the solver's line.

use std::fmt;

use inarow_engine::{Move, Position, Side, Turn};
use inarow_search::{Stop, distinct_moves};
use inarow_solvers::five::Figure;

use super::{Puzzle, PuzzleGoal};
use crate::coach::{WinningLine, why_loses_at_once, wins_in_one};
use crate::{Analyser, Plan, Reason};

/// In a defence, those that speak of a win describe the one that must be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// The win ends with two ways to finish.
    Fork,
    /// It ends with two winning cells, one above the other.
    Stacked,
    /// Every move of a win in three or more is a threat.
    Chain,
    /// Its first move is no threat.
    QuietMove,
    /// It ends because the loser has to move.
    Zugzwang,
    /// It ends in a diagonal line, or a diagonal L.
    Diagonal,
    /// A turn completes the shape at once.
    WinningTurn,
    /// The right cell with a wrong turn hands the opponent the game at once.
    LosingTurn,
    Defence,
    /// The first move of the win must also stop the opponent's win in one.
    BlockAndWin,
    // A move of the win makes one of these, in five in a row.
    FourThree,
    DoubleThree,
    DoubleFour,
}

impl Theme {
    pub const ALL: [Self; 13] = [
        Self::Fork,
        Self::Stacked,
        Self::Chain,
        Self::QuietMove,
        Self::Zugzwang,
        Self::Diagonal,
        Self::WinningTurn,
        Self::LosingTurn,
        Self::Defence,
        Self::BlockAndWin,
        Self::FourThree,
        Self::DoubleThree,
        Self::DoubleFour,
    ];

    pub fn name(self) -> &'static str {
        [
            "fork",
            "stacked",
            "chain",
            "quiet-move",
            "zugzwang",
            "diagonal",
            "winning-turn",
            "losing-turn",
            "defence",
            "block-and-win",
            "four-three",
            "double-three",
            "double-four",
        ][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

/// A set of themes. It displays as their names with commas between, or as `-`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Themes(u16);

impl Themes {
    pub fn contains(self, theme: Theme) -> bool {
        self.0 & 1 << theme as u16 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL
            .into_iter()
            .filter(move |&theme| self.contains(theme))
    }

    /// The themes of `puzzle`, which `key` solves.
    pub(super) fn of(analyser: &mut Analyser, puzzle: &Puzzle, key: Move, stop: &Stop) -> Self {
        let (position, solver) = (puzzle.position, puzzle.position.to_move());
        let of_win = match puzzle.goal {
            PuzzleGoal::Win => Self::of_win(analyser, &position, Some(key), puzzle.moves, stop),
            // The win that follows the most natural wrong move.
            PuzzleGoal::Hold => (distinct_moves(&position).iter())
                .map(|(_, next)| Self::of_win(analyser, next, None, puzzle.moves, stop))
                .find(Option::is_some)
                .flatten(),
        };
        let must_block = puzzle.moves > 1 && !wins_in_one(&position, solver.other()).is_empty();
        let facts = [
            (Theme::Defence, puzzle.goal == PuzzleGoal::Hold),
            (
                Theme::BlockAndWin,
                puzzle.goal == PuzzleGoal::Win && must_block,
            ),
            (Theme::LosingTurn, has_losing_turn(&position, key)),
        ];
        Self(Self::where_true(facts).0 | of_win.unwrap_or_default().0)
    }

    /// `None` if the side to move has no win within `moves`.
    fn of_win(
        analyser: &mut Analyser,
        start: &Position,
        first: Option<Move>,
        moves: u8,
        stop: &Stop,
    ) -> Option<Self> {
        let (winner, line) = (
            start.to_move(),
            WinningLine::find(analyser, start, first, moves, stop),
        );
        let after_first = start.after(*line.moves.first()?);
        let is_quiet = match line.figures.first() {
            Some(figure) => figure.is_none() && wins_in_one(start, winner.other()).is_empty(),
            None => line.moves.len() > 1 && wins_in_one(&after_first, winner).is_empty(),
        };
        let makes = |figure: Figure| line.figures.contains(&Some(figure));
        Some(Self::where_true([
            (
                Theme::Fork,
                line.ending == Plan::TwoWays && line.figures.is_empty(),
            ),
            (Theme::FourThree, makes(Figure::FourThree)),
            (Theme::DoubleThree, makes(Figure::DoubleThree)),
            (Theme::DoubleFour, makes(Figure::DoubleFour)),
            (Theme::Stacked, line.ending == Plan::Stacked),
            (Theme::Chain, matches!(line.plan, Plan::Chain | Plan::Fours)),
            (Theme::QuietMove, is_quiet),
            (Theme::Zugzwang, line.ending == Plan::Zugzwang),
            (Theme::Diagonal, has_won_diagonally(&line.end, winner)),
            (Theme::WinningTurn, line.plan == Plan::CompletesByTurn),
        ]))
    }

    fn where_true<const N: usize>(facts: [(Theme, bool); N]) -> Self {
        let facts = facts.into_iter();
        facts
            .filter_map(|(theme, is_true)| is_true.then_some(theme))
            .collect()
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Self {
        Self(
            themes
                .into_iter()
                .fold(0, |all, theme| all | 1 << theme as u16),
        )
    }
}

impl fmt::Display for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Vec::from_iter(self.iter().map(Theme::name)) {
            names if names.is_empty() => f.write_str("-"),
            names => f.write_str(&names.join(",")),
        }
    }
}

fn has_losing_turn(position: &Position, key: Move) -> bool {
    let opponent = position.to_move().other();
    let hands_over = |turn: Turn| {
        let mv = Move::new(key.cell(), Some(turn));
        let after = position.after(mv);
        after.status().winner() == Some(opponent)
            || !wins_in_one(&after, opponent).is_empty()
                && why_loses_at_once(position, mv) == Reason::TurnedIntoThreat
    };
    key.turn().is_some() && position.variant().turns().iter().copied().any(hands_over)
}

fn has_won_diagonally(end: &Position, winner: Side) -> bool {
    let diagonal = (end.variant().shape_set()).filtered(|pattern| !pattern.is_upright());
    diagonal.any_within(end.stones(winner))
}
