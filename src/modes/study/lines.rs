//! Searches the position on the board for its best lines, on another thread.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::{Analyser, BestLines};
use inarow_engine::Position;
use inarow_support::lock;

use super::STUDY;
use super::document::Study;
use super::moving::FollowStudy;
use super::playback::Playback;
use crate::aids::{SharedProofs, SuppliedAnalysis};
use crate::core::{FrameSet, Job, ScreenStack, Waker};
use crate::game::OnBoard;
use crate::settings::Settings;

pub(super) const LINE_COUNT: usize = 3;
/// After this the search rests, so that a window left open does not keep a core busy.
const SEARCH_TIME: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<LiveLines>()
        .add_observer(|show: On<ShowLines>, mut settings: ResMut<Settings>| {
            settings.show_lines = show.0
        })
        .add_systems(Update, search.after(FollowStudy).in_set(FrameSet::React));
}

#[derive(Event, Clone, Copy)]
pub(super) struct ShowLines(pub bool);

/// It changes only when there is news.
#[derive(Resource, Default)]
pub(super) struct LiveLines {
    /// Of the position on the board. Empty while nothing is searched.
    pub found: BestLines,
    search: Option<(Position, Job<BestLines>)>,
    /// Its tables serve the next position too. A search waits for the one before to stop.
    analyser: Option<Arc<Mutex<Analyser>>>,
}

fn search(
    open: Option<Single<(&Study, Has<Playback>), With<OnBoard>>>,
    (settings, stack): (Res<Settings>, Res<State<ScreenStack>>),
    (waker, proofs): (Res<Waker>, Res<SharedProofs>),
    mut live: ResMut<LiveLines>,
    mut supplied: ResMut<SuppliedAnalysis>,
) {
    let position = open.as_ref().map(|open| open.0.position());
    let wanted = position.filter(|position| settings.show_lines && !position.status().is_over());
    if live.search.as_ref().map(|search| search.0) != wanted {
        live.found = BestLines::default();
        live.search = wanted.map(|position| {
            let fresh = || Arc::new(Mutex::new(Analyser::sharing(position.variant(), &proofs.0)));
            let analyser = live.analyser.get_or_insert_with(fresh).clone();
            let job = Job::start(&waker, move |stop, report| {
                lock(&analyser).best_lines(&position, LINE_COUNT, SEARCH_TIME, stop, |found| {
                    report(found.clone())
                });
            });
            (position, job)
        });
    }
    if live.analyser.is_some() && !stack.contains(STUDY) {
        live.analyser = None;
    }
    // Lines that are being played out stay as they are.
    let takes_news = open.is_some_and(|open| !open.1);
    let news = live
        .search
        .as_ref()
        .filter(|_| takes_news)
        .and_then(|search| search.1.results().pop());
    if let Some(found) = news {
        live.found = found;
    }
    if live.is_changed() {
        supplied.0 = wanted.map(|position| (position, live.found.analysis.clone()));
    }
}
