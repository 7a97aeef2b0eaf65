//! Puzzles: forced wins to find, and defences.

mod attempt;
mod faults;
mod generate;
mod generate_rated;
mod lists;
mod rating;
mod themes;

use std::fmt;

use inarow_engine::{Position, Variant};

pub use attempt::{Answer, Attempt, Task};
pub use generate_rated::generate_rated_puzzles;
pub use lists::{daily_puzzle, next_puzzle, rated_puzzles};
pub use rating::Grade;
pub use themes::{Theme, Themes};

/// Begins a puzzle's text.
const TEXT_VERSION: &str = "1";
/// No game gives a side more moves.
const MAX_MOVES: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleGoal {
    /// The side to move wins in the puzzle's number of moves, and no sooner.
    Win,
    /// There is one move to find. A wrong one loses within the puzzle's number of moves.
    Hold,
}

impl PuzzleGoal {
    pub fn name(self) -> &'static str {
        ["win", "hold"][self as usize]
    }
}

/// It displays as a line of the embedded lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub moves: u8,
    pub grade: Grade,
    pub goal: PuzzleGoal,
    /// The rating of a player who solves it half the time.
    pub rating: u16,
    pub themes: Themes,
}

impl Puzzle {
    /// A puzzle that is not measured yet. It has the lowest rating, and no theme.
    pub fn unrated(position: Position, goal: PuzzleGoal, moves: u8) -> Self {
        Self {
            position,
            moves,
            grade: Grade::Easy,
            goal,
            rating: *rating::RANGE.start(),
            themes: Themes::default(),
        }
    }

    /// A name for saved progress, such as `pentago/x...o./...`. It is the position itself, so it
    /// stays true however the lists change.
    pub fn id(&self) -> String {
        format!("{}/{}", self.position.variant(), self.position)
    }

    /// One line to store it by: a version, the game, and its line of a list.
    pub fn to_text(&self) -> String {
        format!("{TEXT_VERSION};{};{self}", self.position.variant()).replace('\t', ";")
    }

    /// Reads what [`to_text`](Self::to_text) wrote.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut fields = text.split(';').map(str::trim);
        fields.next().filter(|&version| version == TEXT_VERSION)?;
        Self::parse(fields.next()?.parse().ok()?, fields)
    }

    fn parse<'a>(variant: Variant, mut fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        let [position, moves, grade, goal, rating, themes] = std::array::from_fn(|_| fields.next());
        let puzzle = Self {
            position: Position::parse(variant, position?).ok()?,
            moves: moves?.parse().ok()?,
            grade: (Grade::ALL.into_iter()).find(|known| Some(known.name()) == grade)?,
            goal: ([PuzzleGoal::Win, PuzzleGoal::Hold].into_iter())
                .find(|known| Some(known.name()) == goal)?,
            rating: rating?.parse().ok()?,
            themes: themes?.split(',').filter_map(Theme::from_name).collect(),
        };
        let is_playable =
            (1..=MAX_MOVES).contains(&puzzle.moves) && !puzzle.position.status().is_over();
        is_playable.then_some(puzzle)
    }

    fn task(&self) -> Task {
        match self.goal {
            PuzzleGoal::Win => Task::Win(self.moves),
            PuzzleGoal::Hold => Task::Hold(self.moves),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grade, goal) = (self.grade.name(), self.goal.name());
        let Self {
            position,
            moves,
            rating,
            themes,
            ..
        } = self;
        write!(
            f,
            "{position}\t{moves}\t{grade}\t{goal}\t{rating}\t{themes}"
        )
    }
}
