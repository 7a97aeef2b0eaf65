//! Short messages that wait to be shown on top of any screen.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::{Phrase, phrase};

#[derive(Resource, Default)]
pub struct Notices {
    /// The one on show is first.
    pub waiting: VecDeque<Notice>,
    /// Every problem of this run, so that none is reported twice.
    problems: Vec<Phrase>,
    is_unsaved: bool,
}

pub struct Notice {
    pub phrase: Phrase,
    pub is_problem: bool,
    pub shown_since: Option<Duration>,
}

impl Notices {
    /// Answers something that the player has just done. It replaces an earlier such answer.
    pub fn tell(&mut self, phrase: Phrase) {
        self.waiting.retain_mut(|notice| {
            notice.shown_since = None;
            notice.is_problem
        });
        self.waiting.push_front(Notice {
            phrase,
            is_problem: false,
            shown_since: None,
        });
    }

    /// Reports a problem once, on screen and on stderr.
    pub fn report(&mut self, phrase: Phrase) {
        if !self.problems.contains(&phrase) {
            self.problems.push(phrase.clone());
            self.waiting.push_back(Notice {
                phrase,
                is_problem: true,
                shown_since: None,
            });
        }
    }

    /// `reasons` say why something is not on the disk yet. With none, everything is.
    pub fn set_unsaved(&mut self, reasons: Vec<Phrase>) {
        if std::mem::replace(&mut self.is_unsaved, !reasons.is_empty()) && reasons.is_empty() {
            self.tell(phrase!("saved-now"));
        }
        reasons.into_iter().for_each(|reason| self.report(reason));
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn problems(&self) -> &[Phrase] {
        &self.problems
    }
}
