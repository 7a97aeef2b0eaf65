//! Players' own rules, against plain minimax and published results.

use std::time::Duration;

use fastrand::Rng;
use inarow_coach::{
    Analyser, Budget, Computer, Level, Limits, Stop, Value, fairest_openings, losing_cells, threats,
};
use inarow_engine::{Design, Goal, Mechanic, Position, Shape, Side, Variant};
use inarow_solvers::Scorer;

use crate::minimax::{Minimax, position, random_position, wins_at_once};

pub fn lines(columns: usize, rows: usize, mechanic: Mechanic, goal: Goal, length: u8) -> Variant {
    let mut design = Design::new(rows, columns, mechanic);
    design.name = "Test".into();
    design.goal = goal;
    design.shapes = vec![Shape::line(length)];
    design.variant().unwrap()
}

pub fn random_variant(mechanic: Mechanic, goal: Goal, rng: &mut Rng) -> Variant {
    loop {
        let mut design = lines(4, 4, mechanic, goal, 3).design();
        (design.rows, design.columns) = match mechanic {
            Mechanic::PlaceAndTurn => rng.choice([(4, 4), (6, 6), (6, 6), (8, 8)]).unwrap(),
            _ => (rng.usize(3..=6), rng.usize(3..=6)),
        };
        let least = design.rows * design.columns / 16 + 2;
        let shapes = (0..rng.usize(1..=2)).map(|_| {
            let stones: Vec<_> = (0..least + rng.usize(..4))
                .map(|_| (rng.u8(..3), rng.u8(..5)))
                .collect();
            Shape::new(stones, rng.bool())
        });
        design.shapes = shapes.collect();
        if let Ok(variant) = design.variant() {
            return variant;
        }
    }
}

/// With at least one of the rules that only the generic search knows.
pub fn random_second_version(mechanic: Mechanic, goal: Goal, rng: &mut Rng) -> Variant {
    loop {
        let mut design = random_variant(mechanic, goal, rng).design();
        if mechanic == Mechanic::PlaceAndTurn {
            (design.tiles, design.rows) = rng
                .choice([(2, 4), (3, 6), (3, 9), (2, 10), (3, 12)])
                .unwrap();
            design.columns = design.rows;
        } else if rng.bool() {
            (design.rows, design.columns) = (rng.usize(4..=20), rng.usize(4..=20));
        }
        design.stones = rng.usize(1..=2);
        if rng.bool() {
            design.shapes[0] = Shape::line(rng.u8(3..=4));
            design.shapes[0].exact = true;
        }
        // Neutral stones leave a large board only a patch, at the top, that a game can fill.
        let left = rng.usize(..=design.columns.saturating_sub(5));
        let depths =
            Vec::from_iter((0..design.columns).map(
                |column| match (left..left + 6).contains(&column) {
                    true => rng.usize(4..=7),
                    false => 0,
                },
            ));
        for (column, depth) in depths.into_iter().enumerate() {
            design
                .neutral
                .extend((depth..design.rows).map(|row| (row as u8, column as u8)));
        }
        if design.code().is_ok_and(|code| code.starts_with("game2-")) {
            return design.variant().unwrap();
        }
    }
}

/// Most of these have no win in one. Random play seldom gets so far where quadrants turn.
pub fn crowded_position(variant: Variant, empty: usize, rng: &mut Rng) -> Option<Position> {
    let mut position = Position::new(variant);
    while position.empty_cells().len() > empty {
        let (mover, mut cells) = (
            position.to_move(),
            Vec::from_iter(position.playable_cells()),
        );
        rng.shuffle(&mut cells);
        let cell = cells
            .into_iter()
            .find(|&cell| !variant.has_shape(position.stones(mover).with(cell)))?;
        let mut stones = Side::BOTH.map(|side| position.stones(side));
        stones[mover.index()] = stones[mover.index()].with(cell);
        position = Position::from_stones(variant, stones[0], stones[1], None).unwrap();
    }
    let is_trivial = position.legal_moves().any(|mv| wins_at_once(&position, mv));
    (!is_trivial || rng.u8(..10) == 0).then_some(position)
}

pub fn each_kind() -> impl Iterator<Item = (Mechanic, Goal)> + Clone {
    let mechanics = [Mechanic::Place, Mechanic::Drop, Mechanic::PlaceAndTurn].into_iter();
    mechanics.flat_map(|mechanic| [(mechanic, Goal::Make), (mechanic, Goal::Avoid)])
}

#[test]
fn random_designs_agree_with_plain_minimax() {
    check_against_minimax(random_variant);
}

#[test]
fn designs_that_mix_the_newer_rules_agree_with_plain_minimax() {
    check_against_minimax(random_second_version);
}

fn check_against_minimax(random_variant: fn(Mechanic, Goal, &mut Rng) -> Variant) {
    let (mut rng, budget, stop) = (Rng::with_seed(1), &Budget::unlimited(), &Stop::new());
    for (mechanic, goal) in each_kind() {
        let most_empty = match mechanic {
            Mechanic::Place => 11,
            Mechanic::Drop => 15,
            _ => 4,
        };
        let mut results = [0; 3];
        while results.iter().sum::<u32>() < 120 {
            let variant = random_variant(mechanic, goal, &mut rng);
            let (mut analyser, mut minimax) = (Analyser::new(variant), Minimax::default());
            let mut scorer = Scorer::new(variant, 1, true).unwrap();
            for empty in [most_empty, most_empty - 1, 2] {
                let position = crowded_position(variant, empty, &mut rng);
                let Some(position) = position.filter(|at| !at.status().is_over()) else {
                    continue;
                };
                let best = minimax.best(&position);
                let result = best.result().unwrap();
                results[(result + 1) as usize] += 1;
                assert_eq!(
                    scorer.result(&position, budget),
                    Some(result.into()),
                    "{position:?}"
                );
                for moves in 1..=7 {
                    let mover = position.to_move();
                    let [wins, loses] = [mover, mover.other()].map(|side| {
                        analyser
                            .wins_within(&position, side, moves, budget)
                            .unwrap()
                    });
                    assert_eq!(wins, best >= Value::win_in(moves), "{position:?} {moves}");
                    assert_eq!(loses, best <= Value::loss_in(moves), "{position:?} {moves}");
                }
                for (mv, value) in analyser
                    .analyse(&position, Limits::NONE, stop, |_| ())
                    .moves
                {
                    assert_eq!(value, minimax.value(&position, mv), "{position:?} {mv:?}");
                }
                let hint = analyser
                    .hint(&position, Limits::nodes(1 << 30), stop)
                    .unwrap();
                assert_eq!(minimax.value(&position, hint.mv), best, "{position:?}");
            }
        }
        assert!(
            results.iter().all(|&count| count > 0),
            "{mechanic:?} {goal:?} {results:?}"
        );
    }
}

#[test]
fn threats_and_losing_cells_are_what_the_rules_say() {
    let mut rng = Rng::with_seed(2);
    for (mechanic, goal) in each_kind().cycle().take(360) {
        let variant =
            rng.choice([random_variant, random_second_version]).unwrap()(mechanic, goal, &mut rng);
        let empty = Position::new(variant).empty_cells().len() / 3;
        let position = random_position(variant, empty.max(1), false, &mut rng);
        let mover = position.to_move();
        let mut wins = Vec::from_iter(
            position
                .legal_moves()
                .filter(|&mv| wins_at_once(&position, mv)),
        );
        if wins.is_empty() && position.moves_left() == 2 && mechanic != Mechanic::PlaceAndTurn {
            let wins_next = |next: Position| next.legal_moves().any(|mv| wins_at_once(&next, mv));
            wins.extend(
                position
                    .legal_moves()
                    .filter(|&mv| wins_next(position.after(mv))),
            );
        }
        let mut found = threats(&position);
        found.retain(|threat| threat.side == mover && threat.is_playable);
        assert_eq!(found.len(), wins.len(), "{position:?}");
        assert!(found.iter().all(|threat| !threat.stones.is_empty()));
        let loses = |mv: &inarow_engine::Move| {
            mv.turn().is_none() && position.after(*mv).status().winner() == Some(mover.other())
        };
        let losing = position.legal_moves().filter(loses).map(|mv| mv.cell());
        assert_eq!(
            losing_cells(&position, mover) & position.playable_cells(),
            losing.collect()
        );
    }
}

#[test]
fn a_stronger_level_beats_a_weaker_in_each_kind_of_game() {
    for (mechanic, goal) in each_kind() {
        let length = if mechanic == Mechanic::Drop || goal == Goal::Avoid {
            4
        } else {
            5
        };
        let side = if (mechanic, goal) == (Mechanic::Place, Goal::Make) {
            8
        } else {
            6
        };
        let variant = lines(side, side, mechanic, goal, length);
        let mut lead = 0;
        for game in 0..20 {
            let stronger = Side::BOTH[game % 2];
            let mut players = Side::BOTH.map(|side| {
                let level = Level::new(if side == stronger { 6 } else { 2 }).unwrap();
                Computer::new(variant, level, game as u64)
            });
            let (mut position, limits) = (Position::new(variant), Limits::time(Duration::MAX));
            while let Some(mv) =
                players[position.to_move().index()].choose(&position, limits, &Stop::new())
            {
                position = position.play(mv).unwrap();
            }
            lead += position
                .status()
                .winner()
                .map_or(0, |side| if side == stronger { 1 } else { -1 });
        }
        assert!(lead >= 10, "{mechanic:?} {goal:?}: {lead}");
    }
}

#[test]
fn level_8_beats_level_7_where_stones_drop() {
    for id in ["falling-ell", "avoid-four"] {
        let (variant, mut wins) = (id.parse().unwrap(), 0);
        for game in 0..10 {
            let stronger = Side::BOTH[game % 2];
            let mut players = Side::BOTH.map(|side| {
                let level = Level::new(if side == stronger { 8 } else { 7 }).unwrap();
                Computer::new(variant, level, game as u64)
            });
            let (mut position, limits) = (Position::new(variant), Limits::nodes(5_000));
            while let Some(mv) =
                players[position.to_move().index()].choose(&position, limits, &Stop::new())
            {
                position = position.play(mv).unwrap();
            }
            wins += usize::from(position.status().winner() == Some(stronger));
        }
        assert!(wins >= 7, "{id}: {wins}");
    }
}

#[test]
fn a_dropping_design_is_scored_by_the_cells_left() {
    let variant = lines(5, 3, Mechanic::Drop, Goal::Make, 3);
    let mut scorer = Scorer::new(variant, 1, true).unwrap();
    let mut score = |start| scorer.score(&position(variant, start), &Budget::unlimited());
    assert_eq!([score("1 1 2 2"), score("2 2 3")], [Some(6), Some(-6)]);
}

#[test]
fn a_large_board_opens_near_its_middle_in_whole_turns() {
    let variant = "connect-six".parse().unwrap();
    for images in fairest_openings(variant, 2, 1, &Stop::new()) {
        let position = images[0].position();
        let is_central = |cell| {
            <[usize; 2]>::from(variant.coordinates(cell))
                .iter()
                .all(|at| (2..17).contains(at))
        };
        assert!(
            !position.is_mid_turn() && position.occupied().iter().all(is_central),
            "{}",
            images[0]
        );
    }
}

#[test]
fn however_short_an_analysis_is_no_far_corner_is_among_its_best() {
    let position = position("connect-six".parse().unwrap(), "j10 k11 l11 i10 h10 m11");
    for nodes in [0, 300, 3_000, 30_000] {
        let mut analyser = Analyser::new(position.variant());
        let analysis = analyser.analyse(&position, Limits::nodes(nodes), &Stop::new(), |_| ());
        let corner = analysis
            .value_of(position.parse_move("a1").unwrap())
            .unwrap();
        let better = analysis.moves.iter().filter(|(_, value)| *value > corner);
        assert!(better.count() >= 10, "{nodes}");
    }
}

#[test]
fn a_block_that_takes_both_moves_is_explained_with_both() {
    let position = position(
        "connect-six".parse().unwrap(),
        "j10 k11 l11 i10 h10 m11 n11",
    );
    let (mut analyser, stop) = (Analyser::new(position.variant()), Stop::new());
    let hint = analyser
        .hint(&position, Limits::nodes(2_000), &stop)
        .unwrap();
    let line = analyser
        .explain(&position, hint.mv, hint.value, &stop)
        .unwrap()
        .line;
    let end = position.after(line[0]).after(line[1]);
    assert!(
        threats(&position).len() > 2 && threats(&end).iter().all(|threat| threat.side == Side::X)
    );
}

#[test]
fn generated_openings_have_no_short_win_and_repeat_under_a_seed() {
    let variant = lines(6, 5, Mechanic::Place, Goal::Make, 4);
    let openings = fairest_openings(variant, 3, 1, &Stop::new());
    assert_eq!(openings.iter().map(Vec::len).collect::<Vec<_>>(), [4; 3]);
    assert_eq!(openings, fairest_openings(variant, 3, 1, &Stop::new()));
    let mut analyser = Analyser::new(variant);
    for (start, side) in openings
        .iter()
        .flatten()
        .flat_map(|start| Side::BOTH.map(|side| (start, side)))
    {
        let wins = analyser.wins_within(&start.position(), side, 4, &Budget::unlimited());
        assert_eq!(wins, Some(false), "{start}");
    }
    let pairs = lines(8, 8, Mechanic::Place, Goal::Make, 2);
    assert!(fairest_openings(pairs, 3, 1, &Stop::new()).is_empty());
}
