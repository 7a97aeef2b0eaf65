//! What medals rest on. Play on two machines can disagree, as when one gave a hint for a puzzle that
//! the other saw solved, so each machine writes this down before their logs meet.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::puzzles::raise;
use crate::{Feat, Profile, Standing};

/// Maps are by the game's id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Honours {
    rivals: BTreeMap<String, BTreeMap<String, Standing>>,
    challenges: BTreeMap<String, BTreeSet<String>>,
    best_streak: BTreeMap<String, usize>,
    best_rush: BTreeMap<String, usize>,
    solved: usize,
}

impl Profile {
    /// `None` if they are written down already.
    pub(crate) fn unsecured_honours(&self) -> Option<Honours> {
        let mut honours = Honours {
            best_streak: self.puzzles.best_streak.clone(),
            best_rush: self.puzzles.best_rush.clone(),
            solved: Feat::Solved.count(&self.puzzles),
            ..Honours::default()
        };
        for (game, career) in &self.careers {
            honours.rivals.insert(game.clone(), career.rivals.clone());
            honours
                .challenges
                .insert(game.clone(), career.challenges.clone());
        }
        (honours != self.secured).then_some(honours)
    }

    pub(crate) fn secure(&mut self, honours: &Honours) {
        for (game, rivals) in &honours.rivals {
            let career = self.careers.entry(game.clone()).or_default();
            for (rival, &standing) in rivals {
                career.raise(rival, standing);
            }
        }
        for (game, met) in &honours.challenges {
            let career = self.careers.entry(game.clone()).or_default();
            career.challenges.extend(met.iter().cloned());
        }
        for (own, bests) in [
            (&mut self.puzzles.best_streak, &honours.best_streak),
            (&mut self.puzzles.best_rush, &honours.best_rush),
        ] {
            bests
                .iter()
                .for_each(|(game, &best)| raise(own, game, best));
        }
        self.puzzles.least_solved = self.puzzles.least_solved.max(honours.solved);
        self.secured = honours.clone();
    }
}
