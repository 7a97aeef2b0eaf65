//! Who plays at this window.

use inarow_engine::{Record, Side};
use inarow_players::Who;
use inarow_progress::{LONGEST_NAME, PersonId, Profile};
use inarow_support::is_marked_human;

use crate::core::{Phrase, phrase};
use crate::storage::{Progress, person_in};

/// A person or a program.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub who: Who,
    /// As records have it.
    pub name: String,
    /// Whose result it is, if they are known at this machine.
    pub person: Option<PersonId>,
    /// The side that stands for a name which a record did not give.
    unnamed: Option<Side>,
}

impl Participant {
    pub fn person(profile: &Profile) -> Participant {
        Participant {
            who: Who::Human,
            name: profile.name.clone(),
            person: Some(profile.id),
            unnamed: None,
        }
    }

    /// Whoever moves for `side`.
    pub(super) fn unnamed(side: Side) -> Participant {
        Participant {
            who: Who::Human,
            name: "?".to_owned(),
            person: None,
            unnamed: Some(side),
        }
    }

    pub fn program(who: Who) -> Participant {
        Participant {
            name: who.to_string(),
            who,
            person: None,
            unnamed: None,
        }
    }

    /// The player on the left is number 0.
    pub fn new(who: Who, number: usize, progress: &Progress) -> Participant {
        match who {
            Who::Human => Participant::person(progress.of(progress.seats()[number])),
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
            person: person_in(record, side),
            unnamed: (name == "?" && person_in(record, side).is_none()).then_some(side),
        }
    }

    pub fn is_human(&self) -> bool {
        self.who == Who::Human
    }

    pub fn is_unnamed(&self) -> bool {
        self.unnamed.is_some()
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
