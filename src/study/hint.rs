//! The hint: a move shown on the board, and why in plain words.

use bevy::prelude::*;
use inarow_ai::{Analyser, Limits, Stop};
use inarow_engine::Move;

use super::job::Job;
use crate::Stage;
use crate::animation::Timeline;
use crate::board::{Arena, Cursor};
use crate::command::{Command, Issued};
use crate::game::Table;
use crate::pacing::Waker;
use crate::screens::{Screen, Screens};
use crate::ui::{Layer, Ui};
use crate::variants::Designs;

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(Update, ask.in_set(Stage::Commands))
        .add_systems(Update, follow.in_set(Stage::Follow))
        .add_systems(Update, draw.in_set(Stage::Draw));
}

/// For the position on the table. Lessons and puzzles give their own.
#[derive(Resource, Default)]
pub struct Advice {
    revision: u64,
    job: Option<Job<(Move, String)>>,
    given: Option<(Move, String)>,
}

impl Advice {
    /// Shows whatever move `find` gives, with no reason.
    pub(super) fn showing(
        table: &Table,
        waker: &Waker,
        find: impl FnOnce(&Stop) -> Option<Move> + Send + 'static,
    ) -> Advice {
        let job = Job::start(waker, |stop, report| {
            if let Some(mv) = find(stop) {
                report((mv, "Try the move marked in green".to_owned()));
            }
        });
        Advice::sought(table, job)
    }

    fn sought(table: &Table, job: Job<(Move, String)>) -> Advice {
        Advice {
            revision: table.revision(),
            job: Some(job),
            given: None,
        }
    }

    pub fn words(&self) -> Option<String> {
        match &self.given {
            Some((_, words)) => Some(words.clone()),
            None => self
                .job
                .as_ref()
                .map(|_| "Looking for the best move".to_owned()),
        }
    }
}

fn ask(
    issued: Res<Issued>,
    screens: Res<Screens>,
    table: Res<Table>,
    waker: Res<Waker>,
    mut advice: ResMut<Advice>,
) {
    if issued.command != Some(Command::Hint)
        || screens.top() != Screen::Play
        || !table.is_open()
        || advice.job.is_some()
    {
        return;
    }
    let position = table.game().position();
    let job = Job::start(&waker, move |stop, report| {
        if let Some(hint) = Analyser::new(position.variant()).hint(&position, Limits::NONE, stop) {
            report((hint.mv, format!("Hint: {hint}")));
        }
    });
    *advice = Advice::sought(&table, job);
}

fn follow(table: Res<Table>, mut advice: ResMut<Advice>, mut cursor: ResMut<Cursor>) {
    if advice.revision != table.revision() {
        *advice = Advice::default();
    }
    if let Some((mv, words)) = advice.job.as_ref().and_then(|job| job.results().pop()) {
        cursor.cell = Some(mv.cell());
        advice.given = Some((mv, words));
    }
}

fn draw(
    advice: Res<Advice>,
    (screens, table, timeline): (Res<Screens>, Res<Table>, Res<Timeline>),
    (arena, designs): (Res<Arena>, Res<Designs>),
    mut ui: Ui,
) {
    if let Some((mv, _)) = advice
        .given
        .as_ref()
        .filter(|_| screens.top().takes_moves() && !timeline.is_turning())
    {
        ui.add(
            Layer::Marks,
            arena.pointing_out(designs.get(table.game().variant()), *mv, ui.palette.good),
        );
    }
}
