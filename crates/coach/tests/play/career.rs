//! The rivals, the ratings and the handicaps, checked by playing.

#[path = "../../examples/career/games.rs"]
mod games;
#[path = "../../examples/career/styles.rs"]
mod styles;

use inarow_coach::{
    Analyser, Budget, ChallengeKind, Computer, Goal, Level, Limits, Personality, Rival, Stop,
    Style, Value, adaptive_rating, handicap_starts, ladder, level_rating, pair_start, rating_range,
    starter_wins,
};
use inarow_engine::{Position, Side, Variant};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

#[test]
fn each_ladder_rises_from_pip_to_the_oracle() {
    for variant in Variant::all() {
        let rungs = ladder(variant);
        assert!(
            rungs
                .iter()
                .map(|rung| &rung.rival)
                .eq(Rival::cast(variant))
        );
        assert!(
            rungs.is_sorted_by(|a, b| a.rating + 50 < b.rating),
            "{rungs:?}"
        );
        let (oracle, rest) = rungs.split_last().unwrap();
        assert_eq!(
            (rest[0].rating, oracle.goal),
            (500, Goal::Hold { half_points: 2 })
        );
        assert!(
            rest.iter()
                .all(|rung| rung.goal.is_met(3) && !rung.goal.is_met(2))
        );
    }
}

#[test]
fn every_challenge_can_be_met() {
    for rung in Variant::all().flat_map(ladder) {
        let challenge = rung.challenge();
        let value = || {
            let mut analyser = Analyser::new(rung.variant);
            let found = analyser.analyse(
                &challenge.start,
                Limits::nodes(3_000_000),
                &Stop::new(),
                |_| (),
            );
            found.best().unwrap().1
        };
        match challenge.kind {
            ChallengeKind::Win => assert!(matches!(value(), Value::Win(_)), "{rung:?}"),
            ChallengeKind::Hold => assert_eq!(value(), Value::Draw, "{rung:?}"),
            _ => assert!(
                games::challenge_share(&rung, level(7), 8) >= 0.25,
                "{rung:?}"
            ),
        }
    }
}

#[test]
fn the_first_rivals_play_from_the_empty_board() {
    let rungs = ladder(Variant::PENTAGOLE);
    let stones = rungs
        .iter()
        .map(|rung| !rung.start(1).position().occupied().is_empty());
    assert!(stones.eq([false, false, false, true, true, true, true, false]));
}

#[test]
fn perfect_play_climbs_the_small_games_ladders() {
    for rung in [Variant::TIC_TAC_TOE, Variant::THREE_IN_A_ROW]
        .into_iter()
        .flat_map(ladder)
    {
        let least = if rung.goal == Goal::Beat { 0.25 } else { 1.0 };
        assert!(games::goal_share(&rung, 40) >= least, "{rung:?}");
    }
}

#[test]
fn each_style_shows_beside_a_plain_player_of_its_rating() {
    for rung in Variant::all().flat_map(ladder) {
        // A game of tic-tac-toe has few moves to count.
        let games = if rung.variant == Variant::TIC_TAC_TOE {
            300
        } else {
            30
        };
        if let Some([own, plain]) = styles::compare(&rung, games) {
            let [more, less] = if rung.style == Style::Patient {
                [plain, own]
            } else {
                [own, plain]
            };
            assert!(more > 1.1 * less, "{rung:?}: {own} and {plain}");
        }
    }
}

#[test]
fn a_levels_rating_plays_as_that_level_and_any_rating_is_taken() {
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        for level in Level::all() {
            assert_eq!(
                Personality::rated(variant, level_rating(variant, level)),
                level.into()
            );
        }
        let strengths = (0..=4000)
            .step_by(50)
            .map(|rating| Personality::rated(variant, rating).strength);
        assert!(strengths.is_sorted());
        assert_eq!(
            adaptive_rating(variant, 0.0),
            *rating_range(variant).start()
        );
    }
}

#[test]
fn the_adaptive_opponent_holds_weak_and_strong_players_near_even() {
    for number in 2..=6 {
        let score = games::score_against_adaptive(Variant::CONNECT_FOUR, level(number), 1, 60);
        assert!((0.4..=0.6).contains(&score), "level {number}: {score}");
    }
}

#[test]
fn the_starters_wins_are_the_solvers() {
    let wins_within = |variant, moves| {
        let empty = Position::new(variant);
        Analyser::new(variant).wins_within(&empty, Side::X, moves, &Budget::unlimited())
    };
    for variant in [Variant::THREE_IN_A_ROW, Variant::CONNECT_FOUR] {
        let moves = starter_wins(variant).unwrap().moves.unwrap();
        assert_eq!(
            [moves - 1, moves].map(|moves| wins_within(variant, moves)),
            [Some(false), Some(true)]
        );
    }
    assert_eq!(starter_wins(Variant::TIC_TAC_TOE), None);
    let moves = |variant| pair_start(variant, 1).moves().len();
    assert_eq!(
        [Variant::CONNECT_FOUR, Variant::PENTAGOLE].map(moves),
        [0, 3]
    );
}

#[test]
fn a_handicap_favours_the_named_side_and_more_so_when_larger() {
    for variant in Variant::all() {
        let [mut favoured, mut other] = [1, 2].map(|seed| Computer::new(variant, level(3), seed));
        let [small, large] = [1, 2].map(|size| {
            let starts = Side::BOTH.map(|side| handicap_starts(variant, side, size));
            let half_points = (0..120).map(|game| {
                let (side, starts) = (Side::BOTH[game % 2], &starts[game % 2]);
                let start = starts[game / 2 % starts.len()].position();
                f64::from(games::play([&mut favoured, &mut other], side, start))
            });
            half_points.sum::<f64>() / 240.0
        });
        assert!(
            0.6 < small && small < large && large > 0.8,
            "{variant}: {small}, {large}"
        );
        // The solvers meet uneven counts of stones here.
        let start = handicap_starts(variant, Side::O, 2)[0].position();
        let mv =
            Computer::new(variant, Level::MAX, 1).choose(&start, Limits::nodes(2000), &Stop::new());
        assert!(start.play(mv.unwrap()).is_ok());
    }
}
