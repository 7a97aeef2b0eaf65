//! Who plays at this window.

use inarow_engine::{Record, Side};
use inarow_players::Who;
use inarow_support::is_marked_human;

use crate::core::{Phrase, phrase};
use crate::settings::{LONGEST_NAME, Settings};

/// A person or a program.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub who: Who,
    /// As records have it.
    pub name: String,
    /// The side that stands for a name which a record did not give.
    unnamed: Option<Side>,
}

impl Participant {
    pub fn person(name: &str) -> Participant {
        Participant {
            who: Who::Human,
            name: name.to_owned(),
            unnamed: None,
        }
    }

    pub fn program(who: Who) -> Participant {
        Participant {
            name: who.to_string(),
            who,
            unnamed: None,
        }
    }

    /// The player on the left is number 0.
    pub fn new(who: Who, number: usize, settings: &Settings) -> Participant {
        match who {
            Who::Human => Participant::person(settings.names()[number]),
            program => Participant::program(program),
        }
    }

    /// Who played `side` in a record. Never start an outside program that a file names.
    pub fn in_record(record: &Record, side: Side) -> Participant {
        let name = record
            .player(side)
            .filter(|name| !name.is_empty())
            .unwrap_or("?");
        let program = name.parse().ok().filter(|_| !is_marked_human(record, side));
        Participant {
            who: program.unwrap_or(Who::Human),
            name: name.to_owned(),
            unnamed: (name == "?").then_some(side),
        }
    }

    pub fn is_human(&self) -> bool {
        self.who == Who::Human
    }

    /// The name for the screen.
    pub fn title(&self) -> Phrase {
        let name = match (&self.who, self.unnamed) {
            (_, Some(Side::X)) => return phrase!("crosses"),
            (_, Some(Side::O)) => return phrase!("rings"),
            (Who::Level(level), _) => return phrase!("level", level = level.get()),
            (Who::Rival(rival), _) => return Phrase::of("rival", rival.id()),
            (Who::Adaptive(_), _) => return phrase!("rival-echo"),
            (Who::Human, _) => &self.name,
            // Without the kind and the folders.
            _ => self
                .name
                .rsplit(['/', '\\', ':'])
                .next()
                .unwrap_or_default(),
        };
        Phrase::at_most(name, LONGEST_NAME)
    }
}
