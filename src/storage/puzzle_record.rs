//! One person's record at puzzles.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::RatingHistory;

/// The days until a mistake comes back, after each right answer in a row. After the last it is gone.
const INTERVALS: [u32; 3] = [1, 3, 7];
const MOST_MISTAKES: usize = 200;

/// Maps are by the game's id, and days count from 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
    pub ratings: BTreeMap<String, RatingHistory>,
    pub best_streak: BTreeMap<String, usize>,
    pub best_rush: BTreeMap<String, usize>,
    /// The ids of those that have been answered. Only a first answer is rated.
    pub seen: BTreeSet<String>,
    /// By the theme's name: how many were right, and how many missed.
    pub themes: BTreeMap<String, [usize; 2]>,
    /// The last day whose puzzle was solved, and how many days running.
    pub daily: Option<(u32, usize)>,
    pub mistakes: Vec<Mistake>,
}

/// A position from the person's own game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// As `Puzzle::to_text` writes it.
    pub puzzle: String,
    /// `None` once it has been learnt. It stays, so that another review does not bring it back.
    pub due: Option<u32>,
    right_in_a_row: usize,
}

impl PuzzleRecord {
    pub fn days_running(&self, today: u32) -> usize {
        self.daily
            .filter(|&(day, _)| day.saturating_add(1) >= today)
            .map_or(0, |(_, days)| days)
    }

    pub fn solve_daily(&mut self, today: u32) {
        if self.daily.is_none_or(|(day, _)| day < today) {
            self.daily = Some((today, self.days_running(today).saturating_add(1)));
        }
    }

    pub fn add_mistake(&mut self, puzzle: &str, today: u32) {
        if self.mistakes.iter().all(|known| known.puzzle != puzzle) {
            self.mistakes.push(Mistake {
                puzzle: puzzle.to_owned(),
                due: Some(today),
                right_in_a_row: 0,
            });
        }
        if self.mistakes.len() > MOST_MISTAKES {
            self.mistakes.remove(
                self.mistakes
                    .iter()
                    .position(|old| old.due.is_none())
                    .unwrap_or(0),
            );
        }
    }

    pub fn due_mistakes(&self, today: u32) -> impl Iterator<Item = &Mistake> {
        self.mistakes
            .iter()
            .filter(move |mistake| mistake.due.is_some_and(|due| due <= today))
    }

    pub fn answer_mistake(&mut self, puzzle: &str, is_right: bool, today: u32) {
        for mistake in self
            .mistakes
            .iter_mut()
            .filter(|known| known.puzzle == puzzle)
        {
            let wait = if is_right {
                INTERVALS.get(mistake.right_in_a_row)
            } else {
                INTERVALS.first()
            };
            mistake.due = wait.map(|days| today + days);
            mistake.right_in_a_row = if is_right {
                mistake.right_in_a_row.saturating_add(1)
            } else {
                0
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_comes_back_at_growing_intervals_and_a_miss_starts_them_again() {
        let mut record = PuzzleRecord::default();
        record.add_mistake("p", 100);
        let mut days = Vec::new();
        for is_right in [true, true, false, true, true, true, true] {
            let day = (100..)
                .find(|&day| record.due_mistakes(day).count() == 1)
                .unwrap();
            record.answer_mistake("p", is_right, day);
            days.push(day - 100);
        }
        record.add_mistake("p", 200);
        assert_eq!(
            (days, record.due_mistakes(999).count()),
            (vec![0, 1, 4, 5, 6, 9, 16], 0)
        );
    }

    #[test]
    fn a_day_without_the_daily_puzzle_ends_the_run() {
        let mut record = PuzzleRecord::default();
        [7, 8, 8, 9]
            .into_iter()
            .for_each(|day| record.solve_daily(day));
        assert_eq!([9, 10, 11].map(|day| record.days_running(day)), [3, 3, 0]);
        record.solve_daily(11);
        assert_eq!(record.days_running(11), 1);
    }
}
