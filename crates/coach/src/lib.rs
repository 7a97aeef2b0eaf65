//! Levels, rivals, hints, reviews, puzzles, openings and assessing, over the solvers. Internal to inarow.

mod analyser;
pub mod assess;
mod career;
mod coach;
mod learning;
mod lessons;
mod levels;
mod lines;
mod openings;
mod proofs;
mod puzzles;
mod self_play;

pub use analyser::Analyser;
pub use career::{
    Challenge, ChallengeKind, Goal, Rival, Rung, StarterWin, adaptive_rating, handicap_starts,
    ladder, level_rating, pair_start, rating_range, starter_wins, twist_id,
};
pub use coach::{Blank, Message, distance_blanks, shape_blanks};
pub use coach::{
    Comment, Difficulty, Explanation, Hint, Judgement, Plan, Reason, Review, Threat, Verdict, Why,
    fits_result, help_area, losing_cells, threats, turning_point, wins_in_one,
};
pub use learning::{LearningError, Learnt, LearntFolder, is_learnable};
pub use lessons::{Lesson, strategy_lessons};
pub use levels::{Computer, Level, Personality, Style};
pub use lines::{BestLines, Line};
pub use openings::{
    Generator, Rejection, Standard, balanced_opening_images, balanced_openings, fairest_openings,
    has_embedded_list,
};
pub use proofs::Proofs;
pub use puzzles::{
    Answer, Attempt, Grade, Puzzle, PuzzleGoal, Task, Theme, Themes, daily_puzzle,
    generate_rated_puzzles, next_puzzle, rated_puzzles,
};

// What its own functions take and give.
pub use inarow_search::{Analysis, Budget, Distance, Limits, PositionSet, Stop, Value};
pub use inarow_solvers::search_nodes;
