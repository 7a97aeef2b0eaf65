//! Near changes to the draft, each with its verdict.

use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::assess::{Change, Remedies, Remedy, Verdict, make_fairer};
use inarow_engine::Variant;

use super::Edit;
use super::verdict::{self, Assessing};
use crate::core::{FrameSet, Job, Navigate, Notices, OpenScreen, Phrase, Screen, Waker, phrase};
use crate::ui::{ChangeSettings, El, Page, Prompt, Ui, WidgetId};

/// Its data is a [`Search`].
pub(super) const FAIRER: Screen = Screen("fairer");
const SEARCH_TIME: Duration = Duration::from_secs(42);
const WIDTH: f32 = 560.0;
const ROW_HEIGHT: f32 = 50.0;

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
struct Choose(Change, Phrase);

#[derive(Component)]
struct Search {
    job: Job<Remedies>,
    found: Remedies,
    /// As they came, since a row must not move from under the pointer.
    rows: Vec<Remedy>,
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
            rows: Vec::new(),
        },
    );
}

fn take_results(mut search: Single<&mut Search>, assessing: Single<&Assessing>, mut ui: Ui) {
    if let Some(latest) = search.job.results().pop() {
        // The focus follows the fairest, until the player moves it.
        let fairest = |found: &Remedies| {
            let fairest = found.fairest(assessing.latest()).or(found.tried.first())?;
            Some(WidgetId::from(name(fairest).0))
        };
        if let Some(id) = fairest(&latest)
            && ui.focused() == fairest(&search.found).as_ref()
        {
            ui.focus_on(id);
        }
        let is_new = |remedy: &&Remedy| search.rows.iter().all(|row| row.change != remedy.change);
        let new = Vec::from_iter(latest.tried.iter().filter(is_new).cloned());
        search.rows.extend(new);
        search.found = latest;
    }
}

fn choose(chosen: On<Choose>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let change = chosen.0;
    commands.trigger(Edit::new(move |draft| change.apply(&mut draft.design)));
    if change == Change::SwapRule {
        commands.trigger(ChangeSettings::new(|settings| settings.swap_rule = true));
        notices.tell(phrase!("swap-rule-on"));
    } else {
        notices.tell(phrase!("fairer-changed", change = &chosen.1));
    }
    commands.trigger(Navigate::Close(FAIRER));
}

/// Its row's id, and its words.
fn name(remedy: &Remedy) -> (String, Phrase) {
    match remedy.change {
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
    }
}

fn row(remedy: &Remedy, remark: Option<Phrase>, ui: &Ui) -> El {
    let (id, change) = name(remedy);
    let found = remedy.assessment.verdict;
    let label = Phrase::list([change.clone()].into_iter().chain(remark));
    let lines = El::column(1.0).with_all([
        ui.label(label).bold().fit(WIDTH - 40.0),
        El::text(
            verdict::sentence(found.unwrap_or(Verdict::Unclear)),
            14.0,
            verdict::colour(found, ui),
        )
        .fit(WIDTH - 40.0),
    ]);
    ui.list_row(id, lines, Choose(remedy.change, change))
        .height(ROW_HEIGHT)
}

fn page(search: Single<&Search>, assessing: Single<&Assessing>, mut ui: Ui) {
    let Remedies { tried, untried } = &search.found;
    let count = (tried.len() + untried).max(1);
    let status: Phrase = match (tried.len(), untried) {
        (1.., 0) => phrase!("fairer-choose"),
        _ => phrase!("fairer-trying"),
    };
    let now = assessing.latest();
    let fairest = search.found.fairest(now);
    let remark = |remedy: &Remedy| match remedy.is_fairer_than(now) {
        true => (fairest?.change == remedy.change).then(|| phrase!("fairer-best")),
        false => Some(phrase!("fairer-no-better")),
    };
    let rows = search
        .rows
        .iter()
        .map(|remedy| row(remedy, remark(remedy), &ui));
    let now = verdict::sentence(now.verdict.unwrap_or(Verdict::Unclear));
    let content = El::column(8.0).width(WIDTH).with_all([
        ui.title(phrase!("make-it-fairer")),
        ui.small(phrase!("fairer-now", verdict = now)).fit(WIDTH),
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
