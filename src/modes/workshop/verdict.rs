//! Whether the draft is any good, worked out on another thread while it is edited.

use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::Limits;
use inarow_coach::assess::{Assessment, Balance, Estimate, Strategy, Verdict, assess};
use inarow_engine::{Side, Variant};

use super::fairer::FAIRER;
use super::{Draft, EDITOR};
use crate::core::{FrameSet, Job, Pacing, Phrase, Waker, phrase};
use crate::game::wording;
use crate::ui::{El, Ui};

/// So that a run of quick edits starts one search.
const SETTLING_TIME: Duration = Duration::from_millis(250);
const SEARCH_TIME: Duration = Duration::from_secs(30);
const BAR_WIDTH: f32 = 56.0;
const FIGURE_WIDTH: f32 = 118.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_draft
            .run_if(in_state(EDITOR).or_else(in_state(FAIRER)))
            .in_set(FrameSet::React),
    );
}

#[derive(Component, Default)]
pub(super) struct Assessing {
    /// The draft without its name and look, which change no verdict.
    rules: Option<Variant>,
    changed_at: Duration,
    /// It reports `None` at its end.
    job: Option<Job<Option<Assessment>>>,
    latest: Assessment,
    is_finished: bool,
}

impl Assessing {
    pub(super) fn latest(&self) -> &Assessment {
        &self.latest
    }
}

fn follow_draft(
    open: Single<(Ref<Draft>, &mut Assessing)>,
    (waker, time): (Res<Waker>, Res<Time<Real>>),
    mut pacing: ResMut<Pacing>,
) {
    let (draft, mut assessing) = open.into_inner();
    if draft.is_changed() {
        let mut design = draft.design.clone();
        design.name = "-".into();
        design.look = None;
        let rules = design.variant().ok();
        if rules != assessing.rules {
            *assessing = Assessing {
                rules,
                changed_at: time.elapsed(),
                ..default()
            };
        }
    }
    if let (Some(rules), None) = (assessing.rules, &assessing.job)
        && pacing.has_waited(assessing.changed_at, SETTLING_TIME, &time)
    {
        assessing.job = Some(Job::start(&waker, move |stop, report| {
            report(Some(assess(
                rules,
                Limits::time(SEARCH_TIME),
                stop,
                |found| report(Some(found.clone())),
            )));
            report(None);
        }));
    }
    for found in assessing.job.as_ref().map(Job::results).unwrap_or_default() {
        match found {
            Some(assessment) => assessing.latest = assessment,
            None => assessing.is_finished = true,
        }
    }
}

fn balance(balance: Balance) -> Phrase {
    match balance {
        Balance::Even => phrase!("balance-even"),
        Balance::Favours { side, percent } => {
            phrase!("balance-favours", percent = percent).in_case("side", side)
        }
        Balance::Drawn { percent } => phrase!("balance-drawn", percent = percent),
    }
}

pub(super) fn colour(verdict: Option<Verdict>, ui: &Ui) -> Color {
    match verdict {
        Some(
            Verdict::Fair
            | Verdict::Differs {
                experts: Balance::Even,
                ..
            },
        ) => ui.palette.good,
        _ => ui.palette.text,
    }
}

pub(super) fn sentence(verdict: Verdict) -> Phrase {
    let of_side = |message: Phrase, side: Side| message.in_case("side", side);
    match verdict {
        Verdict::ForcedWin { winner, moves } => {
            wording::with_distance(of_side(phrase!("judged-forced-win"), winner), moves)
        }
        Verdict::ForcedDraw | Verdict::CannotLose(Strategy::Pairing) => {
            phrase!("judged-forced-draw")
        }
        Verdict::CannotLose(Strategy::Copying(side)) => of_side(phrase!("judged-copying"), side),
        Verdict::CannotLose(Strategy::FollowingUp(side)) => {
            of_side(phrase!("judged-following-up"), side)
        }
        Verdict::Differs { beginners, experts } => phrase!(
            "judged-differs",
            beginners = balance(beginners),
            experts = balance(experts)
        ),
        Verdict::NearlyAlwaysDrawn => phrase!("judged-nearly-always-drawn"),
        Verdict::OftenDrawn => phrase!("judged-often-drawn"),
        Verdict::Favours(side) => of_side(phrase!("judged-favours"), side),
        Verdict::FairButLucky => phrase!("judged-lucky"),
        Verdict::Fair => phrase!("judged-fair"),
        Verdict::Unclear => phrase!("judged-unclear"),
    }
}

/// A share, with its 95% interval as a bar round it.
fn share(label: Phrase, Estimate { value, low, high }: Estimate, width: f32, ui: &Ui) -> El {
    let palette = &ui.palette;
    let at = |share: f32| vec2(share.clamp(0.0, 1.0) * BAR_WIDTH, 8.0);
    let bar = El::empty().size(BAR_WIDTH, 16.0).with_all([
        El::line(at(0.0), at(1.0), 2.0, palette.line),
        El::line(at(low), at(high), 6.0, palette.accent.with_alpha(0.5)),
        El::line(
            at(value) - Vec2::Y * 5.0,
            at(value) + Vec2::Y * 5.0,
            2.0,
            palette.text,
        ),
    ]);
    let percent = |share: f32| (100.0 * share).round() as usize;
    let figure = phrase!(
        "share-with-range",
        value = percent(value),
        low = percent(low),
        high = percent(high)
    );
    El::row(8.0)
        .with(
            El::text(label, 14.0, palette.muted)
                .fit(width - BAR_WIDTH - FIGURE_WIDTH - 16.0)
                .grow(),
        )
        .with(bar)
        .with(
            El::text(figure, 14.0, palette.text)
                .fit(FIGURE_WIDTH)
                .width(FIGURE_WIDTH),
        )
}

pub(super) fn panel(draft: &Draft, assessing: &Assessing, width: f32, ui: &Ui) -> El {
    let (palette, inner, found) = (&ui.palette, width - 31.0, &assessing.latest);
    let frame = ui.panel(El::column(3.0).size(width, 186.0).pad(14.0, 12.0));
    let cells = match &draft.game {
        Ok(game) => game.cell_count(),
        Err(error) => {
            return frame
                .with(El::text(wording::design_error(error), 16.0, palette.bad).wrapped(inner));
        }
    };
    let note = |text| El::text(text, 14.0, palette.muted).fit(inner);
    let games = (found.self_play.strongest()).filter(|_| found.solution.is_none());
    let figures = games.iter().flat_map(|games| {
        let plies = games.plies(cells);
        [
            share(
                phrase!("starter-scores"),
                games.first_player_score(),
                inner,
                ui,
            ),
            share(phrase!("drawn-games"), games.draws(), inner, ui),
            share(
                phrase!("stronger-scores"),
                found.self_play.stronger_score,
                inner,
                ui,
            ),
            note(phrase!(
                "game-length",
                moves = plies.value.round() as usize,
                error = ((plies.high - plies.low) / 2.0).ceil() as usize,
                games = games.count() as usize
            )),
        ]
    });
    let progress = match (found.solution, found.strategy) {
        (_, Some(Strategy::Pairing)) => phrase!("proved-by-pairing"),
        (Some(_), _) => phrase!("proved"),
        (None, _) if !assessing.is_finished => phrase!("still-assessing"),
        (None, _) => phrase!("no-win-within", moves = found.no_win_within),
    };
    let verdict = found.verdict.map_or(phrase!("assessing"), sentence);
    frame
        .with(
            El::text(verdict, 16.0, colour(found.verdict, ui))
                .bold()
                .wrapped(inner)
                .lines(2),
        )
        .with_all(found.verdict.map(|_| note(progress)))
        .with_all(figures)
}
