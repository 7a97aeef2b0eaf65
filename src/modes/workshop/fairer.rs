//! Near changes to the draft, each with its verdict, from the fairest down.

use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::assess::{Change, Remedies, Remedy, Verdict, make_fairer};
use inarow_engine::Variant;

use super::{Edit, verdict};
use crate::core::{FrameSet, Job, Navigate, Notices, OpenScreen, Phrase, Screen, Waker, phrase};
use crate::ui::{ChangeSettings, El, Page, Prompt, Ui};

/// Its data is a [`Search`].
const FAIRER: Screen = Screen("fairer");
const SEARCH_TIME: Duration = Duration::from_secs(42);
const WIDTH: f32 = 560.0;
const ROW_HEIGHT: f32 = 54.0;

pub fn plugin(app: &mut App) {
    let systems = (
        take_results.in_set(FrameSet::React),
        page.in_set(FrameSet::DrawPage),
    );
    app.add_observer(open)
        .add_observer(choose)
        .add_systems(Update, systems.run_if(in_state(FAIRER)));
}

#[derive(Event, Clone)]
pub(super) struct MakeFairer(pub Variant);

#[derive(Event, Clone)]
struct Choose(Change);

#[derive(Component)]
struct Search {
    job: Job<Remedies>,
    found: Remedies,
}

fn open(open: On<MakeFairer>, waker: Res<Waker>, mut commands: Commands) {
    let variant = open.0;
    let job = Job::start(&waker, move |stop, report| {
        make_fairer(variant, SEARCH_TIME, stop, |found| report(found.clone()));
    });
    commands.open_screen(
        FAIRER,
        Search {
            job,
            found: default(),
        },
    );
}

fn take_results(mut search: Single<&mut Search>) {
    if let Some(latest) = search.job.results().pop() {
        search.found = latest;
    }
}

fn choose(chosen: On<Choose>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let change = chosen.0;
    commands.trigger(Edit::new(move |draft| change.apply(&mut draft.design)));
    if change == Change::SwapRule {
        commands.trigger(ChangeSettings::new(|settings| settings.swap_rule = true));
        notices.tell(phrase!("swap-rule-on"));
    }
    commands.trigger(Navigate::Close(FAIRER));
}

fn row(remedy: &Remedy, ui: &Ui) -> El {
    let (id, change) = match remedy.change {
        Change::NeutralStone(cell) => (
            "neutral".to_owned(),
            phrase!("change-neutral", cell = remedy.variant.cell_name(cell)),
        ),
        Change::MovesPerTurn(moves) => ("moves".to_owned(), phrase!("change-moves", moves = moves)),
        Change::Size { rows, columns } => (
            format!("size-{columns}-{rows}"),
            phrase!("change-size", columns = columns, rows = rows),
        ),
        Change::SwapRule => ("swap".to_owned(), phrase!("setting-swap_rule")),
    };
    let found = remedy.assessment.verdict;
    let lines = El::column(1.0).with_all([
        ui.label(change).bold().fit(WIDTH - 40.0),
        El::text(
            verdict::sentence(found.unwrap_or(Verdict::Unclear)),
            14.0,
            verdict::colour(found, ui),
        )
        .fit(WIDTH - 40.0),
    ]);
    ui.list_row(id, lines, Choose(remedy.change))
        .height(ROW_HEIGHT)
}

fn page(search: Single<&Search>, mut ui: Ui) {
    let Remedies { tried, untried } = &search.found;
    let count = (tried.len() + untried).max(1);
    let status: Phrase = match (tried.len(), untried) {
        (1.., 0) => phrase!("fairer-choose"),
        _ => phrase!("fairer-trying"),
    };
    let rows = tried.iter().map(|remedy| row(remedy, &ui));
    let content = El::column(8.0).width(WIDTH).with_all([
        ui.title(phrase!("make-it-fairer")),
        ui.small(status).fit(WIDTH),
        ui.progress_bar(tried.len() as f32 / count as f32, WIDTH),
        El::column(4.0)
            .height(count as f32 * (ROW_HEIGHT + 4.0))
            .with_all(rows),
    ]);
    ui.show(Page::new(
        ui.middle(content),
        Prompt::for_buttons([Prompt::back()]),
    ));
}
