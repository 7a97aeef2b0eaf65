//! The medals, unlocks and new bests that puzzles bring.

use bevy::prelude::*;
use inarow_progress::{Feat, Profile};

use super::run::{Kind, OpenPuzzle, Run};
use crate::core::{FrameSet, Phrase, phrase};
use crate::game::{ActiveGame, Solving};
use crate::hud::Medal;
use crate::occasions::{Exhibit, Occasion, Occasions};
use crate::settings::{Look, Settings};

/// A smaller best is nothing to celebrate.
const LEAST_BEST: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, celebrate.in_set(FrameSet::DrawMarks));
}

/// What reaching `count` is, as a thing to do.
pub fn feat_goal(feat: Feat, count: usize) -> Phrase {
    Phrase::of("feat-goal", feat.id()).with("count", count)
}

/// What a player has at one moment.
pub(super) struct Earned {
    medals: [u8; 4],
    looks: Vec<Look>,
    best: usize,
}

impl Earned {
    pub(super) fn by(player: &Profile, run: &Run) -> Earned {
        let bests = if run.kind == Kind::Rush {
            &player.puzzles.best_rush
        } else {
            &player.puzzles.best_streak
        };
        Earned {
            medals: Feat::ALL.map(|feat| feat.medals(&player.puzzles)),
            looks: Look::unlocked(player),
            best: bests.get(run.variant.id()).copied().unwrap_or(0),
        }
    }

    pub(super) fn add_since(self, player: &Profile, run: &mut Run, settings: &Settings) {
        let now = Earned::by(player, run);
        for (feat, (before, after)) in Feat::ALL
            .into_iter()
            .zip(self.medals.into_iter().zip(now.medals))
        {
            if after > before {
                let (medal, goal) = (
                    Medal::best_of(after),
                    feat_goal(feat, feat.steps()[usize::from(after) - 1]),
                );
                run.earned.push(Occasion::new(
                    medal.name(),
                    Exhibit::Medal(medal),
                    [phrase!("ticked", text = goal)],
                ));
            }
        }
        run.is_new_best |= run.is_contest() && now.best > self.best && now.best >= LEAST_BEST;
        run.earned
            .extend(Occasion::unlocks(&self.looks, now.looks, settings));
    }
}

/// A streak or a rush is not interrupted.
fn celebrate(open: Single<(&mut OpenPuzzle, &Solving, &ActiveGame, &mut Occasions)>) {
    let (mut open, solving, active, mut occasions) = open.into_inner();
    let is_due = if open.run.is_contest() {
        open.ends_contest(solving)
    } else {
        solving.is_solved()
    };
    if is_due && (open.run.is_new_best || !open.run.earned.is_empty()) {
        let run = &mut open.run;
        let name = if run.kind == Kind::Rush {
            phrase!("rush")
        } else {
            phrase!("streak")
        };
        let best = std::mem::take(&mut run.is_new_best).then(|| {
            Occasion::new(
                phrase!("new-best"),
                Exhibit::Best(run.solved),
                [Phrase::list([name, Phrase::game(run.variant)])],
            )
        });
        occasions.add(active, run.earned.drain(..).chain(best));
    }
}
