//! The medals that puzzles earn.

use crate::PuzzleRecord;

/// Something that is counted, and earns bronze, silver and gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Solved,
    Streak,
    Rush,
    DaysRunning,
}

impl Feat {
    pub const ALL: [Feat; 4] = [Feat::Solved, Feat::Streak, Feat::Rush, Feat::DaysRunning];

    pub fn id(self) -> &'static str {
        ["solved", "streak", "rush", "days"][self as usize]
    }

    /// The count that each medal needs.
    pub fn steps(self) -> [usize; 3] {
        match self {
            Feat::Solved => [10, 50, 200],
            Feat::Streak => [5, 10, 20],
            Feat::Rush => [5, 10, 15],
            Feat::DaysRunning => [3, 7, 30],
        }
    }

    /// The best so far, in any game.
    pub fn count(self, record: &PuzzleRecord) -> usize {
        match self {
            Feat::Solved => {
                (record.solved.len() - record.solved_after_miss.len()).max(record.least_solved)
            }
            Feat::Streak => record.best_streak.values().copied().max().unwrap_or(0),
            Feat::Rush => record.best_rush.values().copied().max().unwrap_or(0),
            Feat::DaysRunning => {
                let days = Vec::from_iter(record.daily.keys().copied());
                let runs = days.chunk_by(|&day, &next| day + 1 == next);
                runs.map(<[u32]>::len).max().unwrap_or(0)
            }
        }
    }

    pub fn medals(self, record: &PuzzleRecord) -> u8 {
        let count = self.count(record);
        self.steps().partition_point(|&step| step <= count) as u8
    }
}

impl PuzzleRecord {
    pub fn medals(&self) -> usize {
        Feat::ALL
            .map(|feat| usize::from(feat.medals(self)))
            .iter()
            .sum()
    }
}
