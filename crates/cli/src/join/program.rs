//! A level or an outside program at a server.

use std::io::{self, Write};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use inarow_engine::{Seat, Variant};
use inarow_online::wire::{Challenges, Rules, Stage};
use inarow_online::{Client, Connection, Options, RemoteGame, Snapshot};
use inarow_players::Who;
use inarow_support::{Wake, printable};

use super::JoinOptions;
use super::move_maker::MoveMaker;
use crate::error::{Error, Result, note};

struct ProgramClient<'a> {
    who: &'a Who,
    options: &'a JoinOptions,
    client: Client,
    move_maker: MoveMaker,
    /// The competition whose end is the end of this run.
    competition: Option<i64>,
    /// When the last update of a game whose offers were answered arrived.
    answered: Option<Instant>,
}

pub(super) fn run(who: &Who, options: &JoinOptions) -> Result {
    let main = thread::current();
    let wake: Wake = Arc::new(move || main.unpark());
    let move_maker = MoveMaker::start(who, options.game, wake.clone())?;
    let name = options.name.clone().unwrap_or_else(|| generated_name(who));
    let sign_in = Options {
        program: true,
        ..Options::new(options.link.clone(), Some(name))
    };
    let client = Client::connect(sign_in, wake);
    if let Some(code) = &options.code {
        client.enter(code);
    }
    let mut program = ProgramClient {
        who,
        options,
        client,
        move_maker,
        competition: None,
        answered: None,
    };
    let mut before = Arc::new(Snapshot::default());
    loop {
        let now = program.client.snapshot();
        if program.follow(&before, &now)? {
            return Ok(());
        }
        before = now;
        thread::park();
    }
}

/// Numbered, so that two programs on one machine do not sign each other out.
fn generated_name(who: &Who) -> String {
    let number = fastrand::u32(100_000..1_000_000);
    match who {
        Who::Level(level) => format!("Level {} ({number})", level.get()),
        Who::Rival(rival) => format!("Rival {rival} ({number})"),
        _ => format!("Program {number}"),
    }
}

/// Prints a result. A closed stdout does not stop the games.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{}", printable(line));
}

fn is_opponents(game: &RemoteGame, offer: Option<Seat>) -> bool {
    offer.is_some_and(|by| Some(by.other()) == game.seat)
}

impl ProgramClient<'_> {
    /// Acts on what has changed. True once the competition has ended.
    fn follow(&mut self, before: &Snapshot, now: &Snapshot) -> Result<bool> {
        if let Connection::Closed(reason) = &now.connection {
            return Err(Error::data(&reason.text));
        }
        if let Some(Err(reason)) = &now.entry {
            return Err(Error::data(reason));
        }
        let errors = self.client.take_errors();
        // A refused code ends the run, and is reported as its error instead.
        if !matches!(self.client.snapshot().entry, Some(Err(_))) {
            errors.into_iter().for_each(note);
        }
        self.follow_connection(before, now);
        for remote_game in self.client.take_finished() {
            let [first, second] = remote_game.players.map(|player| player.name);
            let ending = remote_game.note.unwrap_or_default();
            say(&format!("{first} v {second}: {ending}"));
        }
        if let Some(remote_game) = &now.remote_game {
            self.answer_offers(remote_game);
            // A move made now would be for a position that is being taken back.
            if !is_opponents(remote_game, remote_game.takeback_offer) {
                self.move_maker.play(remote_game, &self.client);
            }
        }
        self.answer_challenges(&before.challenges, &now.challenges);
        self.follow_competition(before, now)
    }

    /// It grants a rematch and a takeback, and plays on when offered a draw.
    fn answer_offers(&mut self, game: &RemoteGame) {
        // Each update is answered once. A second answer would be taken for an offer of its own.
        if self.answered.replace(game.read_at) == Some(game.read_at) {
            return;
        }

        if is_opponents(game, game.rematch_offer) {
            self.client.rematch(game.id, true);
        }
        if is_opponents(game, game.takeback_offer) {
            self.client.takeback(game.id, true);
        } else if is_opponents(game, game.draw_offer) {
            self.client.draw(game.id, false);
        }
    }

    fn follow_connection(&self, before: &Snapshot, now: &Snapshot) {
        match (&before.connection, &now.connection) {
            (Connection::Online, Connection::Reconnecting(reason)) => {
                note(format_args!("{} Trying again.", reason.text));
            }
            (Connection::Connecting | Connection::Reconnecting(_), Connection::Online) => {
                let name = now.name.as_deref().unwrap_or_default();
                note(format_args!(
                    "Connected to {} as {name}.",
                    self.options.link
                ));
                if let (None, Some(game)) = (&before.name, self.options.game_to_open()) {
                    self.client.invite(Some(Rules::usual(game)));
                }
            }
            _ => {}
        }
    }

    fn plays(&self, variant: Variant) -> bool {
        self.who.plays(variant) && self.options.game.is_none_or(|game| game == variant)
    }

    fn answer_challenges(&self, before: &Challenges, now: &Challenges) {
        if let Some(invitation) = &now.invitation
            && before.invitation != now.invitation
        {
            say(&format!("Game code: {}", invitation.code));
        }
        for challenge in &now.received {
            if self.plays(challenge.rules.variant) {
                self.client.accept(&challenge.name);
            } else {
                self.client.decline(&challenge.name);
            }
        }
    }

    /// Waits a little for the server to take note, since the process is about to end.
    fn withdraw(&self) {
        self.client.withdraw();
        let deadline = Instant::now() + Duration::from_secs(3);
        let is_in = || {
            self.client
                .snapshot()
                .competition
                .as_ref()
                .is_some_and(|c| !c.me.withdrawn)
        };
        while is_in() && Instant::now() < deadline {
            thread::park_timeout(deadline - Instant::now());
        }
    }

    fn follow_competition(&mut self, before: &Snapshot, now: &Snapshot) -> Result<bool> {
        let Some(competition) = &now.competition else {
            return Ok(false);
        };
        let is_ours = match &now.entry {
            Some(entry) => entry == &Ok(Some(competition.id)),
            None => self.options.link.is_personal() && !self.options.has_code(),
        };
        if is_ours || competition.stage != Stage::Finished {
            self.competition = Some(competition.id);
        }
        if self.competition != Some(competition.id) {
            return Ok(false);
        }
        if let Err(refusal) = self.who.check_plays(competition.variant) {
            self.withdraw();
            return Err(Error::Data(refusal));
        }
        let old = before.competition.as_ref();
        if old.is_none_or(|old| old.status != competition.status) {
            note(format_args!("{}: {}", competition.name, competition.status));
        }
        for announcement in &competition.announcements {
            if old.is_none_or(|old| !old.announcements.contains(announcement)) {
                note(format_args!("Announcement: {}", announcement.text));
            }
        }
        if competition.stage == Stage::Finished && competition.me.rank > 0 {
            let (name, me, entrants) = (&competition.name, &competition.me, competition.entrants);
            say(&format!(
                "{name}: place {} of {entrants}, points {}",
                me.rank, me.points
            ));
        }
        Ok(competition.stage == Stage::Finished)
    }
}
