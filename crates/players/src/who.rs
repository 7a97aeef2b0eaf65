//! The WHO of the command line.

use std::fmt;
use std::str::FromStr;

use inarow_ai::Level;
use inarow_engine::Variant;

/// Who plays a side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Human,
    Level(Level),
    /// A UGI engine.
    Ugi(CommandLine),
    /// A program that speaks the `connect4` protocol.
    Board(CommandLine),
}

/// A program and its arguments, split with a shell's quoting and never run by one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    /// As the user wrote it.
    text: String,
    pub(crate) program: String,
    pub(crate) arguments: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WhoError {
    #[error("write human, level:1 to level:8, ugi:COMMAND or board:COMMAND")]
    Unknown,
    #[error("the levels are level:1 to level:8")]
    Level,
    #[error("a command must follow the colon, as in 'ugi:python3 bot.py'")]
    NoCommand,
    #[error("the command has a quote that is never closed")]
    Quoting,
}

impl Who {
    /// Whether this player can play `variant`.
    pub fn plays(&self, variant: Variant) -> bool {
        !matches!(self, Who::Board(_)) || variant == Variant::CONNECT_FOUR
    }
}

impl FromStr for Who {
    type Err = WhoError;

    fn from_str(text: &str) -> Result<Who, WhoError> {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        match kind.trim().to_ascii_lowercase().as_str() {
            "human" if rest.is_empty() => Ok(Who::Human),
            "level" => {
                let level = rest.trim().parse().ok().and_then(Level::new);
                level.map(Who::Level).ok_or(WhoError::Level)
            }
            "ugi" => rest.parse().map(Who::Ugi),
            "board" => rest.parse().map(Who::Board),
            _ => Err(WhoError::Unknown),
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Who::Human => f.write_str("human"),
            Who::Level(level) => write!(f, "level:{}", level.get()),
            Who::Ugi(command) => write!(f, "ugi:{}", command.text),
            Who::Board(command) => write!(f, "board:{}", command.text),
        }
    }
}

impl FromStr for CommandLine {
    type Err = WhoError;

    fn from_str(text: &str) -> Result<CommandLine, WhoError> {
        let words = shell_words::split(text).map_err(|_| WhoError::Quoting)?;
        let mut words = words.into_iter();
        let program = words.next().filter(|program| !program.is_empty());
        Ok(CommandLine {
            text: text.to_owned(),
            program: program.ok_or(WhoError::NoCommand)?,
            arguments: words.collect(),
        })
    }
}
