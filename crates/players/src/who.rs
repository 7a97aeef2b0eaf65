//! The WHO of the command line.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use inarow_coach::{Level, Rival};
use inarow_engine::Variant;

use crate::gomocup::rule_of;

const HIGHEST_RATING: u16 = 4000;

/// Who plays a side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Human,
    Level(Level),
    Rival(Rival),
    /// Plays at this rating, or as near to it as the game allows.
    Adaptive(u16),
    /// A UGI engine.
    Ugi(CommandLine),
    /// A brain of the Gomocup protocol.
    Gomocup(CommandLine),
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
    /// The names and values of a UGI engine's options, or of a brain's `INFO`.
    pub(crate) options: Vec<(String, String)>,
    /// How long an engine or a brain may take to start, if not the usual time.
    pub(crate) startup: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WhoError {
    #[error(
        "write human, level:1 to level:8, rival:NAME, rated:RATING, ugi:COMMAND, gomocup:COMMAND or board:COMMAND"
    )]
    Unknown,
    #[error("the levels are level:1 to level:8")]
    Level,
    #[error("the rivals are {}", Rival::ALL.map(Rival::id).join(", "))]
    Rival,
    #[error("write a rating as a whole number from 0 to {HIGHEST_RATING}, as in rated:1200")]
    Rating,
    #[error("a command must follow the colon, as in 'ugi:python3 bot.py'")]
    NoCommand,
    #[error("the command has a quote that is never closed")]
    Quoting,
    #[error("write an engine's options as in 'ugi[Level=3,Threads=2]:COMMAND'")]
    Options,
}

impl Who {
    /// Whether this is one of inarow's own computer players.
    pub fn is_builtin(&self) -> bool {
        matches!(self, Who::Level(_) | Who::Rival(_) | Who::Adaptive(_))
    }

    /// Whether this player can play `variant`.
    pub fn plays(&self, variant: Variant) -> bool {
        self.check_plays(variant).is_ok()
    }

    /// The error says why this player cannot play `variant`.
    pub fn check_plays(&self, variant: Variant) -> Result<(), String> {
        let refusal = match self {
            Who::Board(_) if variant != Variant::CONNECT_FOUR => {
                Err("a board: program plays connect-four only")
            }
            Who::Gomocup(_) => rule_of(variant).map(drop),
            _ => Ok(()),
        };
        refusal.map_err(|reason| format!("`{self}` cannot play {variant}: {reason}"))
    }

    /// Sets how long an engine or a brain may take to start. Other players have no start-up.
    #[must_use]
    pub fn with_startup(mut self, startup: Option<Duration>) -> Who {
        if let Who::Ugi(command) | Who::Gomocup(command) = &mut self {
            command.startup = startup;
        }
        self
    }
}

impl FromStr for Who {
    type Err = WhoError;

    fn from_str(text: &str) -> Result<Who, WhoError> {
        if let Some((kind, rest)) = text.split_once('[')
            && let Some(protocol) = protocol_with_options(kind)
        {
            let (options, command) = rest.split_once("]:").ok_or(WhoError::Options)?;
            return Ok(protocol(CommandLine {
                options: options
                    .split(',')
                    .map(read_option)
                    .collect::<Result<_, _>>()?,
                ..command.parse()?
            }));
        }
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        match kind.trim().to_ascii_lowercase().as_str() {
            "human" if rest.is_empty() => Ok(Who::Human),
            "level" => {
                let level = rest.trim().parse().ok().and_then(Level::new);
                level.map(Who::Level).ok_or(WhoError::Level)
            }
            "rival" => Rival::from_id(rest).map(Who::Rival).ok_or(WhoError::Rival),
            "rated" => match rest.trim().parse() {
                Ok(rating @ ..=HIGHEST_RATING) => Ok(Who::Adaptive(rating)),
                _ => Err(WhoError::Rating),
            },
            "ugi" => rest.parse().map(Who::Ugi),
            "gomocup" => rest.parse().map(Who::Gomocup),
            "board" => rest.parse().map(Who::Board),
            _ => Err(WhoError::Unknown),
        }
    }
}

fn protocol_with_options(kind: &str) -> Option<fn(CommandLine) -> Who> {
    match kind.trim().to_ascii_lowercase().as_str() {
        "ugi" => Some(Who::Ugi),
        "gomocup" => Some(Who::Gomocup),
        _ => None,
    }
}

fn read_option(text: &str) -> Result<(String, String), WhoError> {
    let (name, value) = text.split_once('=').ok_or(WhoError::Options)?;
    if name.trim().is_empty() || text.contains(char::is_control) {
        return Err(WhoError::Options);
    }
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Who::Human => f.write_str("human"),
            Who::Level(level) => write!(f, "level:{}", level.get()),
            Who::Rival(rival) => write!(f, "rival:{rival}"),
            Who::Adaptive(rating) => write!(f, "rated:{rating}"),
            Who::Ugi(command) => command.write(f, "ugi"),
            Who::Gomocup(command) => command.write(f, "gomocup"),
            Who::Board(command) => command.write(f, "board"),
        }
    }
}

impl CommandLine {
    fn write(&self, f: &mut fmt::Formatter<'_>, kind: &str) -> fmt::Result {
        if self.options.is_empty() {
            return write!(f, "{kind}:{}", self.text);
        }
        let options = self.options.iter();
        let options = Vec::from_iter(options.map(|(name, value)| format!("{name}={value}")));
        write!(f, "{kind}[{}]:{}", options.join(","), self.text)
    }
}

impl FromStr for CommandLine {
    type Err = WhoError;

    fn from_str(text: &str) -> Result<CommandLine, WhoError> {
        let mut words = split_words(text, cfg!(windows))?.into_iter();
        let program = words.next().filter(|program| !program.is_empty());
        Ok(CommandLine {
            text: text.to_owned(),
            program: program.ok_or(WhoError::NoCommand)?,
            arguments: words.collect(),
            options: Vec::new(),
            startup: None,
        })
    }
}

/// Splits as a Unix shell does, but keeps the backslashes of a Windows path: on Windows all of
/// them, and elsewhere those that come before a character which needs no escape.
fn split_words(text: &str, is_windows: bool) -> Result<Vec<String>, WhoError> {
    /// Stands in for a kept backslash during the split. No argument can hold it.
    const KEPT: char = '\0';
    let needs_no_escape = |next: &char| next.is_alphanumeric() || matches!(next, '.' | '_');
    let mut masked = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' if is_windows || characters.peek().is_some_and(needs_no_escape) => {
                masked.push(KEPT);
            }
            '\\' => masked.extend(['\\'].into_iter().chain(characters.next_if_eq(&'\\'))),
            _ => masked.push(character),
        }
    }
    let words = shell_words::split(&masked).map_err(|_| WhoError::Quoting)?;
    Ok(words.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::split_words;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let split = |text, is_windows| split_words(text, is_windows).unwrap().join("|");
        for is_windows in [false, true] {
            let text = r#"C:\bots\1\é.exe ..\..\_a "C:\My Bots\b.py" 'D:\x'"#;
            let words = r"C:\bots\1\é.exe|..\..\_a|C:\My Bots\b.py|D:\x";
            assert_eq!(split(text, is_windows), words);
        }
        assert_eq!(
            split(r#"\\host\(a) C:\ "D:\""#, true),
            r"\\host\(a)|C:\|D:\"
        );
        assert_eq!(split(r#"my\ bot a\\b \"\$"#, false), r#"my bot|a\b|"$"#);
    }
}
