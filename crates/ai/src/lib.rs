//! Search, solvers, books and levels. Internal to inarow.

mod analyser;
mod analysis;
pub mod assess;
mod bitset;
mod budget;
mod career;
mod coach;
pub mod connect_four;
mod cpu;
mod dropping;
mod embedded;
mod lessons;
mod levels;
mod limits;
mod lines;
mod memory;
mod openings;
mod placing;
mod proofs;
mod puzzles;
mod search;
mod self_play;
mod solvers;
mod symmetry;
pub mod turning;
mod value;

pub use analyser::Analyser;
pub use analysis::Analysis;
pub use budget::{Budget, Stop};
pub use career::{
    Challenge, ChallengeKind, Goal, Rival, Rung, StarterWin, adaptive_rating, handicap_starts,
    ladder, level_rating, pair_start, rating_range, starter_wins, twist_id,
};
pub use coach::{Blank, Message, distance_blanks, search_nodes, shape_blanks};
pub use coach::{
    Comment, Difficulty, Explanation, Hint, Judgement, Plan, Reason, Review, Threat, Verdict, Why,
    help_area, losing_cells, threats, turning_point, wins_in_one,
};
pub use cpu::has_avx2;
pub use lessons::{Lesson, strategy_lessons};
pub use levels::{Computer, Level, Personality, Style};
pub use limits::Limits;
pub use lines::{BestLines, Line};
pub use openings::{
    Generator, Rejection, Standard, balanced_opening_images, balanced_openings, fairest_openings,
};
pub use proofs::Proofs;
pub use puzzles::{
    Answer, Attempt, Grade, Puzzle, PuzzleGoal, Task, Theme, Themes, daily_puzzle,
    generate_puzzles, generate_rated_puzzles, next_puzzle, rated_puzzles,
};
pub use solvers::{Scorer, highest_score};
pub use symmetry::PositionSet;
pub use value::{Distance, Value};
