//! People do things at random in two windows, and a plain model says who has earned what.
#![cfg(unix)]

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use inarow_engine::Variant;
use inarow_progress::Profile;
use tempfile::TempDir;

use super::career::{GAME, play_one_move, play_well};
use super::driver::Driver;
use super::puzzles::{miss, on_board, solve};
use crate::core::phrase;
use crate::storage::Progress;

#[derive(Clone, Debug, Default, PartialEq)]
struct Earned {
    medals: usize,
    has_passed: bool,
    rated_games: usize,
    rated_puzzles: usize,
    solved: BTreeSet<String>,
    solved_with_help: BTreeSet<String>,
    daily: BTreeSet<u32>,
}

impl Earned {
    fn of(profile: &Profile) -> Earned {
        let (career, puzzles) = (profile.career(GAME), &profile.puzzles);
        Earned {
            medals: profile.career_medals(),
            has_passed: career.standing("pip").passed,
            rated_games: career.rating.results,
            rated_puzzles: puzzles.ratings.values().map(|rating| rating.results).sum(),
            solved: puzzles.solved.clone(),
            solved_with_help: puzzles.solved_with_help.clone(),
            daily: puzzles.daily.keys().copied().collect(),
        }
    }
}

#[derive(Clone, Default)]
struct Person {
    earned: Earned,
    /// Whether the pair's first game, which was won, had help.
    first_game: Option<bool>,
    game_had_help: bool,
    moves_left_behind: Option<String>,
    waiting_puzzle: Option<String>,
    answered: BTreeSet<String>,
    hinted: BTreeSet<String>,
}

impl Person {
    /// Three in a Row against Pip has no draws, and a loss ends the pair.
    fn end_game(&mut self, is_won: bool) {
        let had_help = std::mem::take(&mut self.game_had_help);
        let (earned, first_game) = (&mut self.earned, self.first_game.take());
        earned.rated_games += usize::from(!had_help || !is_won);
        let medals = match (is_won && !had_help, first_game) {
            (true, Some(false)) => 3,
            (true, _) => 1,
            (false, _) => 0,
        };
        earned.medals = earned.medals.max(medals);
        earned.has_passed |= is_won && first_game.is_some();
        self.first_game = (is_won && first_game.is_none()).then_some(had_help);
        self.moves_left_behind = None;
    }
}

/// By name.
type Model = BTreeMap<String, Person>;

struct Run {
    random: Rng,
    /// The first is in use.
    windows: [Driver; 2],
    model: Model,
    /// What was on the disk when it filled up.
    before_full: Option<Model>,
    days_ahead: i32,
    names_given: usize,
}

impl Run {
    fn step(&mut self) -> &'static str {
        let is_playing = self.windows[0].screen() == "game";
        let choices: &[_] = match is_playing {
            true => &[
                "move", "help", "finish", "finish", "resign", "leave", "window", "kill", "disk",
            ],
            false => &[
                "career", "career", "career", "puzzle", "puzzle", "daily", "new", "rename", "seat",
                "window", "kill", "disk", "clock",
            ],
        };
        let action = *self.random.choice(choices).unwrap();
        match action {
            "new" | "rename" | "seat" => self.change_player(action),
            "puzzle" | "daily" => self.do_puzzle(action == "daily"),
            "window" | "kill" | "disk" | "clock" => self.upset(action),
            _ => self.play(action),
        }
        action
    }

    fn change_player(&mut self, action: &str) {
        let driver = &mut self.windows[0];
        self.names_given += 1;
        let (old, new) = (
            driver.player().name.clone(),
            format!("P{}", self.names_given),
        );
        driver.choose("players");
        let (button, name) = match action {
            "new" => ("new-player", new),
            "rename" => ("rename", new),
            _ => (
                "first_name",
                self.random.choice(self.model.keys()).unwrap().clone(),
            ),
        };
        driver.enter(button, &name);
        let renamed = (action == "rename").then(|| self.model.remove(&old).unwrap());
        self.model
            .entry(name.clone())
            .or_insert(renamed.unwrap_or_default());
        driver.choose("back");
        assert_eq!(driver.player().name, name);
    }

    fn play(&mut self, action: &str) {
        let driver = &mut self.windows[0];
        let person = self.model.get_mut(&driver.player().name).unwrap();
        if action == "career" {
            driver.choose_each(&format!("career {GAME} pip"));
            if driver.screen() == "question" {
                driver.choose("play-the-pair");
            }
            assert_eq!(
                driver.series().game_number(),
                1 + usize::from(person.first_game.is_some())
            );
            assert!(
                driver
                    .moves()
                    .starts_with(person.moves_left_behind.as_deref().unwrap_or(""))
            );
        }
        let seat = driver.series().seat_of(0);
        driver.until(|it| it.game().outcome().is_some() || it.game().seat_to_move() == seat);
        match action {
            "move" => play_one_move(driver),
            "finish" => _ = play_well(driver),
            "resign" => driver.choose_each("menu resign resign"),
            "help" => {
                driver.choose("hint");
                if !std::mem::replace(&mut person.game_had_help, true) {
                    driver.choose("use-help");
                }
            }
            _ => {}
        }
        person.moves_left_behind = Some(driver.moves());
        let is_over = driver.game().outcome().is_some();
        if is_over {
            person.end_game(driver.series().winner_of(driver.game()) == Some(0));
        }
        if is_over || action == "leave" {
            driver.choose_each("menu main-menu");
        }
    }

    fn do_puzzle(&mut self, is_daily: bool) {
        let driver = &mut self.windows[0];
        let person = self.model.get_mut(&driver.player().name).unwrap();
        let kind = if is_daily { "daily" } else { "rated-puzzles" };
        driver.choose_each(&format!("puzzles game-{} {kind}", Variant::CONNECT_FOUR));
        let (id, day) = (on_board(driver).id(), driver.get::<Progress>().today());
        if !is_daily {
            assert_eq!(*person.waiting_puzzle.get_or_insert(id.clone()), id);
        }
        if self.random.u8(..3) == 0 {
            driver.choose("hint");
            person.hinted.insert(id.clone());
        }
        let (earned, answer) = (&mut person.earned, self.random.u8(..4));
        // Some days' puzzles have no wrong move.
        let answer = answer + u8::from(is_daily && answer == 1);
        if answer == 1 {
            miss(driver);
            driver.await_phrase(phrase!("wrong-move"));
        } else if answer > 1 {
            solve(driver);
            driver.await_phrase(phrase!("next-puzzle"));
            match person.hinted.contains(&id) {
                true => earned.solved_with_help.insert(id.clone()),
                false => earned.solved.insert(id.clone()),
            };
            earned.daily.extend(is_daily.then_some(day));
        }
        if answer > 0 {
            let is_rated = person
                .waiting_puzzle
                .take_if(|waiting| *waiting == id)
                .is_some();
            earned.rated_puzzles += usize::from(person.answered.insert(id) && is_rated);
        }
        driver.choose_each("leave back");
    }

    fn upset(&mut self, action: &str) {
        match action {
            "clock" => self.days_ahead = *self.random.choice(&[-1, 0, 1, 400]).unwrap(),
            "disk" if self.before_full.is_none() => {
                self.windows[0].fill_disk(true);
                self.before_full = Some(self.model.clone());
            }
            "disk" => self.make_room(),
            "window" => {
                self.make_room();
                self.windows.swap(0, 1);
                self.windows[0].focus();
                if self.windows[0].screen() == "career" {
                    // Its pair ended in the other window.
                    self.windows[0].choose("back");
                } else if self.windows[0].screen() == "game" {
                    self.play("wait");
                }
            }
            _ => {
                self.windows[0] = self.windows[0].another();
                // Only what the screen showed as unsaved is lost.
                self.model = self.before_full.take().unwrap_or(self.model.clone());
                self.make_room();
                let settings = self.windows[0].get::<crate::settings::Settings>();
                for name in settings.names() {
                    self.model.entry(name.clone()).or_default();
                }
            }
        }
        self.windows[0].set_clock(self.days_ahead);
    }

    fn make_room(&mut self) {
        self.before_full = None;
        self.windows[0].fill_disk(false);
        self.windows[0].rest();
    }
}

fn expected(model: &Model) -> BTreeMap<String, Earned> {
    let earned = |(name, person): (&String, &Person)| (name.clone(), person.earned.clone());
    model.iter().map(earned).collect()
}

fn found(driver: &Driver) -> BTreeMap<String, Earned> {
    let all = driver.get::<Progress>().people().all().into_iter();
    all.map(|profile| (profile.name.clone(), Earned::of(profile)))
        .collect()
}

/// `INAROW_SEEDS` gives a longer run.
#[test]
fn everyone_has_what_they_earned_whatever_happens() {
    let seeds = std::env::var("INAROW_SEEDS").map_or(2, |count| count.parse().unwrap());
    let mut done = BTreeSet::new();
    for seed in 0..seeds {
        fastrand::seed(seed);
        let home = TempDir::new().unwrap();
        let mut run = Run {
            random: Rng::with_seed(seed),
            windows: [(); 2].map(|()| Driver::quick(home.path())),
            model: ["Player 1", "Player 2"]
                .map(|name| (name.to_owned(), Person::default()))
                .into(),
            before_full: None,
            days_ahead: 0,
            names_given: 0,
        };
        let mut story = Vec::new();
        for _ in 0..70 {
            story.push(run.step());
            let (driver, model) = (&mut run.windows[0], expected(&run.model));
            assert_eq!(found(driver), model, "seed {seed}: {story:?}");
            let says_unsaved = driver.shows(&phrase!("unsaved"));
            match &run.before_full {
                Some(saved) => assert!(
                    says_unsaved || expected(saved) == model,
                    "seed {seed}: {story:?}"
                ),
                None => assert!(!says_unsaved, "seed {seed}: {story:?}"),
            }
        }
        run.make_room();
        assert_eq!(
            found(&run.windows[0].another()),
            expected(&run.model),
            "seed {seed}"
        );
        done.extend(story);
    }
    assert_eq!(done.len(), 15, "only {done:?} came up");
}
