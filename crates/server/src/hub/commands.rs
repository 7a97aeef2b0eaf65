//! The organiser's commands, and showing everyone what follows from them.

use std::collections::HashMap;

use inarow_online::wire::{GameId, Notice};

use super::Hub;
use crate::competitions::Command;
use crate::contest::{ContestId, Settings};
use crate::feeds::{Captions, Reports};
use crate::friendly::set_invitation;
use crate::games::show_to_audience;
use crate::model::Caption;

impl Hub {
    pub fn create_competition(&mut self, settings: Settings) -> Result<ContestId, Notice> {
        self.competitions.create(&mut self.cx, settings)
    }

    /// What the organiser should agree to before `command` is run. It changes nothing.
    pub fn consequences(&self, id: ContestId, command: &Command) -> Result<Vec<Notice>, Notice> {
        self.competitions
            .consequences(&self.cx, &self.games, id, command)
    }

    /// The reports, once the competition's personal links all work under `secret`.
    pub fn organiser_reports(&mut self, id: ContestId, secret: &str) -> Reports<'_> {
        self.competitions.renew_links(&mut self.cx, id, secret);
        self.reports()
    }

    /// Returns notes for the organiser, whose secret the caller has checked.
    pub fn run_command(
        &mut self,
        id: ContestId,
        command: Command,
        secret: &str,
    ) -> Result<Vec<Notice>, Notice> {
        let before = self.captions_on_show();
        let notes =
            (self.competitions).run_command(&mut self.cx, &mut self.games, id, command, secret);
        self.show_changes(&before);
        self.lobby.discard();
        self.report_cache.clear();
        for player in Vec::from_iter(self.competitions.barred_players(&self.cx)) {
            set_invitation(&mut self.cx, &self.challenges, player, None);
            self.challenges.cancel_all(&mut self.cx, player);
        }
        self.challenges.tell_all(&mut self.cx);
        notes
    }

    fn captions_on_show(&self) -> HashMap<GameId, Caption> {
        let captions = Captions {
            accounts: &self.cx.accounts,
            competitions: &self.competitions,
        };
        let caption = |id| {
            Some((
                id,
                captions.of(self.games.find(&self.cx, id).ok()?.as_ref()),
            ))
        };
        self.cx
            .connections
            .games_on_show()
            .filter_map(caption)
            .collect()
    }

    /// Takes each game from those who may no longer see it, and shows it again if it reads otherwise.
    fn show_changes(&mut self, before: &HashMap<GameId, Caption>) {
        for id in Vec::from_iter(self.cx.connections.games_on_show()) {
            let game = self
                .games
                .find(&self.cx, id)
                .ok()
                .map(|game| game.into_owned());
            for session in self.cx.connections.audience(id) {
                let viewer = self.competitions.viewer_at(&self.cx, session);
                let may_see = |game| self.competitions.may_see_game(&self.cx, &viewer, game);
                if !game.as_ref().is_some_and(may_see) {
                    self.games.stop_showing(&mut self.cx, session);
                }
            }
            let captions = Captions {
                accounts: &self.cx.accounts,
                competitions: &self.competitions,
            };
            if let Some(game) = game.filter(|game| before.get(&id) != Some(&captions.of(game))) {
                show_to_audience(&mut self.cx, &game);
            }
        }
    }
}
