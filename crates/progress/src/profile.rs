//! One person, and what each event does to their record.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use inarow_engine::Variant;

use crate::event::Totals;
use crate::{
    Career, CareerResult, Entry, EntryId, Event, GameId, Honours, Opponent, Pair, PersonId, Place,
    PuzzleRecord,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub id: PersonId,
    pub name: String,
    pub(crate) former_names: BTreeSet<String>,
    /// By which saved games that have no ids know this person.
    pub name_in_old_games: Option<String>,
    pub place: Option<Place>,
    /// By the game's id.
    pub careers: BTreeMap<String, Career>,
    /// Those that are not over, the oldest first.
    pub pairs: Vec<Pair>,
    pub last_result: Option<CareerResult>,
    /// From a release in which medals unlocked the places.
    pub carried_medals: usize,
    pub lessons: BTreeSet<String>,
    pub puzzles: PuzzleRecord,
    /// The finished games against friends in which this person sat first.
    pub friendly_games: BTreeMap<GameId, FriendlyGame>,
    pub(crate) secured: Honours,
    /// Wins, draws and losses from before each game was kept.
    pub(crate) carried_tallies: BTreeMap<PersonId, [usize; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FriendlyGame {
    pub(crate) friend: PersonId,
    /// Of the one who sat first.
    pub half_points: u8,
    /// It is then left out of their record.
    pub(crate) is_helped: bool,
}

impl Profile {
    pub fn career(&self, variant: Variant) -> &Career {
        static UNBEGUN: LazyLock<Career> = LazyLock::new(Career::default);
        self.careers.get(variant.id()).unwrap_or(&UNBEGUN)
    }

    pub fn medals(&self) -> usize {
        self.career_medals() + self.puzzles.medals()
    }

    pub fn career_medals(&self) -> usize {
        self.careers.values().map(Career::medals).sum()
    }

    /// In any game.
    pub fn has_passed(&self, rival: &str) -> bool {
        self.careers
            .values()
            .any(|career| career.standing(rival).passed)
    }

    pub fn pairs_in(&self, variant: Variant) -> impl Iterator<Item = &Pair> {
        let pairs = self.pairs.iter();
        pairs.filter(move |pair| pair.terms.game == variant.id())
    }

    /// The pair, if it is not over, that has or had this game.
    pub fn pair_with(&self, game: GameId) -> Option<&Pair> {
        let mut pairs = self.pairs.iter();
        pairs.find(|pair| [pair.terms.first_game, pair.game_id()].contains(&game))
    }

    pub(crate) fn apply(&mut self, entry: &Entry) {
        match &entry.event {
            // These concern everyone.
            Event::Added { .. }
            | Event::Renamed { .. }
            | Event::Deleted
            | Event::Migrated { .. } => {}
            Event::Visited(place) => self.place = Some(place.clone()),
            Event::LessonFinished { lesson } => _ = self.lessons.insert(lesson.clone()),
            &Event::FriendPlayed {
                game,
                friend,
                half_points,
                is_helped,
            } => match half_points {
                Some(points) => {
                    self.friendly_games.entry(game).or_insert(FriendlyGame {
                        friend,
                        half_points: points.min(2),
                        is_helped,
                    });
                }
                None => _ = self.friendly_games.remove(&game),
            },
            Event::PairBegun(terms) => self.pairs.push(Pair::new(terms.clone(), entry.id)),
            Event::PairMoved {
                follows,
                kept,
                moves,
                time_left,
            } => {
                if let Some(pair) = self.pairs.iter_mut().find(|pair| pair.latest == *follows) {
                    if *kept < pair.moves.len() {
                        pair.mark_helped(pair.game_id());
                    }
                    pair.moves.truncate(*kept);
                    pair.moves.extend(moves.iter().cloned());
                    (pair.latest, pair.time_left) = (entry.id, *time_left);
                }
            }
            &Event::PairHelped { game } => {
                (self.pairs.iter_mut()).for_each(|pair| pair.mark_helped(game))
            }
            &Event::PairGameEnded {
                follows,
                half_points,
                opponent_rating,
            } => self.end_career_game(follows, half_points, opponent_rating, entry),
            Event::PuzzleSet { game, run, puzzle } => self.puzzles.set(game, run, puzzle),
            Event::PuzzleHelped { puzzle } => _ = self.puzzles.helped.insert(puzzle.clone()),
            Event::PuzzleAnswered(answer) => self.puzzles.answer(answer, entry.day),
            Event::MistakeFound { puzzle } => self.puzzles.add_mistake(puzzle, entry.day),
            Event::Secured(honours) => self.secure(honours),
            Event::CarriedOver(totals) => self.take_in(totals),
        }
    }

    fn end_career_game(&mut self, follows: EntryId, half_points: u8, opponent: u16, entry: &Entry) {
        let Some(index) = self.pairs.iter().position(|pair| pair.latest == follows) else {
            return;
        };
        let all_before = self.medals();
        let pair = &mut self.pairs[index];
        let career = self.careers.entry(pair.terms.game.clone()).or_default();
        // A loss always counts, or one hint would spare any lost game.
        let is_rated = !matches!(pair.terms.opponent, Opponent::Challenge { .. });
        let rating = (is_rated && (!pair.is_helped() || half_points == 0)).then(|| {
            let before = career.rating.rounded();
            career.rating.add(opponent, half_points, entry.day);
            [before, career.rating.rounded()]
        });
        let goes_on = pair.end_game(half_points, career);
        let medals = match &pair.terms.opponent {
            Opponent::Rival { id, .. } => Some(career.standing(id).medals),
            Opponent::Challenge { .. } => Some(1),
            Opponent::Adaptive { .. } => None,
        };
        pair.latest = entry.id;
        if !goes_on {
            self.pairs.remove(index);
        }
        self.last_result = Some(CareerResult {
            entry: entry.id,
            rating,
            medals: medals.filter(|_| self.medals() > all_before),
        });
    }

    fn take_in(&mut self, totals: &Totals) {
        self.name_in_old_games = Some(totals.name.clone());
        for (game, old) in &totals.careers {
            let career = self.careers.entry(game.clone()).or_default();
            career.rating.take_in(&old.rating);
            for (rival, &standing) in &old.rivals {
                career.raise(rival, standing);
            }
        }
        let medals = totals.careers.values().map(Career::medals).sum();
        self.carried_medals = self.carried_medals.max(medals);
        self.carried_tallies.extend(totals.against.clone());
        self.puzzles.take_in(&totals.puzzles);
        self.lessons.extend(totals.lessons.iter().cloned());
    }
}
