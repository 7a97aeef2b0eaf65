//! Short messages that show for a while on top of any screen, and stop nothing.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::{El, Layer, Ui};
use crate::pacing::Pacing;

/// In characters. An organiser's announcement fits.
const LONGEST: usize = 520;

#[derive(Resource, Default)]
pub struct Notices {
    waiting: VecDeque<Notice>,
    first_shown_at: Option<Duration>,
    /// Every problem of this run, so that none is reported twice.
    reported: Vec<String>,
}

struct Notice {
    text: String,
    is_problem: bool,
}

impl Notices {
    /// Answers something that the player has just done. It replaces an earlier such answer.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.waiting.retain(|notice| notice.is_problem);
        self.waiting.push_front(Notice {
            text: text.into(),
            is_problem: false,
        });
        self.first_shown_at = None;
    }

    /// Reports a problem once, here and on stderr.
    pub fn report(&mut self, problem: impl ToString) {
        let text = problem.to_string();
        if !self.reported.contains(&text) {
            inarow_support::note(format_args!("error: {text}"));
            self.reported.push(text.clone());
            self.waiting.push_back(Notice {
                text,
                is_problem: true,
            });
        }
    }

    #[cfg(test)]
    pub fn reported(&self) -> &[String] {
        &self.reported
    }
}

pub fn show(
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut ui: Ui,
) {
    let Notices {
        waiting,
        first_shown_at,
        ..
    } = &mut *notices;
    while let Some(notice) = waiting.front() {
        let reading_time =
            Duration::from_millis(1500 + 45 * notice.text.chars().count().min(LONGEST) as u64);
        if pacing.has_waited(
            *first_shown_at.get_or_insert(time.elapsed()),
            reading_time,
            &time,
        ) {
            waiting.pop_front();
            *first_shown_at = None;
            continue;
        }
        let mut text = ui.label(super::shortened(&notice.text, LONGEST));
        let mut card = El::column(0.0).pad(20.0, 12.0);
        if notice.text.len() > 56 {
            (text, card) = (text.wrapped(520.0).centred(), card.width(563.0));
        }
        let colour = if notice.is_problem {
            ui.palette.bad
        } else {
            ui.palette.muted
        };
        let card = ui.panel(card).border(1.5, colour).with(text);
        let strip = El::column(0.0).centred().at(ui.canvas.body()).pad(0.0, 8.0);
        ui.add(
            Layer::Notice,
            strip
                .node(|node| node.justify_content = JustifyContent::End)
                .with(card),
        );
        return;
    }
}
