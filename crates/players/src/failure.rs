use inarow_engine::{Game, Outcome, Reason, Record};
use inarow_support::{excerpt, record_of};

/// Why a player gave no action. It reads as what the player did: "played the illegal move ...".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    kind: Kind,
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Time,
    Forfeit,
    CannotRun,
}

impl Failure {
    fn new(kind: Kind, message: impl Into<String>) -> Failure {
        let message = message.into();
        Failure { kind, message }
    }

    pub(crate) fn forfeit(message: impl Into<String>) -> Failure {
        Failure::new(Kind::Forfeit, message)
    }

    pub(crate) fn time(message: impl Into<String>) -> Failure {
        Failure::new(Kind::Time, message)
    }

    pub(crate) fn out_of_time() -> Failure {
        Failure::time("ran out of time")
    }

    pub(crate) fn cannot_run(cause: impl std::fmt::Display) -> Failure {
        Failure::new(Kind::CannotRun, format!("could not be started: {cause}"))
    }

    /// The same failure, in a program that has never worked.
    pub(crate) fn at_startup(self) -> Failure {
        match self.kind {
            Kind::CannotRun => self,
            _ => Failure::cannot_run(format!("it {self}")),
        }
    }

    pub(crate) fn with_detail(mut self, detail: &str) -> Failure {
        self.message += &format!("; {detail}");
        self
    }

    pub(crate) fn is_timeout(&self) -> bool {
        self.kind == Kind::Time
    }

    /// Whether the program could not be started, which is an error rather than a lost game.
    pub fn is_cannot_run(&self) -> bool {
        self.kind == Kind::CannotRun
    }

    /// How this ends `game` for the side to move, to pass to [`Game::end`].
    pub fn outcome(&self, game: &Game) -> Outcome {
        let other = game.position().to_move().other();
        match self.kind {
            Kind::Time => game.outcome_on_time(),
            Kind::Forfeit | Kind::CannotRun => Outcome::new(Some(other), Reason::Forfeit),
        }
    }
}

/// As [`record_of`], with a last comment that tells the failure which ended the game, if one did.
pub fn record_with_failure(game: &Game, names: [&str; 2], failure: Option<&Failure>) -> Record {
    let mut record = record_of(game, names);
    if let Some(failure) = failure {
        let comment = format!("{} {failure}", excerpt(names[game.seat_to_move().index()]));
        let added = record.set_comment(game.steps().len(), &comment);
        added.expect("a failure quotes only excerpts");
    }
    record
}
