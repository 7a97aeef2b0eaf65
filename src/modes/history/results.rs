//! Wins, draws and losses against the computer, by game, and by level or rival.

use std::collections::{HashMap, HashSet};

use inarow_coach::{Level, Rival};
use inarow_engine::{Side, Variant};
use inarow_players::Who;
use inarow_progress::PersonId;

use crate::core::{Phrase, phrase};
use crate::series::{GameKind, Participant, game_id, was_helped};
use crate::storage::{SavedGame, person_in};
use crate::ui::{El, Ui};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Foe {
    Rival(Rival),
    Echo,
    Level(Level),
}

impl Foe {
    fn of(who: &Who) -> Option<Foe> {
        match *who {
            Who::Rival(rival) => Some(Foe::Rival(rival)),
            Who::Adaptive(_) => Some(Foe::Echo),
            Who::Level(level) => Some(Foe::Level(level)),
            _ => None,
        }
    }

    fn name(self) -> Phrase {
        Participant::program(match self {
            Foe::Rival(rival) => Who::Rival(rival),
            Foe::Echo => Who::Adaptive(0),
            Foe::Level(level) => Who::Level(level),
        })
        .title()
    }
}

/// The player's wins, draws and losses. A win or a draw with help is left out.
type Tally = HashMap<(Variant, Foe), [usize; 3]>;

/// With the number of games left out.
fn tally(games: &[SavedGame], player: PersonId) -> (Tally, usize) {
    let (mut tally, mut helped) = (Tally::new(), 0);
    let mut counted = HashSet::new();
    // Of a game that ended in two windows, the first end counts.
    for SavedGame { record, .. } in games.iter().rev() {
        let (side, who) = match Side::BOTH.map(|side| Participant::in_record(record, side).who) {
            [Who::Human, who] => (Side::X, who),
            [who, Who::Human] => (Side::O, who),
            _ => continue,
        };
        if let Some(outcome) = record.game().outcome()
            && let Some(foe) = Foe::of(&who)
            && record.game().variant().is_built_in()
            && GameKind::of(record) != GameKind::Trial
            && person_in(record, side).is_none_or(|person| person == player)
            && game_id(record).is_none_or(|id| counted.insert(id))
        {
            let column = outcome
                .winner
                .map_or(1, |winner| if winner == side { 0 } else { 2 });
            if column < 2 && was_helped(record, side) {
                helped += 1;
                continue;
            }
            tally.entry((record.game().variant(), foe)).or_default()[column] += 1;
        }
    }
    (tally, helped)
}

pub(super) fn table(saved: &[SavedGame], player: PersonId, ui: &Ui) -> El {
    let (tally, helped) = tally(saved, player);
    let count = HashSet::<Foe>::from_iter(tally.keys().map(|key| key.1)).len();
    let height = (370.0 / (count + 1) as f32).min(36.0);
    let line = |head: El, cells: Vec<El>| {
        let cells = cells
            .into_iter()
            .map(|cell| El::row(0.0).centred().width(0.0).grow().with(cell));
        El::row(0.0)
            .height(height)
            .with(head.width(76.0))
            .with_all(cells)
    };
    let column = ((ui.canvas.size.x - 160.0) / Variant::all().len() as f32).min(100.0);
    let names = Variant::all().map(|game| {
        El::text(Phrase::game(game), 14.0, ui.palette.muted)
            .wrapped(column)
            .centred()
    });
    let foes = Rival::ALL
        .map(Foe::Rival)
        .into_iter()
        .chain([Foe::Echo])
        .chain(Level::all().map(Foe::Level));
    let met = Vec::from_iter(foes.filter(|&foe| tally.keys().any(|key| key.1 == foe)));
    if met.is_empty() && helped == 0 {
        return ui.placeholder(phrase!("no-results"));
    }
    let rows = met.iter().map(|&foe| {
        let cells = Variant::all().map(|game| match tally.get(&(game, foe)) {
            Some(&[wins, draws, losses]) => ui.label(phrase!(
                "tally",
                wins = wins,
                draws = draws,
                losses = losses
            )),
            None => ui.small(Phrase::verbatim("·")),
        });
        line(ui.small(foe.name()), cells.collect())
    });
    let table = ui
        .panel(El::column(0.0).pad(16.0, 12.0))
        .with(line(El::empty(), names.collect()))
        .with_all(rows);
    let key = El::row(0.0)
        .centred()
        .with(ui.small(phrase!("results-key", helped = helped)));
    El::column(14.0).with(table).with(key)
}
