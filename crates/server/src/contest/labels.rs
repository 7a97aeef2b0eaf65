//! What a competition's entrants and games are called.

use std::collections::HashSet;

use inarow_online::say;
use inarow_online::wire::{Notice, Participant};

use super::{Contest, GameAddress};

impl Contest {
    /// Gives every entrant their account's present name, or its stand-in.
    pub fn label_entrants(&mut self, name_of: impl Fn(i64) -> String) {
        let entered: HashSet<i64> = self.entrants.iter().map(|it| it.player).collect();
        for removed in &mut self.removed {
            if removed.number.is_none() && entered.contains(&removed.player) {
                self.numbers_given += 1;
                removed.number = Some(self.numbers_given);
            }
        }
        for index in 0..self.entrants.len() {
            let player = self.entrants[index].player;
            let stand_in = self.stand_in_for(player);
            self.entrants[index].name = stand_in.map_or_else(|| name_of(player), |it| it.text);
        }
        for entrant in &mut self.waiting {
            entrant.name = name_of(entrant.player);
        }
    }

    /// What is shown in place of a removed entrant's name.
    pub fn stand_in_for(&self, player: i64) -> Option<Notice> {
        let removed = self.removed.iter().find(|it| it.player == player)?;
        removed.number.map(say::removed_entrant)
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

#[cfg(test)]
mod tests {
    use crate::contest::Format;
    use crate::contest::tests::contest;

    #[test]
    fn a_removed_entrant_keeps_a_number_that_nobody_else_has_had() {
        let mut contest = contest(Format::Swiss, 4, None);
        for player in [3, 99, 0, 1] {
            contest.remove(player);
        }
        contest.label_entrants(|player| player.to_string());
        contest.readmit(0);
        contest.readmit(1);
        contest.remove(2);
        contest.label_entrants(|player| player.to_string());
        let names = Vec::from_iter(contest.entrants.iter().map(|it| it.name.as_str()));
        assert_eq!(names, ["0", "1", "Removed player 4", "Removed player 1"]);
        assert!(contest.stand_in_for(99).is_none());
    }
}
