//! What a competition's entrants and games are called.

use inarow_online::say;
use inarow_online::wire::{Notice, Participant};

use super::{Contest, GameAddress};

impl Contest {
    /// Gives every entrant their account's present name, or its stand-in.
    pub fn label_entrants(&mut self, name_of: impl Fn(i64) -> String) {
        for index in 0..self.entrants.len() {
            let player = self.entrants[index].player;
            let stand_in = self.stand_in_for(player);
            self.entrants[index].name = stand_in.map_or_else(|| name_of(player), |it| it.text);
        }
        for entrant in &mut self.waiting {
            entrant.name = name_of(entrant.player);
        }
    }

    /// What is shown in place of a removed entrant's name. They are numbered in order of removal.
    pub fn stand_in_for(&self, player: i64) -> Option<Notice> {
        if !self.has_removed(player) {
            return None;
        }
        let removed = self.removed.iter().map(|removed| removed.player);
        let mut shown = removed.filter(|&other| self.entrant_of(other).is_some());
        Some(say::removed_entrant(
            shown.position(|other| other == player)? + 1,
        ))
    }

    pub fn participant(&self, index: usize) -> Participant {
        let entrant = &self.entrants[index];
        Participant {
            name: entrant.name.clone(),
            name_notice: self.stand_in_for(entrant.player),
            program: entrant.program,
        }
    }

    pub fn title_of(&self, place: GameAddress) -> Notice {
        let (name, games, round) = (&self.settings.name, self.settings.games, place.round + 1);
        match place.slot.checked_sub(games) {
            _ if place.is_play_off => say::title_play_off(name, place.slot + 1),
            Some(extra) => say::title_tie_break(name, round, extra + 1),
            None if games > 1 => say::title_game(name, round, place.slot + 1, games),
            None => say::title_round(name, round),
        }
    }
}
