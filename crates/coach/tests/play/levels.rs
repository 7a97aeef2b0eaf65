use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use inarow_coach::{Computer, Level, Limits, Stop, Value};
use inarow_engine::{Game, Move, Position, Side, Variant};

use crate::minimax::{Minimax, position, random_position, wins_at_once};

/// More than any level below the top uses, so that a loaded machine changes nothing.
const AMPLE: Limits = Limits::nodes(1_000_000);

fn choose(position: &Position, level: u8, seed: u64) -> Move {
    let mut computer = Computer::new(position.variant(), Level::new(level).unwrap(), seed);
    computer.choose(position, AMPLE, &Stop::new()).unwrap()
}

fn self_play(variant: Variant, level: Level, seed: u64) -> Vec<Move> {
    let mut computer = Computer::new(variant, level, seed);
    let (mut position, mut moves) = (Position::new(variant), Vec::new());
    while let Some(mv) = computer.choose(&position, AMPLE, &Stop::new()) {
        position = position.play(mv).unwrap();
        moves.push(mv);
    }
    assert!(position.status().is_over());
    moves
}

#[test]
fn games_repeat_under_a_seed_and_vary_without() {
    for variant in Variant::all() {
        for level in Level::all().filter(|&level| level < Level::MAX) {
            let games = [1, 1, 2, 3].map(|seed| self_play(variant, level, seed));
            assert_eq!(games[0], games[1], "{variant} {level}");
            assert!(
                games.iter().collect::<HashSet<_>>().len() > 1,
                "{variant} {level}"
            );
        }
    }
}

#[test]
fn from_level_two_a_win_in_one_is_taken_even_with_no_time() {
    let rng = &mut Rng::with_seed(3);
    for variant in Variant::all() {
        let positions = std::iter::repeat_with(|| {
            random_position(variant, rng.usize(2..variant.cells().len()), false, rng)
        });
        let won = positions.filter(|won| won.legal_moves().any(|mv| wins_at_once(won, mv)));
        for (seed, position) in (0..20).zip(won) {
            for level in Level::all().skip(1) {
                let mut computer = Computer::new(variant, level, seed);
                let mv = computer.choose(&position, Limits::time(Duration::ZERO), &Stop::new());
                assert!(
                    wins_at_once(&position, mv.unwrap()),
                    "{position} level {level}"
                );
            }
        }
    }
}

/// The opponent's wins in one that `level` allows in 100 tries, the plainest of each try.
fn lapses(position: &Position, level: u8) -> Vec<Move> {
    let tries = (0..100).map(|seed| position.after(choose(position, level, seed)));
    let plainest_win = |next: Position| {
        let wins = next.legal_moves().filter(|&mv| wins_at_once(&next, mv));
        wins.min_by_key(|mv| mv.turn())
    };
    tries.filter_map(plainest_win).collect()
}

#[test]
fn weak_levels_miss_turns_and_diagonals_more_than_plain_lines() {
    let row = position(
        Variant::PENTAGO,
        "....../....../....../....../....../xxxx.o o",
    );
    let missed = lapses(&row, 3);
    let by_turning = missed.iter().filter(|mv| mv.turn().is_some()).count();
    assert!(
        by_turning > missed.len() - by_turning + 5,
        "{by_turning} of {}",
        missed.len()
    );
    assert_eq!(lapses(&row, 7), []);

    let column = position(Variant::CONNECT_FOUR, "12121");
    let diagonal = position(
        Variant::CONNECT_FOUR,
        "......./......./......./..xo.../.xox.../xoxo... o",
    );
    assert!(lapses(&diagonal, 3).len() > lapses(&column, 3).len() + 5);
}

#[test]
fn level_eight_is_perfect_in_the_solved_games() {
    let rng = &mut Rng::with_seed(4);
    let mut minimax = Minimax::default();
    for (variant, empty) in [
        (Variant::TIC_TAC_TOE, 1..10),
        (Variant::CONNECT_FOUR, 6..13),
    ] {
        for seed in 0..60 {
            let position = random_position(variant, rng.usize(empty.clone()), false, rng);
            let value = minimax.value(&position, choose(&position, 8, seed));
            assert_eq!(value, minimax.best(&position), "{position}");
        }
    }
    let game = self_play(Variant::THREE_IN_A_ROW, Level::MAX, 0);
    assert_eq!(game.len(), 5);
}

#[test]
fn level_eight_sets_the_most_traps() {
    // After a corner only the centre saves the game. Any other opening has four safe replies.
    let empty = Position::new(Variant::TIC_TAC_TOE);
    let mut minimax = Minimax::default();
    for seed in 0..10 {
        let next = empty.after(choose(&empty, 8, seed));
        let safe = next
            .legal_moves()
            .filter(|&mv| minimax.value(&next, mv) == Value::Draw);
        assert_eq!(safe.count(), 1);
    }
}

#[test]
fn a_clock_is_never_used_up() {
    let position = Position::new(Variant::PENTAGO);
    for (remaining, increment) in [(0, 0), (50, 5_000), (1_000, 0), (300_000, 3_000)] {
        let [remaining, increment] = [remaining, increment].map(Duration::from_millis);
        let time = Limits::for_clock(&position, remaining, increment)
            .time
            .unwrap();
        assert!(time <= remaining / 2);
        assert!(time >= remaining.saturating_sub(Duration::from_millis(100)) / 20);
    }
}

#[test]
fn level_eight_answers_as_soon_as_its_move_is_certain() {
    // With no limit that it could reach, a search that went on would hang the test.
    for (variant, start) in [
        (
            Variant::PENTAGO,
            "xxxx../....../....../....../....../oo.oo.",
        ),
        (Variant::CONNECT_FOUR, "121212"),
    ] {
        let position = position(variant, start);
        let mut computer = Computer::new(variant, Level::MAX, 0);
        let mv = computer.choose(&position, Limits::nodes(u64::MAX), &Stop::new());
        assert!(wins_at_once(&position, mv.unwrap()));
    }
}

#[test]
fn a_search_without_end_streams_until_it_is_stopped() {
    let (game, stop) = (Game::new(Variant::PENTAGO), Stop::new());
    let mut reports = 0;
    let mut computer = Computer::new(Variant::PENTAGO, Level::MAX, 0);
    let action = computer.act_with(&game, Limits::time(Duration::MAX), &stop, &mut |analysis| {
        reports += usize::from(analysis.moves.len() == 288);
        stop.stop();
    });
    assert!(action.is_some() && reports > 0);
}

/// Blocks a win in one if it needs no turn, and otherwise adds to its fullest shape.
fn beginners_move(position: &Position, rng: &mut Rng) -> Move {
    let (variant, us) = (position.variant(), position.to_move());
    let mut moves: Vec<Move> = position.legal_moves().collect();
    rng.shuffle(&mut moves);
    let liking = |mv: &Move| {
        let completes = |side| variant.has_shape(position.stones(side).with(mv.cell()));
        let next = position.after(*mv);
        let open = variant
            .shape_set()
            .placements()
            .filter(|&shape| (shape & next.stones(us.other())).is_empty());
        let longest = open.map(|shape| (shape & next.stones(us)).len()).max();
        (completes(us), completes(us.other()), longest)
    };
    moves.into_iter().max_by_key(liking).unwrap()
}

#[test]
fn level_one_loses_to_a_beginner() {
    let rng = &mut Rng::with_seed(5);
    for variant in Variant::all() {
        let mut computer = Computer::new(variant, Level::MIN, 5);
        let mut wins = [0; 2];
        for beginner in Side::BOTH.repeat(25) {
            let mut position = Position::new(variant);
            while !position.status().is_over() {
                position = position.after(match position.to_move() == beginner {
                    true => beginners_move(&position, rng),
                    false => computer.choose(&position, AMPLE, &Stop::new()).unwrap(),
                });
            }
            if let Some(winner) = position.status().winner() {
                wins[usize::from(winner == beginner)] += 1;
            }
        }
        assert!(wins[1] > 2 * wins[0], "{variant}: {wins:?}");
    }
}

#[test]
fn a_lost_player_still_blocks_one_threat() {
    for (variant, start, blocks) in [
        (Variant::THREE_IN_A_ROW, "25 22 18", ["11", "32"]),
        (Variant::CONNECT_FOUR, "44553", ["2", "6"]),
    ] {
        let position = position(variant, start);
        for (level, seed) in (3..=8).flat_map(|level| (0..5).map(move |seed| (level, seed))) {
            let mv = variant.write_move(choose(&position, level, seed));
            assert!(
                blocks.contains(&mv.as_str()),
                "{variant} level {level}: {mv}"
            );
        }
    }
}
