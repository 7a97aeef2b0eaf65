//! How commands fail, and how they tell the user.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use inarow_players::{INTERRUPTED_CODE, Interrupted};
pub(crate) use inarow_support::note;

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// Exit 1.
    #[error("{0}")]
    Data(String),
    /// Exit 2.
    #[error("{0}")]
    Usage(String),
    /// Exit 1 with no message, since the causes have been given.
    #[error("some of the input was bad")]
    Reported,
    /// Exit 130, as after Ctrl-C.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    /// Exit 1, but a quiet 0 when stdout is a closed pipe.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub(crate) fn data(cause: impl Display) -> Error {
        Error::Data(cause.to_string())
    }
}

pub(crate) fn exit_code(result: Result) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::Reported) => ExitCode::FAILURE,
        Err(Error::Interrupted(_)) => ExitCode::from(INTERRUPTED_CODE),
        Err(error) => {
            note(format_args!("error: {error}"));
            let is_usage = matches!(error, Error::Usage(_));
            ExitCode::from(if is_usage { 2 } else { 1 })
        }
    }
}
