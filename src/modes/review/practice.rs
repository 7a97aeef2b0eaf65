//! "Try from here": a game against the computer that is neither saved nor counted, and that returns
//! to the review.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use inarow_ai::{Computer, Level, Limits};
use inarow_engine::{Action as GameAction, Move, Seat, Side};
use inarow_players::Who;

use super::Reviewing;
use super::why::ShowWhy;
use crate::aids::{Aid, AskForHint, ShowAid};
use crate::animation::Timeline;
use crate::board::SidePanels;
use crate::core::{FrameSet, Job, Navigate, OpenScreen, Phrase, Screen, Waker, phrase};
use crate::game::{ActiveGame, BoardScreens, MoveRequested, RulesCheck, Undo, wording};
use crate::hud::{Card, Hud};
use crate::series::Participant;
use crate::settings::Action;
use crate::ui::{Page, Prompt, Ui};

const PRACTICE: Screen = Screen("practice");

pub fn plugin(app: &mut App) {
    let systems = (
        play_reply.before(RulesCheck).in_set(FrameSet::Rules),
        search_for_reply.in_set(FrameSet::React),
        page.in_set(FrameSet::DrawPage),
    );
    app.add_observer(begin)
        .add_observer(wake_game_beneath)
        .add_systems(Update, systems.run_if(in_state(PRACTICE)));
}

#[derive(Event, Clone)]
pub(super) struct TryFromHere;

#[derive(Component)]
struct Practice {
    /// The reviewed game's, or else the strongest.
    level: Level,
    /// With the revision that it was asked at.
    reply: Option<(u64, Job<Move>)>,
    /// The game that the review was opened from, which is disabled meanwhile.
    beneath: Option<Entity>,
}

impl Practice {
    /// The search for a reply to the game as it stands.
    fn search_at(&self, active: &ActiveGame) -> Option<&Job<Move>> {
        let (revision, job) = self.reply.as_ref()?;
        (*revision == active.revision()).then_some(job)
    }
}

fn begin(
    _: On<TryFromHere>,
    reviewing: Single<&Reviewing>,
    beneath: Option<Single<Entity, With<ActiveGame>>>,
    mut commands: Commands,
) {
    let levels = Side::BOTH.map(
        |side| match Participant::in_record(&reviewing.record, side).who {
            Who::Level(level) => Some(level),
            _ => None,
        },
    );
    let practice = Practice {
        level: levels[0].or(levels[1]).unwrap_or(Level::MAX),
        reply: None,
        beneath: beneath.map(|entity| *entity),
    };
    if let Some(entity) = practice.beneath {
        commands.entity(entity).insert(Disabled);
    }
    commands.trigger(ShowWhy(false));
    let screens = BoardScreens {
        playing: PRACTICE,
        dialogs: &[],
        panels: SidePanels::Cards,
        allows_aids: true,
    };
    commands.open_screen(
        PRACTICE,
        (
            practice,
            ActiveGame::exercise(reviewing.snapshot().position()),
            screens,
        ),
    );
}

fn wake_game_beneath(_: On<Remove, Practice>, practice: Single<&Practice>, mut commands: Commands) {
    if let Some(entity) = practice.beneath {
        commands.entity(entity).try_remove::<Disabled>();
    }
}

fn search_for_reply(open: Single<(&mut Practice, &ActiveGame)>, waker: Res<Waker>) {
    let (mut practice, active) = open.into_inner();
    if active.awaits_local_player() || active.game().outcome().is_some() {
        practice.reply = None;
    } else if practice.search_at(active).is_none() {
        let (position, level) = (active.game().position(), practice.level);
        let job = Job::start(&waker, move |stop, report| {
            Computer::new(position.variant(), level, fastrand::u64(..))
                .choose(&position, Limits::NONE, stop)
                .map(report);
        });
        practice.reply = Some((active.revision(), job));
    }
}

fn play_reply(
    open: Single<(&Practice, &ActiveGame)>,
    timeline: Res<Timeline>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let (practice, active) = *open;
    if !timeline.is_moving()
        && let Some(mv) = practice.search_at(active).and_then(Job::next)
    {
        requests.write(MoveRequested(GameAction::Move(mv)));
    }
}

fn page(open: Single<(&Practice, &ActiveGame)>, hud: Hud, mut ui: Ui) {
    let (practice, active) = *open;
    let (game, is_local) = (active.game(), active.local_seats());
    let names = is_local.map(|is_local| {
        if is_local {
            Phrase::verbatim(&ui.settings.first_name)
        } else {
            phrase!("computer")
        }
    });
    let has_ended = game.outcome().is_some() && hud.shown.has_ended();
    let heading = match wording::result(game, &names, is_local) {
        Some(result) if has_ended => result,
        Some(_) => default(),
        None if hud.takes_moves() => (
            hud.instruction(active),
            hud.legend().unwrap_or(phrase!("practice-explained")),
        ),
        None => (
            phrase!("thinking", name = phrase!("computer")),
            phrase!("practice-explained"),
        ),
    };
    let (title, detail) = hud.aside(active).unwrap_or(heading);
    let own = if is_local[0] {
        Seat::First
    } else {
        Seat::Second
    };
    let cards = [
        (own, Phrase::EMPTY),
        (own.other(), phrase!("level", level = practice.level.get())),
    ];
    let cards = cards.map(|(seat, detail)| {
        Card::new(names[seat.index()].clone(), detail, game, seat, has_ended)
    });
    let is_plain = active.pending.is_none();
    let overlay = |aid: Aid| Prompt::hidden(aid.action(), ShowAid(aid, !aid.is_on(&ui.settings)));
    let mut prompts = hud.move_prompts(active);
    prompts.extend([
        hud.hint_prompt(AskForHint)
            .shown_if(is_plain)
            .enabled_if(hud.takes_moves()),
        Prompt::new(Action::Undo, phrase!("undo"), Undo)
            .shown_if(is_plain)
            .enabled_if(active.can_undo() || !is_plain),
        Prompt::new(Action::Back, phrase!("back-to-review"), Navigate::Back)
            .shown_if(is_plain && !active.is_looking_back()),
        overlay(Aid::Analysis),
        overlay(Aid::Threats),
    ]);
    let content = hud
        .headline(title, detail, &ui)
        .with(hud.players(cards, &mut ui));
    ui.show(Page::new(content, prompts));
}
