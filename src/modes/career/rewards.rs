//! What a finished career game has brought, and what is offered next.

use inarow_coach::{Rung, ladder};
use inarow_engine::Game;
use inarow_players::Who;
use inarow_progress::{Career, Profile};

use super::ladder::LeaveForLadders;
use super::{Bout, line};
use crate::core::{Phrase, phrase};
use crate::hud::{Medal, Mood, Portrait};
use crate::modes::local::AfterMatch;
use crate::occasions::{Exhibit, Occasion};
use crate::series::{MatchResult, Series};
use crate::settings::{Action, Look, Settings};
use crate::ui::Prompt;

fn is_finished(career: &Career, rungs: &[Rung]) -> bool {
    rungs
        .iter()
        .all(|rung| career.standing(rung.rival.id()).passed)
}

/// From the player's profile before the game's end was recorded, and after.
pub(super) fn occasions(
    bout: Bout,
    series: &Series,
    [before, after]: [&Profile; 2],
    settings: &Settings,
) -> Vec<Occasion> {
    let (rival, variant) = (&series.participants[1], bout.variant());
    let rungs = ladder(variant);
    let has_just_finished =
        is_finished(after.career(variant), &rungs) && !is_finished(before.career(variant), &rungs);
    let medal = after.last_result.as_ref().and_then(|result| {
        let (medal, title) = match (bout, result.medals?) {
            (Bout::Challenge(_), _) => (Medal::Challenge, phrase!("challenge-met")),
            (_, 1) => (Medal::Bronze, phrase!("first-blood", rival = rival.title())),
            (Bout::Pair(rung), count) if rung.goal.half_points() <= 2 => (
                Medal::best_of(count),
                phrase!("rival-held", rival = rival.title()),
            ),
            (_, count) => (
                Medal::best_of(count),
                phrase!("rival-beaten", rival = rival.title()),
            ),
        };
        let moment = if medal == Medal::Challenge {
            "lost"
        } else {
            "passed"
        };
        let words = phrase!("quoted", text = line(&rival.who, moment));
        // At a ladder's end it speaks on the last card.
        let face =
            Portrait::of(&rival.who).filter(|_| medal != Medal::Bronze && !has_just_finished);
        Some(Occasion {
            // A draw can win a medal and cost rating. The result's own line says so.
            rating: result.rating.filter(|[before, after]| after > before),
            speaker: face.map(|face| (face.feeling(Mood::Sad), words)),
            ..Occasion::new(title, Exhibit::Medal(medal), [medal.name()])
        })
    });
    let ending = has_just_finished.then(|| {
        let cast = rungs
            .iter()
            .filter_map(|rung| Portrait::of(&Who::Rival(rung.rival)));
        let lines = [
            phrase!("quoted", text = line(&rival.who, "passed")),
            phrase!(
                "ladder-finished-explained",
                game = Phrase::game(variant),
                won = after.career(variant).medals(),
                count = 4 * rungs.len()
            ),
        ];
        Occasion::new(
            phrase!("ladder-finished"),
            Exhibit::Cast(cast.collect()),
            lines,
        )
    });
    let unlocked = Look::unlocked(before);
    medal
        .into_iter()
        .chain(Occasion::unlocks(
            &unlocked,
            Look::unlocked(after),
            settings,
        ))
        .chain(ending)
        .collect()
}

pub(super) fn onward(bout: Bout, series: &Series, game: &Game, career: &Career) -> AfterMatch {
    let next = ladder(bout.variant())
        .into_iter()
        .skip_while(|&rung| Some(rung) != bout.rung())
        .nth(1);
    let has_succeeded = match bout {
        Bout::Challenge(rung) => {
            series.half_points_from(game) >= Some(rung.challenge().half_points())
        }
        Bout::Pair(_) | Bout::Echo(_) => series.result(game) == Some(MatchResult::Won(0)),
    };
    let (label, onward) = match (bout, next) {
        _ if series.result(game).is_none() => (phrase!("next-game"), bout),
        (Bout::Echo(_), _) => (phrase!("play-again"), bout),
        _ if !has_succeeded => (phrase!("try-again"), bout),
        (_, Some(next)) => (phrase!("next-rival"), Bout::Pair(next)),
        (_, None) => (phrase!("play-again"), bout),
    };
    let is_at_the_top = matches!((bout, next), (Bout::Pair(_), None)) && has_succeeded;
    let challenge = match bout {
        Bout::Pair(rung) if has_succeeded && !career.challenges.contains(rung.rival.id()) => {
            Some(Bout::Challenge(rung))
        }
        _ => None,
    };
    AfterMatch(Box::new(move || {
        let onward = match is_at_the_top {
            true => Prompt::new(Action::Choose, phrase!("another-ladder"), LeaveForLadders),
            false => Prompt::new(Action::Choose, label.clone(), onward),
        };
        [onward.primary().ignoring_double_press()]
            .into_iter()
            .chain(challenge.map(|bout| Prompt::new(Action::Redo, phrase!("take-challenge"), bout)))
            .collect()
    }))
}
