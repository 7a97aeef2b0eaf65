//! The game and its result.

use bevy::prelude::*;
use inarow_engine::{Game, Side};
use inarow_players::Who;

use super::help::{Help, may_get_help, result_stands, toggle};
use super::opponents::Programs;
use super::saving::record;
use super::series::NextGame;
use super::{GAME, PAUSE};
use crate::aids::Aid;
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::game::wording::points;
use crate::game::{ActiveGame, Redo, wording};
use crate::hud::{Card, Hud, Portrait};
use crate::modes::study::OpenStudy;
use crate::series::{Length, MatchResult, Purpose, Series, half_points};
use crate::settings::Action;
use crate::storage::Progress;
use crate::ui::{CopyText, Page, Paste, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(review)
        .add_observer(copy_record)
        .add_systems(
            Update,
            page.run_if(in_state(GAME)).in_set(FrameSet::DrawPage),
        );
}

/// Beside a [`Series`] whose game is over: what is offered in place of the next.
#[derive(Component)]
pub struct AfterMatch(pub Box<dyn Fn() -> Vec<Prompt> + Send + Sync>);

#[derive(Event, Clone)]
struct ReviewGame;

#[derive(Event, Clone)]
pub struct CopyRecord;

type Playing<'w, 's> = Single<'w, 's, (&'static Series, &'static Programs, &'static ActiveGame)>;

fn review(_: On<ReviewGame>, playing: Playing, mut commands: Commands) {
    let (series, programs, active) = *playing;
    commands.trigger(OpenStudy::review(record(series, programs, active.game())));
}

fn copy_record(_: On<CopyRecord>, playing: Playing, mut commands: Commands) {
    let (series, programs, active) = *playing;
    commands.trigger(CopyText {
        text: record(series, programs, active.game()).to_string(),
        done: phrase!("copied-record"),
    });
}

fn page(
    playing: Playing,
    after_match: Option<Single<&AfterMatch>>,
    progress: Res<Progress>,
    hud: Hud,
    mut ui: Ui,
) {
    let (series, programs, active) = *playing;
    let game = active.game();
    let names = Side::BOTH.map(|side| name(series, series.participant_on(side, game)));
    let is_local = Side::BOTH.map(|side| active.local_seats()[game.seat_of(side).index()]);
    let mover = &names[game.position().to_move().index()];
    // Nothing gives the result away before the last move has played out.
    let has_ended = game.outcome().is_some() && (hud.shown.has_ended() || active.is_looking_back());
    let remark = || {
        let turn = (is_local == [true; 2]).then(|| phrase!("turn-of", name = mover));
        wording::swap_remark(active, &names)
            .or_else(|| hud.legend())
            .or_else(|| hud.remark())
            .unwrap_or_else(|| Phrase::list(turn.into_iter().chain(stage(series))))
    };
    let heading = match (
        wording::result(game, &names, is_local),
        programs.failure(game),
    ) {
        (Some((title, _)), Some(failure)) if has_ended => (
            title,
            phrase!(
                "program-failed",
                program = mover,
                failure = failure.to_string()
            ),
        ),
        (Some(result), _) if has_ended => match_result(series, game, result, &ui),
        (Some(_), _) => default(),
        (None, _) if hud.takes_moves() => (hud.instruction(active), remark()),
        (None, _) => (phrase!("thinking", name = mover), remark()),
    };
    let (title, detail) = hud.aside(active).unwrap_or(heading);
    let cards = [0, 1].map(|participant| card(series, participant, game, has_ended, &progress));
    let content = hud
        .headline(title, detail, &ui)
        .with(hud.players(cards, &mut ui));
    let mut prompts = hud.move_prompts(active);
    if has_ended {
        let onward = match (series.result(game), series.terms.length) {
            (None, Length::Open) => phrase!("play-again"),
            (None, _) => phrase!("next-game"),
            (Some(_), _) => phrase!("new-match"),
        };
        let onward = Prompt::new(Action::Choose, onward, NextGame)
            .primary()
            .ignoring_double_press();
        prompts.extend(after_match.map_or_else(|| vec![onward], |after| after.0()));
        prompts.push(Prompt::new(Action::Hint, phrase!("review"), ReviewGame));
    }
    prompts.extend(shortcuts(series, active, has_ended, &hud, &ui));
    ui.show(Page::new(content, prompts));
}

/// Which game of a match this is.
fn stage(series: &Series) -> Option<Phrase> {
    if series.purpose == Purpose::Trial {
        return Some(phrase!("trial-explained"));
    }
    let (number, games) = (
        series.game_number(),
        series.terms.length.games().filter(|&games| games > 1)?,
    );
    Some(match number.checked_sub(games) {
        None | Some(0) => phrase!("game-of", number = number, games = games),
        Some(extra) => phrase!("tie-break-game", number = extra),
    })
}

/// The game's title and cause, with what they mean for the match.
fn match_result(
    series: &Series,
    game: &Game,
    (title, cause): (Phrase, Phrase),
    ui: &Ui,
) -> (Phrase, Phrase) {
    let score = series.score(game);
    let winner_name = |winner| ui.shortened(&name(series, winner), 150.0);
    let won = |winner: usize| {
        let [most, least] = [winner, 1 - winner].map(|each| points(half_points(score, each)));
        phrase!(
            "match-won",
            winner = winner_name(winner),
            most = most,
            least = least
        )
    };
    let heading = match (series.result(game), series.terms.length) {
        (None, Length::Match(games)) if series.game_number() == games => {
            return (title, Phrase::list([cause, phrase!("tie-break-follows")]));
        }
        (None, _) | (_, Length::Games(1)) => return (title, cause),
        (Some(MatchResult::Won(0)), Length::Goal(3..)) => {
            phrase!("rival-beaten", rival = name(series, 1))
        }
        (Some(MatchResult::Won(0)), Length::Goal(_)) => {
            phrase!("rival-held", rival = name(series, 1))
        }
        (Some(_), Length::Goal(_)) => {
            return (title, Phrase::list([cause, phrase!("goal-missed")]));
        }
        (Some(MatchResult::Won(winner)), _) => won(winner),
        (Some(MatchResult::Quicker(winner)), _) => return (won(winner), phrase!("won-by-speed")),
        (Some(MatchResult::Shared), _) => phrase!("match-shared"),
    };
    (heading, Phrase::list([title, cause]))
}

/// A lone level is "Computer". Two are told apart by their numbers.
pub(super) fn name(series: &Series, participant: usize) -> Phrase {
    match (
        &series.participants[participant].who,
        &series.participants[1 - participant].who,
    ) {
        (Who::Level(_), Who::Human) => phrase!("computer"),
        _ => series.participants[participant].title(),
    }
}

fn card(
    series: &Series,
    participant: usize,
    game: &Game,
    has_ended: bool,
    progress: &Progress,
) -> Card {
    let score = if has_ended {
        series.score(game)
    } else {
        series.earlier_score
    };
    let (name, player) = (name(series, participant), &series.participants[participant]);
    let level = Some(player.title()).filter(|level| *level != name);
    let results = match series.terms.length {
        Length::Open => vec![
            Some(phrase!("wins", count = score[participant])),
            (score[2] > 0).then(|| phrase!("draws", count = score[2])),
        ],
        Length::Games(1) => Vec::new(),
        _ => vec![Some(phrase!(
            "points",
            points = points(half_points(score, participant)),
            half_points = half_points(score, participant)
        ))],
    };
    let friends = player
        .person
        .zip(series.participants[1 - participant].person);
    let all_time = friends
        .filter(|_| has_ended || game.outcome().is_none())
        .and_then(|(person, friend)| progress.people().tallies(person).remove(&friend));
    // Until earlier games add to it, it would only repeat the score.
    let all_time = all_time
        .filter(|tally| tally[0] > score[participant])
        .map(|tally| phrase!("all-time", count = tally[0]));
    let facts = level
        .into_iter()
        .chain(results.into_iter().flatten())
        .chain(all_time);
    Card {
        portrait: Portrait::of(&player.who),
        ..Card::new(
            name,
            Phrase::list(facts),
            game,
            series.seat_of(participant),
            has_ended,
        )
    }
}

fn shortcuts(
    series: &Series,
    active: &ActiveGame,
    has_ended: bool,
    hud: &Hud,
    ui: &Ui,
) -> Vec<Prompt> {
    let (is_plain, terms) = (active.pending.is_none(), &series.terms);
    let mut prompts = Vec::new();
    if terms.may_get_help != [false; 2] && !has_ended {
        let may = may_get_help(series, active);
        let overlay = |aid: Aid| {
            Prompt::new(
                aid.action(),
                aid.action().label(),
                toggle(aid, **hud.overlays),
            )
            .id(aid.action().id())
        };
        let help = [
            hud.hint_prompt(Help::Hint),
            overlay(Aid::Analysis),
            overlay(Aid::Threats),
        ];
        prompts.extend(help.map(|prompt| {
            prompt
                .shown_if(is_plain)
                .enabled_if(may && !active.is_looking_back())
        }));
    }
    if !is_plain {
        prompts.push(Prompt::hidden(Action::Undo, crate::game::Undo));
    } else if terms.may_undo && !(has_ended && result_stands(series, active)) {
        prompts.extend([
            Prompt::new(Action::Undo, phrase!("undo"), Help::Undo)
                .enabled_if(active.can_undo() && !result_stands(series, active)),
            Prompt::new(Action::Redo, phrase!("redo"), Redo).enabled_if(active.can_redo()),
        ]);
    }
    let label = if has_ended {
        phrase!("menu")
    } else {
        phrase!("pause")
    };
    prompts.extend(Prompt::for_menu(
        label,
        Navigate::Open(PAUSE),
        ui.device(),
        (is_plain && !active.is_looking_back()) || ui.device().is_pointer(),
    ));
    prompts.extend([
        Prompt::hidden(Action::Copy, CopyRecord),
        Prompt::hidden(Action::Paste, Paste(Some(active.game().variant()))),
    ]);
    prompts
}
