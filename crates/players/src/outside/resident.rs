//! A program that keeps running from move to move, and is started again after a failure.

use std::time::Duration;

use inarow_coach::Stop;
use inarow_engine::{Game, Variant};

use crate::player::Backend;
use crate::{CommandLine, Failure, Reply, Settings};

/// What an author should mend, though games can be played without it, and whether it works.
pub type Extras = Vec<(&'static str, bool)>;

/// All that it takes to start a program.
pub(crate) struct Launch {
    pub(crate) command: CommandLine,
    pub(crate) variant: Variant,
    pub(crate) settings: Settings,
}

/// A running program, and the host's side of its protocol. Dropping it tells the program to end.
pub(crate) trait Session: Sized {
    /// Starts the program, and prepares it for a game.
    fn start(launch: &Launch, stop: &Stop) -> Result<Self, Failure>;

    fn new_game(&mut self, stop: &Stop) -> Result<(), Failure>;

    /// Whether the program can be asked about `game` with no `new_game` first.
    fn can_follow(&self, game: &Game) -> bool;

    /// The program's move as it wrote it.
    fn search(
        &mut self,
        game: &Game,
        move_time: Option<Duration>,
        stop: &Stop,
    ) -> Result<String, Failure>;

    fn read_move(game: &Game, text: &str) -> Reply;

    /// Ends a search that was stopped, and says whether the program can be used again.
    fn abandon_search(&mut self) -> bool;

    fn try_extras(launch: &Launch) -> Result<Extras, Failure>;
}

pub(crate) struct Resident<S> {
    launch: Launch,
    /// `None` before the start, and after a failure.
    session: Option<S>,
    has_ever_started: bool,
}

impl<S: Session> Resident<S> {
    pub(crate) fn new(launch: Launch) -> Self {
        Self {
            launch,
            session: None,
            has_ever_started: false,
        }
    }

    fn take_or_start(&mut self, stop: &Stop) -> Result<S, Failure> {
        let session = (self.session.take()).map_or_else(|| S::start(&self.launch, stop), Ok);
        self.has_ever_started |= session.is_ok();
        session.map_err(|failure| match self.has_ever_started {
            true => failure,
            false => failure.at_startup(),
        })
    }
}

impl<S: Session> Backend for Resident<S> {
    fn new_game(&mut self, _: u64, stop: &Stop) -> Result<(), Failure> {
        // A program that has failed between two games is restarted, and loses neither.
        self.session.take_if(|it| it.new_game(stop).is_err());
        self.session = Some(self.take_or_start(stop)?);
        Ok(())
    }

    fn think(&mut self, game: &Game, stop: &Stop) -> Reply {
        (self.session).take_if(|it| !it.can_follow(game) && it.new_game(stop).is_err());
        let mut session = self.take_or_start(stop)?;
        let answer = session.search(game, self.launch.settings.move_time, stop);
        if answer.is_ok() || (stop.is_stopped() && session.abandon_search()) {
            self.session = Some(session);
        }
        S::read_move(game, &answer?)
    }
}
