//! Who plays at this window, and under what rules.

use inarow_engine::{Game, Record, Side, Start};
use inarow_players::{GameSetup, Who};
use inarow_support::is_marked_human;

use crate::core::{Phrase, phrase};
use crate::settings::{LONGEST_NAME, Settings, Starter};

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
            (Who::Human, _) => &self.name,
            // Without the kind and the folders.
            _ => self
                .name
                .rsplit(['/', '\\', ':'])
                .next()
                .unwrap_or_default(),
        };
        match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => Phrase::Verbatim(format!("{}…", &name[..end])),
            None => Phrase::verbatim(name),
        }
    }
}

/// All that a run of games starts from.
#[derive(Clone)]
pub struct MatchRules {
    /// The one on the left, and the one on the right.
    pub participants: [Participant; 2],
    /// Which of them began `game`.
    pub first: usize,
    /// Each one's wins before `game`, and then the draws.
    pub score: [usize; 3],
    pub game: Game,
    /// What the games after `game` start from.
    pub setup: GameSetup,
    pub seed: Option<u64>,
}

impl MatchRules {
    pub fn new(participants: [Participant; 2], setup: GameSetup) -> MatchRules {
        MatchRules {
            participants,
            first: 0,
            score: [0; 3],
            game: setup.new_game(),
            setup,
            seed: None,
        }
    }

    /// Goes on with `game`. Later games start where it did.
    pub fn continuing(participants: [Participant; 2], game: Game) -> MatchRules {
        let fresh = MatchRules::new(participants, GameSetup::of(&game));
        MatchRules { game, ..fresh }
    }

    /// With the players, clock and rule of the set-up screen.
    pub fn as_set_up(start: Start, settings: &Settings) -> MatchRules {
        let participants = [0, 1]
            .map(|number| Participant::new(settings.players()[number].clone(), number, settings));
        let setup = GameSetup {
            start,
            swap_rule: settings.swap_rule,
            clock: settings.clock,
        };
        MatchRules {
            first: usize::from(settings.who_starts == Starter::Second),
            ..MatchRules::new(participants, setup)
        }
    }
}
