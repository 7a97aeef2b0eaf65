//! The study board's screen.

use bevy::prelude::*;
use inarow_engine::Side;

use super::document::Study;
use super::keeping::study_name;
use super::lines::LiveLines;
use super::move_list::{MoveList, duration};
use super::panel::panels;
use super::playback::Playback;
use super::prompts::prompts;
use super::sides::SideNames;
use super::verdicts::Verdicts;
use super::{Marking, Pane, STUDY, summary};
use crate::core::{FrameSet, Phrase, phrase};
use crate::game::{ActiveGame, wording};
use crate::hud::Hud;
use crate::series::Participant;
use crate::ui::{El, Page, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(STUDY)).in_set(FrameSet::DrawPage),
    );
}

/// What the parts of the page are drawn from.
pub(super) struct View<'a, 'w, 's> {
    pub study: &'a Study,
    pub active: &'a ActiveGame,
    pub pane: Pane,
    pub is_marking: bool,
    pub playback: Option<Playback>,
    pub verdicts: Option<&'a Verdicts>,
    pub lines: &'a LiveLines,
    /// By side.
    pub names: [Phrase; 2],
    pub hud: &'a Hud<'w, 's>,
}

impl View<'_, '_, '_> {
    /// A frame round the pane that has the arrows.
    pub fn edge_of(&self, pane: Pane, ui: &Ui) -> Option<El> {
        let edge = El::empty()
            .radius(11.0)
            .border(2.0, ui.palette.accent)
            .node(|node| {
                node.position_type = PositionType::Absolute;
                [node.left, node.right, node.top, node.bottom] =
                    [px(if pane == Pane::Summary { -13 } else { -4 }); 4];
            });
        (self.pane == pane && !ui.device().is_pointer()).then_some(edge)
    }
}

type Open<'a> = (
    &'a Study,
    &'a ActiveGame,
    &'a Pane,
    Has<Marking>,
    Option<&'a Playback>,
    Option<&'a Verdicts>,
);

fn page(
    open: Single<Open>,
    mut list: Single<&mut MoveList>,
    lines: Res<LiveLines>,
    hud: Hud,
    mut ui: Ui,
) {
    let (study, active, &pane, is_marking, playback, verdicts) = *open;
    let sides = SideNames::of(&hud.style, &ui.palette);
    let name = |side| ui.shortened(&sides.player(study.opened(), side), 170.0);
    let view = View {
        study,
        active,
        pane,
        is_marking,
        playback: playback.copied(),
        verdicts,
        lines: &lines,
        names: Side::BOTH.map(name),
        hud: &hud,
    };
    let (title, detail) = heading(&view, &ui);
    let content = hud
        .headline(title, detail, &ui)
        .with_all(panels(&view, &mut list, &ui));
    let prompts = prompts(&view, &list, &ui);
    ui.show(Page::new(content, prompts));
}

fn heading(view: &View, ui: &Ui) -> (Phrase, Phrase) {
    let (study, hud) = (view.study, view.hud);
    let write = |mv| wording::move_name(study.position().variant(), mv);
    let name = ui.shortened(&study_name(study.opened()), 300.0);
    let last = study.line().steps().last();
    let judged = view
        .verdicts
        .and_then(|verdicts| verdicts.judgement(study.at()));
    let shown_line = match view.playback {
        Some(Playback::Line(index)) => view
            .lines
            .found
            .lines
            .get(index)
            .map(|line| phrase!("played-line", played = write(line.moves[0]))),
        Some(Playback::Played) => last.map(|step| phrase!("played-line", played = write(step.mv))),
        Some(Playback::Better) => judged
            .and_then(|it| it.better)
            .map(|(mv, _)| phrase!("better-line", better = write(mv))),
        None => None,
    };
    if let Some(title) = shown_line {
        return (title, phrase!("line-explained"));
    } else if view.is_marking {
        return (phrase!("mark-cells"), phrase!("marking-explained"));
    } else if view.active.pending.is_some() {
        return (
            hud.instruction(view.active),
            hud.legend().unwrap_or_default(),
        );
    }
    let time = study
        .annotation()
        .time
        .map(|time| phrase!("took-time", time = duration(time)));
    let game = if study.is_at_games_end() {
        study.opened().game()
    } else {
        study.line()
    };
    if let Some((title, cause)) = wording::result(game, &view.names, [false; 2]) {
        return (title, Phrase::list([cause].into_iter().chain(time)));
    }
    let reviewed = view
        .verdicts
        .and_then(|verdicts| Some(summary::headline(verdicts, verdicts.index_of(study.at())?)));
    let (title, state) = match reviewed.zip(last) {
        Some((verdict, step)) => {
            let (mover, played) = (view.names[step.mover().index()].clone(), write(step.mv));
            // The name of a side's stones suits no verb.
            let title = match Participant::in_record(study.opened(), step.mover()).is_unnamed() {
                true => Phrase::list([mover, played]),
                false => phrase!("review-move", name = mover, played = played),
            };
            (title, verdict)
        }
        None => {
            let has_two_moves = study.position().variant().moves_per_turn() > 1;
            let which = has_two_moves.then(|| hud.instruction(view.active));
            (
                name,
                Phrase::list(
                    [SideNames::of(&hud.style, &ui.palette).to_move(study.position().to_move())]
                        .into_iter()
                        .chain(which),
                ),
            )
        }
    };
    (
        title,
        hud.remark()
            .or(hud.legend())
            .unwrap_or(Phrase::list([state].into_iter().chain(time))),
    )
}
