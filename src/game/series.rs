//! Two players and their run of games: who starts, and the score.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Seat, Side, Swap};
use inarow_players::{Failure, Player};

use super::{Pads, Person, Recorder, Table};
use crate::board::{Cursor, Shown};
use crate::command::{Command, Issued};
use crate::pacing::{Pacing, Waker};
use crate::screens::{Screen, Screens};
use crate::settings::{Settings, Starter};
use crate::variants::Designs;

/// How long a result stays before a game that starts by itself.
const RESULT_TIME: Duration = Duration::from_millis(2800);

/// All that a series starts from.
pub struct Terms {
    /// The one on the left, and the one on the right.
    pub people: [Person; 2],
    /// Which of them began `game`.
    pub first: usize,
    /// Each one's wins before `game`, and then the draws.
    pub score: [usize; 3],
    pub game: Game,
    pub swap_rule: bool,
    pub seed: Option<u64>,
}

impl Terms {
    pub fn new(people: [Person; 2], game: Game) -> Terms {
        Terms {
            people,
            first: 0,
            score: [0; 3],
            swap_rule: game.swap() != Swap::Off,
            game,
            seed: None,
        }
    }

    /// `game` with the players, clock and rule of the set-up screen.
    pub fn as_set_up(game: Game, settings: &Settings) -> Terms {
        let people =
            [0, 1].map(|number| Person::new(settings.players[number].clone(), number, settings));
        let game = game
            .with_swap_rule(settings.swap_rule)
            .with_clock(settings.clock);
        Terms {
            first: usize::from(settings.starter == Starter::Second),
            ..Terms::new(people, game)
        }
    }
}

#[derive(Resource)]
pub struct Series {
    pub people: [Person; 2],
    pub first: usize,
    /// Without the game on the table.
    pub banked: [usize; 3],
    /// Why a program lost, with the number of moves that had been played.
    pub(super) failure: Option<(usize, Failure)>,
    pub(super) programs: [Option<Player>; 2],
    swap_rule: bool,
    random: fastrand::Rng,
}

impl Series {
    /// The number of the person in `seat`.
    pub fn person_in(&self, seat: Seat) -> usize {
        self.first ^ seat.index()
    }

    pub fn seat_of(&self, person: usize) -> Seat {
        Seat::BOTH[self.first ^ person]
    }

    pub fn person_on(&self, side: Side, game: &Game) -> usize {
        self.person_in(game.seat_of(side))
    }

    /// With the result of `game`, so that an undo after the end takes its point back too.
    pub fn score(&self, game: &Game) -> [usize; 3] {
        let mut score = self.banked;
        if let Some(outcome) = game.outcome() {
            score[outcome.winner.map_or(2, |side| self.person_on(side, game))] += 1;
        }
        score
    }

    /// What the program to move did, if that is how `game` ended.
    pub fn failure(&self, game: &Game) -> Option<&Failure> {
        let (moves, failure) = self.failure.as_ref()?;
        (*moves == game.steps().len() && game.outcome() == Some(failure.outcome(game)))
            .then_some(failure)
    }

    fn seat(&mut self, game: Game) -> Table {
        self.failure = None;
        Table::new(
            game,
            Seat::BOTH.map(|seat| self.people[self.person_in(seat)].is_human()),
        )
    }

    /// An unfinished game is begun again by the same player.
    fn next_game(&mut self, last: &Game, starter: Starter) -> Table {
        self.banked = self.score(last);
        if let Some(outcome) = last.outcome() {
            self.first = match (starter, outcome.winner) {
                (Starter::First, _) => 0,
                (Starter::Second, _) => 1,
                (Starter::Loser, Some(side)) => self.person_on(side.other(), last),
                _ => 1 - self.first,
            };
        }
        for program in self.programs.iter_mut().flatten() {
            program.new_game(self.random.u64(..));
        }
        self.seat(
            Game::new(last.variant())
                .with_swap_rule(self.swap_rule)
                .with_clock(last.time_control()),
        )
    }
}

/// Seats the players, and opens the game screen.
pub fn begin(world: &mut World, terms: Terms) {
    let Terms {
        people,
        first,
        score,
        game,
        swap_rule,
        seed,
    } = terms;
    let mut random = seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
    let programs = people.each_ref().map(|person| {
        let settings = inarow_players::Settings {
            seed: random.u64(..),
            ..default()
        };
        Player::start(
            &person.who,
            game.variant(),
            settings,
            world.resource::<Waker>().0.clone(),
        )
    });
    world.resource_mut::<Pads>().keep_for(&people);
    let mut series = Series {
        people,
        first,
        banked: score,
        failure: None,
        programs,
        swap_rule,
        random,
    };
    world.insert_resource(series.seat(game));
    world.insert_resource(series);
    world.insert_resource(Cursor::default());
    world.resource_mut::<Recorder>().next_game();
    world.resource_mut::<Screens>().reset_to(Screen::Play);
}

pub(super) fn obey(issued: Res<Issued>, settings: Res<Settings>, mut commands: Commands) {
    match issued.command {
        Some(Command::Start(variant)) => {
            let terms = Terms::as_set_up(Game::new(variant), &settings);
            commands.queue(|world: &mut World| begin(world, terms));
        }
        Some(Command::MainMenu) => commands.remove_resource::<Series>(),
        _ => {}
    }
}

pub(super) fn go_on(
    issued: Res<Issued>,
    mut series: If<ResMut<Series>>,
    mut table: ResMut<Table>,
    mut recorder: ResMut<Recorder>,
    mut screens: ResMut<Screens>,
    (shown, designs, settings): (Res<Shown>, Res<Designs>, Res<Settings>),
    (time, mut pacing): (Res<Time<Real>>, ResMut<Pacing>),
    mut result_since: Local<Option<Duration>>,
) {
    let is_over = screens.top() == Screen::Play && table.game().outcome().is_some();
    let goes_by_itself =
        settings.auto_next_game || designs.get(table.game().variant()).clears_itself;
    let mut is_due = false;
    if !is_over || !goes_by_itself {
        *result_since = None;
    } else if shown.has_ended() {
        is_due = pacing.has_waited(
            *result_since.get_or_insert(time.elapsed()),
            RESULT_TIME,
            &time,
        );
    } else {
        pacing.keep_drawing();
    }
    let is_asked = match issued.command {
        Some(Command::NextGame) => !issued.is_double,
        other => other == Some(Command::Restart),
    };
    if is_due || is_asked {
        *table = series.next_game(table.game(), settings.starter);
        *result_since = None;
        recorder.next_game();
        screens.reset_to(Screen::Play);
    }
}
