//! "Play on": a game from the position on the board against a level or a rival. It counts for
//! nothing, and its moves come back to the study as a branch.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use inarow_coach::{Level, Rival};
use inarow_engine::{Game, Move, Seat, Side};
use inarow_players::{Player, Settings as PlayerSettings, Who};

use super::OPPONENTS;
use super::document::Study;
use super::keeping::{StudyFile, StudyWriter};
use super::moving::Play;
use super::panel::chosen_if;
use super::sides::SideNames;
use crate::aids::{Aid, AskForHint, Overlays, ToggleOverlay};
use crate::animation::Timeline;
use crate::board::{BoardStyle, SidePanels};
use crate::core::{FrameSet, Navigate, OpenScreen, Phrase, Screen, Waker, phrase};
use crate::game::{ActiveGame, BoardScreens, CoversGame, MoveRequested, RulesCheck, Undo, wording};
use crate::hud::{Card, Hud, Portrait};
use crate::series::Participant;
use crate::settings::Action;
use crate::storage::Progress;
use crate::ui::{CloseThen, El, Page, Prompt, Ui, side_by_side};

const PRACTICE: Screen = Screen("practice");

pub fn plugin(app: &mut App) {
    let systems = (
        play_reply.before(RulesCheck).in_set(FrameSet::Rules),
        (ask_for_reply, save).in_set(FrameSet::React),
        page.in_set(FrameSet::DrawPage),
    );
    app.add_observer(begin)
        .add_observer(bring_moves_back)
        .add_systems(Update, systems.run_if(in_state(PRACTICE)))
        .add_systems(
            Update,
            opponents_page
                .run_if(in_state(OPPONENTS))
                .in_set(FrameSet::DrawPage),
        );
}

#[derive(Event, Clone)]
struct PlayOn {
    against: Who,
    side: Side,
}

#[derive(Event, Clone)]
struct Leave;

#[derive(Component)]
struct Practice {
    opponent: Participant,
    player: Player,
    /// The game's revision when the opponent was last asked.
    asked_at: u64,
    /// The moves that the study's file has.
    saved: Vec<Move>,
}

fn opponents_page(
    study: Single<&Study>,
    style: Single<&BoardStyle>,
    progress: Res<Progress>,
    mut ui: Ui,
) {
    let position = study.position();
    let mut sides = [position.to_move(), position.to_move().other()];
    let names = SideNames::of(&style, &ui.palette);
    let (tab, tabs) = ui.tabs(&sides.map(|side| names.playing_with(side)));
    sides.rotate_left(tab);
    let played = Side::BOTH.map(|side| Participant::in_record(study.opened(), side).who);
    let button = |against: Who| {
        let (id, name) = (
            against.to_string(),
            Participant::program(against.clone()).title(),
        );
        let was_opponent = played.contains(&against);
        let play = CloseThen::new(
            OPPONENTS,
            PlayOn {
                against,
                side: sides[0],
            },
        );
        chosen_if(was_opponent, ui.button(name, play).id(id), &ui)
    };
    let levels = Vec::from_iter(Level::all().map(Who::Level));
    // The career brings them on one at a time.
    let (cast, player) = (Rival::cast(position.variant()), progress.player());
    let last_passed = cast.iter().rposition(|rival| player.has_passed(rival.id()));
    let met = last_passed.map_or(1, |place| place + 2);
    let rivals = cast.iter().copied().map(Who::Rival).enumerate();
    let rivals = Vec::from_iter(
        rivals
            .filter(|(place, who)| *place < met || played.contains(who))
            .map(|(_, who)| who),
    );
    let rows = |all: &[Who]| {
        let rows = all
            .chunks(4)
            .map(|row| side_by_side(row.iter().cloned().map(&button)));
        El::column(6.0).with_all(rows)
    };
    let content = vec![
        ui.title(phrase!("play-on")),
        tabs,
        rows(&levels),
        El::empty().height(2.0),
        rows(&rivals),
        ui.small(phrase!("practice-explained"))
            .wrapped(440.0)
            .centred(),
    ];
    let usual = played
        .into_iter()
        .find(|who| levels.contains(who) || rivals.contains(who));
    let first = usual.unwrap_or(Who::Level(Level::MAX)).to_string();
    ui.show(
        ui.dialog(content, Prompt::for_buttons([Prompt::back()]))
            .starting_on(first),
    );
}

fn begin(
    play: On<PlayOn>,
    open: Single<(&Study, &Overlays)>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let (position, overlays) = (open.0.position(), *open.1);
    let settings = PlayerSettings {
        seed: fastrand::u64(..),
        ..default()
    };
    let Some(player) = Player::start(&play.against, position.variant(), settings, waker.0.clone())
    else {
        return;
    };
    let practice = Practice {
        opponent: Participant::program(play.against.clone()),
        player,
        asked_at: 0,
        saved: Vec::new(),
    };
    let screens = BoardScreens {
        playing: PRACTICE,
        dialogs: &[],
        panels: SidePanels::Cards,
        allows_aids: true,
    };
    let active = ActiveGame::new(
        Game::from_position(position),
        Side::BOTH.map(|side| side == play.side),
    );
    commands.open_screen(
        PRACTICE,
        (practice, active, screens, overlays, CoversGame::default()),
    );
}

fn bring_moves_back(
    _: On<Leave>,
    open: Single<(Entity, &ActiveGame), With<Practice>>,
    mut commands: Commands,
) {
    let (entity, active) = *open;
    // The study is disabled for as long as it is covered.
    commands.entity(entity).despawn();
    commands.trigger(Navigate::Close(PRACTICE));
    commands.trigger(Play(moves_of(active)));
}

fn moves_of(active: &ActiveGame) -> Vec<Move> {
    active.game().steps().iter().map(|step| step.mv).collect()
}

/// The study itself waits until the game is left, so that a move taken back leaves no branch.
fn save(
    open: Single<(&mut Practice, &ActiveGame)>,
    covered: Single<(&Study, &mut StudyFile), Allow<Disabled>>,
    writer: StudyWriter,
) {
    let ((mut practice, active), (study, mut file)) = (open.into_inner(), covered.into_inner());
    let moves = moves_of(active);
    if moves != practice.saved {
        // A study that is full says so when the game is left.
        if let Ok(record) = study.record_after(&moves) {
            writer.write(&mut file, record);
        }
        practice.saved = moves;
    }
}

fn ask_for_reply(open: Single<(&mut Practice, &ActiveGame)>) {
    let (mut practice, active) = open.into_inner();
    if std::mem::replace(&mut practice.asked_at, active.revision()) != active.revision() {
        practice.player.cancel();
        if !active.awaits_local_player() && active.game().outcome().is_none() {
            practice.player.request(active.game());
        }
    }
}

fn play_reply(
    open: Single<(&mut Practice, &ActiveGame)>,
    timeline: Res<Timeline>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let (mut practice, active) = open.into_inner();
    if practice.asked_at == active.revision()
        && !timeline.is_moving()
        && let Some(Ok(action)) = practice.player.poll()
    {
        requests.write(MoveRequested(action));
    }
}

fn page(open: Single<(&Practice, &ActiveGame)>, progress: Res<Progress>, hud: Hud, mut ui: Ui) {
    let (practice, active) = *open;
    let (game, is_local) = (active.game(), active.local_seats());
    let names = is_local.map(|is_local| match is_local {
        true => Phrase::verbatim(&progress.player().name),
        false => practice.opponent.title(),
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
            phrase!("thinking", name = practice.opponent.title()),
            phrase!("practice-explained"),
        ),
    };
    let (title, detail) = hud.aside(active).unwrap_or(heading);
    let own = Seat::BOTH[usize::from(!is_local[0])];
    let card = |seat: Seat| {
        Card::new(
            names[seat.index()].clone(),
            Phrase::EMPTY,
            game,
            seat,
            has_ended,
        )
    };
    let cards = [
        card(own),
        Card {
            portrait: Portrait::of(&practice.opponent.who),
            ..card(own.other())
        },
    ];
    let is_plain = active.pending.is_none();
    let overlay = |aid: Aid| Prompt::hidden(aid.action(), ToggleOverlay(aid));
    let mut prompts = hud.move_prompts(active);
    prompts.extend([
        hud.hint_prompt(AskForHint)
            .shown_if(is_plain)
            .enabled_if(hud.takes_moves()),
        Prompt::new(Action::Undo, phrase!("undo"), Undo)
            .shown_if(is_plain)
            .enabled_if(active.can_undo() || !is_plain),
        Prompt::new(Action::Back, phrase!("back-to-study"), Leave)
            .shown_if(is_plain && !active.is_looking_back()),
        overlay(Aid::Analysis),
        overlay(Aid::Threats),
    ]);
    let content = hud
        .headline(title, detail, &ui)
        .with(hud.players(cards, &mut ui));
    ui.show(Page::new(content, prompts));
}
