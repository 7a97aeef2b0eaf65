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
    /// Why something is not on the disk yet.
    unsaved: Vec<Phrase>,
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
            self.show_problem(phrase);
        }
    }

    fn show_problem(&mut self, phrase: Phrase) {
        if !self.problems.contains(&phrase) {
            self.problems.push(phrase.clone());
        }
        self.waiting.push_back(Notice {
            phrase,
            is_problem: true,
            shown_since: None,
        });
    }

    /// `reasons` say why something is not on the disk yet. Each is shown anew when it comes back.
    pub fn set_unsaved(&mut self, reasons: Vec<Phrase>) {
        let before = std::mem::take(&mut self.unsaved);
        let has_passed = |phrase: &Phrase| before.contains(phrase) && !reasons.contains(phrase);
        self.waiting.retain(|notice| !has_passed(&notice.phrase));
        if reasons.is_empty() && !before.is_empty() {
            self.tell(phrase!("saved-now"));
        }
        for reason in reasons {
            if !before.contains(&reason) && !self.unsaved.contains(&reason) {
                self.show_problem(reason.clone());
            }
            self.unsaved.push(reason);
        }
    }

    pub fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn problems(&self) -> &[Phrase] {
        &self.problems
    }
}
