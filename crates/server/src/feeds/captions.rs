//! A game's names, title and counted result, worked out from what is stored whenever it is shown.

use inarow_online::say;
use inarow_online::wire::{GameView, Phase};

use crate::competitions::Competitions;
use crate::contest::{Contest, GameAddress, Score};
use crate::context::Accounts;
use crate::model::{Caption, EndNote, Ruling, ServerGame};

#[derive(Clone, Copy)]
pub(crate) struct Captions<'a> {
    pub accounts: &'a Accounts,
    pub competitions: &'a Competitions,
}

impl Captions<'_> {
    pub fn of(&self, game: &ServerGame) -> Caption {
        let details = &game.details;
        let within = details
            .place
            .and_then(|place| Some((self.competitions.get_even_if_deleted(place.contest)?, place)));
        let players = [0, 1].map(|seat| {
            let account = &self.accounts[details.seats[seat]];
            let stand_in = match within {
                Some((contest, _)) => contest.stand_in_for(account.id),
                None => account.stand_in_for(details.id),
            };
            account.shown_as(stand_in, details.programs[seat])
        });
        Caption {
            players,
            title: match within {
                Some((contest, place)) => Some(contest.title_of(place)),
                None => say::marked_name(game.state.variant()),
            },
            ruling: within.and_then(|(contest, place)| ruling(contest, place, game)),
            delay: (within.filter(|_| game.phase() != Phase::Over))
                .map_or(0, |(contest, _)| contest.settings.delay_moves),
        }
    }

    /// `is_seated` says that it goes to one of the game's players, on their own connection.
    pub fn view(&self, game: &ServerGame, present: [bool; 2], is_seated: bool) -> GameView {
        match is_seated {
            true => game.view(present, &self.of(game)),
            false => game.spectators_view(present, &self.of(game)),
        }
    }
}

fn ruling(contest: &Contest, place: GameAddress, game: &ServerGame) -> Option<Ruling> {
    if game.phase() != Phase::Over {
        return None;
    }
    let own_result = Score::of(&game.state, place.slot)
        .filter(|_| game.details.end_note != Some(EndNote::ResultEntered));
    let is_void = place.is_play_off && contest.play_offs[place.pairing].is_cancelled;
    let counted = contest
        .find_pairing(place)
        .filter(|_| !is_void)
        .and_then(|pairing| {
            let slot = pairing.slots.get(place.slot)?;
            pairing
                .both()
                .zip(Some(slot).filter(|slot| slot.game == Some(game.details.id)))
        });
    let Some((both, slot)) = counted else {
        // One that was called off keeps its reason.
        return game.state.outcome().map(|_| Ruling {
            score: None,
            note: say::not_counted(),
        });
    };
    let score = slot
        .score
        .filter(|&score| slot.by_hand && Some(score) != own_result)?;
    let [first, second] = both.map(|index| contest.participant(index));
    Some(Ruling {
        score: Some(score),
        note: match own_result {
            Some(_) => say::corrected(&first, score.text(), &second),
            None => say::result_entered(&first, score.text(), &second),
        },
    })
}
