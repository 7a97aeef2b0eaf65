//! One of the two who play at this window: a human or a program.

use inarow_engine::{Record, Side};
use inarow_players::Who;
use inarow_support::is_marked_human;

use crate::settings::{LONGEST_NAME, Settings};
use crate::ui::{capitalised, shortened, side_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub who: Who,
    /// As records have it.
    pub name: String,
}

impl Person {
    /// The player on the left is number 0.
    pub fn new(who: Who, number: usize, settings: &Settings) -> Person {
        let name = if who == Who::Human {
            settings.names[number].clone()
        } else {
            who.to_string()
        };
        Person { who, name }
    }

    /// Who played `side` in a record. Never start an outside program that a file names.
    pub fn in_record(record: &Record, side: Side) -> Person {
        let name = record
            .player(side)
            .filter(|name| !matches!(*name, "" | "?"));
        let name = name.map_or_else(|| capitalised(side_name(side)), str::to_owned);
        let is_human = is_marked_human(record, side);
        Person {
            who: name
                .parse()
                .ok()
                .filter(|_| !is_human)
                .unwrap_or(Who::Human),
            name,
        }
    }

    pub fn is_human(&self) -> bool {
        self.who == Who::Human
    }

    /// The name for the screen.
    pub fn title(&self) -> String {
        match &self.who {
            Who::Human => shortened(&self.name, LONGEST_NAME),
            Who::Level(level) => format!("Level {}", level.get()),
            // Without the kind and the folders.
            _ => shortened(
                self.name
                    .rsplit(['/', '\\', ':'])
                    .next()
                    .unwrap_or_default(),
                LONGEST_NAME,
            ),
        }
    }
}
