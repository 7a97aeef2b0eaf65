//! The overlays: the value of every move, and the threats.

use std::time::Duration;

use bevy::prelude::*;
use inarow_ai::{Analyser, Analysis, Limits};
use inarow_engine::Position;

use super::badges::{threat_marks, value_marks};
use super::job::Job;
use crate::Stage;
use crate::animation::Timeline;
use crate::board::{Arena, Shown, Wanted};
use crate::command::{Command, Issued};
use crate::game::Table;
use crate::pacing::Waker;
use crate::screens::{Screen, Screens};
use crate::ui::{El, Layer, Ui};
use crate::variants::Designs;

/// After this the search rests, so that a window left open does not keep a core busy.
const SEARCH_TIME: Duration = Duration::from_secs(30);

pub fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .init_resource::<Search>()
        .add_systems(Update, toggle.in_set(Stage::Commands))
        .add_systems(Update, search.in_set(Stage::Mirror))
        .add_systems(Update, draw.in_set(Stage::Draw));
}

#[derive(Resource, Default)]
pub struct Aids {
    pub analysis: bool,
    pub threats: bool,
}

impl Aids {
    pub fn legend(&self) -> Option<&'static str> {
        match (self.analysis, self.threats) {
            // A panel breaks the line there, and a headline shows a space.
            (true, _) => Some("▲ wins in   ▼ loses in   ■ draws  \n+2 an estimate"),
            (false, true) => Some("! marks a move that would win for that side"),
            (false, false) => None,
        }
    }
}

#[derive(Resource, Default)]
struct Search {
    /// The position that the overlays are for, if they may be shown.
    position: Option<Position>,
    job: Option<Job<Analysis>>,
    found: Option<Analysis>,
}

fn toggle(issued: Res<Issued>, mut aids: ResMut<Aids>, mut screens: ResMut<Screens>) {
    match issued.command {
        Some(Command::Analysis) => aids.analysis ^= true,
        Some(Command::Threats) => aids.threats ^= true,
        _ => return,
    }
    if screens.top() == Screen::Pause {
        screens.close();
    }
}

fn search(
    (aids, screens, table): (Res<Aids>, Res<Screens>, Res<Table>),
    (wanted, waker): (Res<Wanted>, Res<Waker>),
    mut search: ResMut<Search>,
) {
    let is_allowed =
        screens.top() == Screen::Review || (screens.top() == Screen::Play && table.is_open());
    let position = wanted
        .0
        .as_ref()
        .map(|scene| scene.position())
        .filter(|position| is_allowed && !position.status().is_over());
    if search.position != position || !aids.analysis {
        *search = Search {
            position,
            ..default()
        };
    }
    match (&search.job, position) {
        (Some(job), _) => search.found = job.results().pop().or_else(|| search.found.clone()),
        (None, Some(position)) if aids.analysis => {
            search.job = Some(Job::start(&waker, move |stop, report| {
                let mut analyser = Analyser::new(position.variant());
                report(
                    analyser.analyse(&position, Limits::time(SEARCH_TIME), stop, |found| {
                        report(found.clone())
                    }),
                );
            }));
        }
        _ => {}
    }
}

fn draw(
    (aids, search): (Res<Aids>, Res<Search>),
    (shown, timeline): (Res<Shown>, Res<Timeline>),
    (arena, designs): (Res<Arena>, Res<Designs>),
    mut ui: Ui,
) {
    let Some((scene, position)) = shown.0.as_ref().zip(search.position) else {
        return;
    };
    if scene.position() != position || timeline.is_turning() {
        return;
    }
    let mut marks = El::sheet();
    if let Some(analysis) = &search.found {
        marks = marks.with_all(value_marks(analysis, &position, scene.pending, &arena, &ui));
    }
    if aids.threats {
        marks = marks.with_all(threat_marks(
            &position,
            designs.get(position.variant()),
            &arena,
            &ui,
        ));
    }
    ui.add(Layer::Marks, marks);
}
