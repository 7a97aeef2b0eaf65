//! Learns the design that is on the board, or else the one last kept, on another thread.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::{Learnt, LearntFolder, is_learnable};
use inarow_engine::Variant;
use inarow_support::Priority;

use crate::core::{FrameSet, Job, Notices, Phrase, Waker, phrase};
use crate::game::ActiveGame;
use crate::settings::Settings;
use crate::storage::{Designs, Folders};

/// A design is learnt once it has had this much of a fast processor,
const ENOUGH: Duration = Duration::from_secs(60);
/// or on a slow one, this long in one sitting.
const LONGEST: Duration = Duration::from_secs(600);
/// It rests as long as it works, which keeps a laptop's fan quiet.
const REST: Duration = Duration::from_millis(200);
/// Each report draws a frame.
const PERCENT_STEP: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, learn.in_set(FrameSet::React));
}

#[derive(Resource, Default)]
pub struct Learning {
    current: Option<Lesson>,
    /// Nothing more is to be done for these.
    finished: HashSet<Variant>,
}

struct Lesson {
    variant: Variant,
    job: Job<Report>,
    /// `None` if there has been nothing to learn.
    percent: Option<usize>,
}

enum Report {
    Percent(usize),
    Ended(Result<(), String>),
}

impl Learning {
    /// How far it has come, while it learns `variant`.
    pub fn progress(&self, variant: Variant) -> Option<Phrase> {
        let lesson = self.current.as_ref().filter(|it| it.variant == variant)?;
        Some(phrase!("learning-design", percent = lesson.percent?))
    }
}

fn learn(
    on_board: Option<Single<&ActiveGame>>,
    (designs, settings): (Res<Designs>, Res<Settings>),
    (folders, waker): (Res<Folders>, Res<Waker>),
    (mut learning, mut notices): (ResMut<Learning>, ResMut<Notices>),
) {
    let Learning { current, finished } = &mut *learning;
    if let Some(lesson) = current {
        for report in lesson.job.results() {
            match report {
                Report::Percent(percent) => lesson.percent = Some(percent),
                Report::Ended(result) => {
                    finished.insert(lesson.variant);
                    let game = Phrase::game(lesson.variant);
                    match result {
                        Err(cause) => notices.report(phrase!("design-not-learnt", cause = cause)),
                        Ok(()) if lesson.percent.is_some() => {
                            notices.tell(phrase!("design-learnt", game = game));
                        }
                        Ok(()) => {}
                    }
                }
            }
        }
    }
    let played = on_board.map(|active| active.game().variant());
    let wanted = (played.into_iter().chain(designs.last_kept()))
        .find(|&variant| is_learnable(variant) && !finished.contains(&variant))
        .filter(|_| settings.learn_designs);
    if wanted != current.as_ref().map(|lesson| lesson.variant) {
        *current = wanted.map(|variant| start(variant, LearntFolder::under(&folders.data), &waker));
    }
}

fn start(variant: Variant, folder: LearntFolder, waker: &Waker) -> Lesson {
    let job = Job::start(waker, move |stop, report| {
        Priority::Idle.apply();
        let mut reported = None;
        let goes_on = &mut |learnt: Learnt| {
            let percent = (100.0 * learnt.effort.div_duration_f32(ENOUGH)) as usize;
            let percent = percent / PERCENT_STEP * PERCENT_STEP;
            if percent < 100 {
                if reported.replace(percent) != Some(percent) {
                    report(Report::Percent(percent));
                }
                std::thread::sleep(REST);
            }
            percent < 100
        };
        let result = folder.learn(variant, LONGEST, stop, goes_on);
        report(Report::Ended(
            result.map(drop).map_err(|error| error.to_string()),
        ));
    });
    Lesson {
        variant,
        job,
        percent: None,
    }
}
