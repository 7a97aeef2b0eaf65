//! One person's record at puzzles.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::RatingHistory;

/// The days until a mistake comes back, after each right answer in a row. After the last it is gone.
const INTERVALS: [u32; 3] = [1, 3, 7];
const MOST_MISTAKES: usize = 200;

/// Why a puzzle was set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum PuzzleRun {
    /// Of this day, whenever it is solved.
    Daily(u32),
    /// Of this day, opened on a later one. It does not mend a run.
    PastDaily(u32),
    Rated,
    Streak,
    /// With so many solved before this one.
    Rush(usize),
    /// As [`Mistake::puzzle`] has it.
    Mistake(String),
    Listed,
}

/// A move has solved a puzzle, or was wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub game: String,
    /// Its id.
    pub puzzle: String,
    pub rating: u16,
    pub themes: Vec<String>,
    pub run: PuzzleRun,
    pub is_solved: bool,
    /// It follows a wrong answer at the same sitting.
    pub is_retry: bool,
}

/// Maps are by the game's id, and sets hold puzzles' ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleRecord {
    pub ratings: BTreeMap<String, RatingHistory>,
    pub best_streak: BTreeMap<String, usize>,
    pub best_rush: BTreeMap<String, usize>,
    /// Those that have been answered. Only a first answer is rated.
    pub seen: BTreeSet<String>,
    pub solved: BTreeSet<String>,
    pub solved_with_help: BTreeSet<String>,
    /// Help that was given stays given.
    pub helped: BTreeSet<String>,
    /// By the theme's name: how many were right, and how many missed.
    pub themes: BTreeMap<String, [usize; 2]>,
    /// By day: the games whose puzzle of that day is solved, where they are known.
    pub daily: BTreeMap<u32, BTreeSet<String>>,
    /// The same for those that were opened after their day.
    pub caught_up: BTreeMap<u32, BTreeSet<String>>,
    /// Those that have had a wrong answer.
    pub missed: BTreeSet<String>,
    pub mistakes: Vec<Mistake>,
    /// Those of `solved` that had a wrong answer first. They count towards no medal.
    #[serde(skip)]
    pub(crate) solved_after_miss: BTreeSet<String>,
    /// How many had counted towards a medal, before another machine's hints and misses were known.
    #[serde(skip)]
    pub(crate) least_solved: usize,
    /// The days and games of `daily` that took a hint.
    #[serde(skip)]
    pub daily_with_help: BTreeSet<(u32, String)>,
    /// The days and games whose puzzle was opened on its day.
    #[serde(skip)]
    pub opened_daily: BTreeSet<(u32, String)>,
    /// The rated puzzle that was set, and is not answered yet.
    #[serde(skip)]
    pub waiting_rated: BTreeMap<String, String>,
    /// The same for a streak.
    #[serde(skip)]
    pub waiting_in_streak: BTreeMap<String, String>,
    /// The length of each streak that no miss has ended.
    #[serde(skip)]
    pub streak: BTreeMap<String, usize>,
}

/// A position from the person's own game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    /// As `Puzzle::to_text` writes it.
    pub puzzle: String,
    /// `None` once it has been learnt. It stays, so that another review does not bring it back.
    pub due: Option<u32>,
    right_in_a_row: usize,
}

pub(crate) fn raise(bests: &mut BTreeMap<String, usize>, game: &str, score: usize) {
    let best = bests.entry(game.to_owned()).or_default();
    *best = score.max(*best);
}

impl PuzzleRecord {
    /// Up to today, or to yesterday while today's is unsolved.
    pub fn days_running(&self, today: u32) -> usize {
        let last = today.saturating_sub(u32::from(!self.daily.contains_key(&today)));
        let days = (0..=last).rev();
        days.take_while(|day| self.daily.contains_key(day)).count()
    }

    /// Why the puzzle of `day` is set. One that was opened on its day can be finished on the next.
    pub fn daily_run(&self, game: &str, day: u32, today: u32) -> PuzzleRun {
        let was_opened = self.opened_daily.contains(&(day, game.to_owned()));
        match today.checked_sub(day) {
            Some(0) => PuzzleRun::Daily(day),
            Some(1) if was_opened => PuzzleRun::Daily(day),
            _ => PuzzleRun::PastDaily(day),
        }
    }

    pub fn due_mistakes(&self, today: u32) -> impl Iterator<Item = &Mistake> {
        // A day beyond the longest interval was set by a clock that was ahead.
        let waiting = today.saturating_add(1)..=today.saturating_add(INTERVALS[2]);
        let is_due = move |due: u32| !waiting.contains(&due);
        let mistakes = self.mistakes.iter();
        mistakes.filter(move |mistake| mistake.due.is_some_and(&is_due))
    }

    /// The ids of the puzzles that were set, and count once they are answered.
    pub fn waiting(&self) -> impl Iterator<Item = &String> {
        (self.waiting_rated.values()).chain(self.waiting_in_streak.values())
    }

    pub(crate) fn set(&mut self, game: &str, run: &PuzzleRun, puzzle: &str) {
        let waiting = match run {
            PuzzleRun::Rated => &mut self.waiting_rated,
            PuzzleRun::Streak => &mut self.waiting_in_streak,
            PuzzleRun::Daily(day) => {
                self.opened_daily.insert((*day, game.to_owned()));
                return;
            }
            // The player chose it, or it is not rated.
            PuzzleRun::PastDaily(_)
            | PuzzleRun::Rush(_)
            | PuzzleRun::Mistake(_)
            | PuzzleRun::Listed => {
                return;
            }
        };
        waiting.insert(game.to_owned(), puzzle.to_owned());
    }

    pub(crate) fn answer(&mut self, answer: &Answer, day: u32) {
        let Answer { game, puzzle, .. } = answer;
        let is_right = answer.is_solved && !self.helped.contains(puzzle);
        match &answer.run {
            PuzzleRun::Mistake(_) if answer.is_retry => return,
            PuzzleRun::Mistake(text) => {
                // It comes back to be learnt, so help is forgiven.
                self.helped.remove(puzzle);
                return self.answer_mistake(text, is_right, day);
            }
            PuzzleRun::Daily(day) if answer.is_solved => {
                if self.daily.entry(*day).or_default().insert(game.clone()) && !is_right {
                    self.daily_with_help.insert((*day, game.clone()));
                }
            }
            PuzzleRun::PastDaily(day) if answer.is_solved => {
                self.caught_up.entry(*day).or_default().insert(game.clone());
            }
            PuzzleRun::Rush(before) => {
                let score = before.saturating_add(is_right.into());
                raise(&mut self.best_rush, game, score);
            }
            PuzzleRun::Daily(_)
            | PuzzleRun::PastDaily(_)
            | PuzzleRun::Rated
            | PuzzleRun::Streak
            | PuzzleRun::Listed => {}
        }
        if is_right {
            if self.solved.insert(puzzle.clone()) && self.missed.contains(puzzle) {
                self.solved_after_miss.insert(puzzle.clone());
            }
        } else if answer.is_solved {
            self.solved_with_help.insert(puzzle.clone());
        } else {
            self.missed.insert(puzzle.clone());
        }
        let is_rated = match answer.run {
            // A hurried answer says little of a player's strength.
            PuzzleRun::Rush(_) => false,
            // They are the same for a newcomer and a master.
            PuzzleRun::Daily(_) | PuzzleRun::PastDaily(_) | PuzzleRun::Streak => {
                self.waiting_rated.values().any(|id| id == puzzle)
            }
            PuzzleRun::Rated | PuzzleRun::Mistake(_) | PuzzleRun::Listed => true,
        };
        // Wherever a waiting puzzle is answered, that is its answer.
        self.waiting_rated.retain(|_, waiting| waiting != puzzle);
        if self.waiting_in_streak.get(game) == Some(puzzle) {
            self.waiting_in_streak.remove(game);
            let length = self.streak.remove(game).unwrap_or(0) + usize::from(is_right);
            raise(&mut self.best_streak, game, length);
            self.streak.extend(is_right.then(|| (game.clone(), length)));
        }
        if self.seen.insert(puzzle.clone()) {
            for theme in &answer.themes {
                let counts = self.themes.entry(theme.clone()).or_default();
                let count = &mut counts[usize::from(!is_right)];
                *count = count.saturating_add(1);
            }
            if is_rated {
                let rating = self.ratings.entry(game.clone()).or_default();
                rating.add(answer.rating, 2 * u8::from(is_right), day);
            }
        }
    }

    pub(crate) fn add_mistake(&mut self, puzzle: &str, day: u32) {
        self.keep_mistake(Mistake {
            puzzle: puzzle.to_owned(),
            due: Some(day),
            right_in_a_row: 0,
        });
    }

    fn keep_mistake(&mut self, mistake: Mistake) {
        if (self.mistakes.iter()).all(|known| known.puzzle != mistake.puzzle) {
            self.mistakes.push(mistake);
        }
        if self.mistakes.len() > MOST_MISTAKES {
            let learnt = self.mistakes.iter().position(|old| old.due.is_none());
            self.mistakes.remove(learnt.unwrap_or(0));
        }
    }

    fn answer_mistake(&mut self, puzzle: &str, is_right: bool, day: u32) {
        // Answering it in two windows is one answer.
        if self.due_mistakes(day).all(|due| due.puzzle != puzzle) {
            return;
        }
        for mistake in (self.mistakes.iter_mut()).filter(|known| known.puzzle == puzzle) {
            let before = if is_right { mistake.right_in_a_row } else { 0 };
            mistake.due = INTERVALS.get(before).map(|&days| day.saturating_add(days));
            mistake.right_in_a_row = before.saturating_add(is_right.into());
        }
    }

    pub(crate) fn take_in(&mut self, other: &PuzzleRecord) {
        for (game, history) in &other.ratings {
            let rating = self.ratings.entry(game.clone()).or_default();
            rating.take_in(history);
        }
        for (game, &best) in &other.best_streak {
            raise(&mut self.best_streak, game, best);
        }
        for (game, &best) in &other.best_rush {
            raise(&mut self.best_rush, game, best);
        }
        for (own, more) in [
            (&mut self.seen, &other.seen),
            (&mut self.solved, &other.solved),
            (&mut self.solved_with_help, &other.solved_with_help),
            (&mut self.helped, &other.helped),
        ] {
            own.extend(more.iter().cloned());
        }
        for (theme, more) in &other.themes {
            let counts = self.themes.entry(theme.clone()).or_default();
            *counts = [0, 1].map(|column| counts[column].saturating_add(more[column]));
        }
        for (&day, games) in &other.daily {
            self.daily.entry(day).or_default().extend(games.clone());
        }
        for mistake in &other.mistakes {
            self.keep_mistake(mistake.clone());
        }
    }
}
