//! Takes in the files of earlier releases, once each, and leaves them as they are.

mod players_file;
mod saved_games;
mod toml_files;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use inarow_engine::Record;
use inarow_support::read_text;
use players_file::Players;
use toml_files::Ticks;

use crate::day::day_of;
use crate::event::Totals;
use crate::id::checksum;
use crate::{Activity, Entry, EntryId, Event, Note, People, PersonId, Place, Profile, today};

const PLAYERS: &str = "players.json";
const TICKS: &str = "progress.toml";
const GAMES: &str = "games";

/// The entries that bring `people` up to date with those files.
pub(crate) fn migrate(
    data: &Path,
    config: &Path,
    people: &People,
    notes: &mut Vec<Note>,
) -> Vec<Entry> {
    let is_due = |file: &str| !people.migrated.contains(file) && data.join(file).exists();
    let is_first_time = !people.migrated.contains(GAMES);
    if !(is_first_time || is_due(PLAYERS) || is_due(TICKS)) {
        return Vec::new();
    }
    let mut migration = Migration {
        data: data.to_owned(),
        seated: toml_files::seated_names(config),
        people: people.clone(),
        entries: Vec::new(),
        seed: EntryId::random().0,
        notes,
    };
    let mut place = None;
    if is_due(PLAYERS)
        && let Some((players, mended)) =
            migration.read(PLAYERS, players_file::SIZE_LIMIT, players_file::parse)
    {
        let file = data.join(PLAYERS);
        (migration.notes).extend(mended.map(|line| Note::Mended { file, line }));
        migration.take_in_players(&players);
        place = players.last_place;
    }
    if is_due(TICKS)
        && let Some(ticks) = migration.read(TICKS, toml_files::SIZE_LIMIT, toml_files::parse_ticks)
    {
        migration.take_in_ticks(&ticks);
    }
    if is_first_time {
        migration.take_in_games(&saved_games::latest(&data.join(GAMES)), place);
    }
    migration.entries
}

struct Migration<'a> {
    data: PathBuf,
    seated: [String; 2],
    /// As the entries so far leave them.
    people: People,
    entries: Vec<Entry>,
    /// Ids come from the file being read, so two windows that start at once make the same entries.
    seed: u64,
    notes: &'a mut Vec<Note>,
}

impl Migration<'_> {
    fn read<T>(
        &mut self,
        name: &str,
        limit: usize,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        let file = self.data.join(name);
        let text = read_text(&file, limit).map_err(|error| {
            let named = error.to_string();
            named.rsplit(": ").next().unwrap_or_default().to_owned()
        });
        let parsed = text.and_then(|text| {
            let parsed = parse(&text)?;
            self.seed = checksum(&format!("{:?} {text}", self.modified(name)));
            Ok(parsed)
        });
        let report = |cause| self.notes.push(Note::Unreadable { file, cause });
        parsed.map_err(report).ok()
    }

    fn modified(&self, name: &str) -> SystemTime {
        let metadata = self.data.join(name).metadata();
        (metadata.and_then(|metadata| metadata.modified())).unwrap_or(SystemTime::now())
    }

    fn next_id(&mut self) -> u64 {
        self.seed = checksum(&self.seed.to_string());
        self.seed
    }

    fn add(&mut self, person: PersonId, event: Event) -> EntryId {
        let id = EntryId(self.next_id());
        let entry = Entry {
            id,
            // Before all else, and the same on each machine that has a copy of the files.
            time: self.entries.len() as u64 + 1,
            day: today(),
            person,
            event,
        };
        self.people.apply(&entry);
        self.entries.push(entry);
        id
    }

    fn finish(&mut self, file: &str) {
        let file = file.to_owned();
        self.add(PersonId::default(), Event::Migrated { file });
    }

    fn carry_over(&mut self, person: PersonId, totals: Totals) {
        self.add(person, Event::CarriedOver(Box::new(totals)));
    }

    /// To those releases, a name was the person.
    fn person(&mut self, name: &str) -> PersonId {
        if let Some(known) = self.people.in_old_games(name) {
            return known.id;
        }
        // Somebody may have played on while a damaged file could not be read.
        let since = self.people.known_as(name);
        let since = since.filter(|profile| profile.name_in_old_games.is_none());
        let id = since.map(|profile| profile.id).unwrap_or_else(|| {
            let (id, name) = (PersonId(self.next_id()), name.to_owned());
            self.add(id, Event::Added { name });
            id
        });
        self.carry_over(id, totals_of(name));
        id
    }

    fn take_in_players(&mut self, players: &Players) {
        let day = day_of(self.modified(PLAYERS)).min(today());
        for (name, old) in &players.people {
            let id = self.person(name);
            let against = old.against.iter();
            let totals = Totals {
                careers: old.careers(day),
                against: (against.map(|(friend, &tally)| (self.person(friend), tally))).collect(),
                puzzles: old.puzzles(day),
                ..totals_of(name)
            };
            self.carry_over(id, totals);
        }
        self.finish(PLAYERS);
    }

    /// A puzzle goes to those who answered it. Of the rest nothing says whose it was, and so that
    /// nobody loses it, it goes to everyone who played then.
    fn take_in_ticks(&mut self, ticks: &Ticks) {
        self.person(&self.seated[0].clone());
        let people = self.people.clone();
        let all = people.all();
        for profile in &all {
            let Some(name) = &profile.name_in_old_games else {
                continue;
            };
            let is_own = |id: &&String| {
                let has_seen = |profile: &&Profile| profile.puzzles.seen.contains(*id);
                has_seen(profile) || !all.iter().any(has_seen)
            };
            let mut totals = totals_of(name);
            totals.lessons = ticks.lessons.clone();
            let puzzles = &mut totals.puzzles;
            puzzles.solved = ticks.solved.iter().filter(is_own).cloned().collect();
            puzzles.helped = (ticks.solved_with_help.iter().filter(is_own).cloned()).collect();
            puzzles.solved_with_help = puzzles.helped.clone();
            self.carry_over(profile.id, totals);
        }
        self.finish(TICKS);
    }

    fn take_in_games(&mut self, games: &[(String, Record)], place: Option<(Activity, String)>) {
        if !games.is_empty() {
            for name in self.seated.clone() {
                self.person(&name);
            }
        }
        // The last game on each of a person's ladders decides.
        let mut ladders = HashSet::new();
        for (_, record) in games {
            if let Some(name) = saved_games::career_player(record)
                && ladders.insert((name, record.game().variant()))
                && let Some(pair) = saved_games::open_pair(record)
                && let Some(person) = self.people.known_as(name).map(|profile| profile.id)
            {
                let follows = self.add(person, Event::PairBegun(pair.terms));
                for game in pair.helped {
                    self.add(person, Event::PairHelped { game });
                }
                let (kept, moves) = (0, pair.moves);
                self.add(
                    person,
                    Event::PairMoved {
                        time_left: None,
                        follows,
                        kept,
                        moves,
                    },
                );
            }
        }
        let latest = games.first();
        let game = latest.map(|(_, record)| record.game().variant().id().to_owned());
        if let Some((activity, game)) = place.or(game.map(|game| (Activity::Play, game))) {
            let file = latest.map(|(file, _)| file.clone());
            let file = file.filter(|_| matches!(activity, Activity::Play | Activity::Career));
            let person = self.person(&self.seated[0].clone());
            self.add(
                person,
                Event::Visited(Place {
                    activity,
                    game,
                    file,
                }),
            );
        }
        self.finish(GAMES);
    }
}

fn totals_of(name: &str) -> Totals {
    Totals {
        name: name.to_owned(),
        ..Totals::default()
    }
}
