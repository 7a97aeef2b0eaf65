use inarow_coach::{Analyser, Limits, Review, Stop, Verdict, threats};
use inarow_engine::{Game, Side, Start, Variant};

use crate::minimax::position;

#[test]
fn a_hint_gives_the_move_and_its_reason() {
    for (variant, start, moves, why) in [
        (Variant::TIC_TAC_TOE, "1425", "3", "wins now"),
        (Variant::TIC_TAC_TOE, "152", "3", "blocks three in a row"),
        (Variant::TIC_TAC_TOE, "1", "5", "keeps the draw"),
        (Variant::TIC_TAC_TOE, "12", "4 5 7", "wins in 3"),
        (Variant::TIC_TAC_TOE, "125", "9", "blocks three in a row"),
        (
            Variant::TIC_TAC_TOE,
            "12597",
            "3 4",
            "nothing can stop three in a row",
        ),
        (Variant::CONNECT_FOUR, "4455", "3 6", "wins in 2"),
    ] {
        let position = position(variant, start);
        let hint = Analyser::new(variant).hint(&position, Limits::nodes(200_000), &Stop::new());
        let hint = hint.unwrap();
        assert_eq!(hint.to_string(), why, "{start}");
        assert!(
            moves
                .split(' ')
                .any(|mv| position.parse_move(mv) == Ok(hint.mv)),
            "{start}"
        );
    }
    let ell = position(
        Variant::PENTAGOLE,
        "....../.xxx../...x../....../....../oo..o. o",
    );
    let hint = Analyser::new(Variant::PENTAGOLE).hint(&ell, Limits::depth(2), &Stop::new());
    assert_eq!(hint.unwrap().to_string(), "blocks an L");
}

#[test]
fn threats_name_their_stones_and_say_if_they_can_be_played() {
    let variant = Variant::CONNECT_FOUR;
    let found = threats(&position(
        variant,
        "......./......./......./......./ooo..../xxx...x",
    ));
    let summary = found.iter().map(|threat| {
        (
            threat.side,
            variant.coordinates(threat.mv.cell()),
            threat.stones.len(),
            threat.is_playable,
        )
    });
    assert_eq!(
        summary.collect::<Vec<_>>(),
        [(Side::X, (5, 3), 3, true), (Side::O, (4, 3), 3, false)]
    );

    let split = position(
        Variant::PENTAGO,
        "....../....../....../....x./.x..x./....x. o",
    );
    let found = threats(&split);
    let moves: Vec<_> = found
        .iter()
        .map(|threat| Variant::PENTAGO.write_move(threat.mv))
        .collect();
    assert_eq!(moves.len(), 2, "{moves:?}");
    assert!(moves.iter().all(|mv| mv.starts_with("c2/se")));
    assert!(
        found
            .iter()
            .all(|threat| threat.stones == split.stones(Side::X))
    );
}

fn review(variant: Variant, moves: &str) -> Review {
    let game = Game::from_start(&Start::parse(variant, moves).unwrap());
    Review::of(game.steps(), &Stop::new(), |_, _| ()).unwrap()
}

#[test]
fn a_review_finds_the_move_that_lost_the_game() {
    let review = review(Variant::TIC_TAC_TOE, "1 2 5 9 7 3 4");
    let verdicts: Vec<Verdict> = review.moves.iter().map(|judged| judged.verdict).collect();
    let mut expected = [Verdict::Best; 7];
    expected[1] = Verdict::Blunder;
    assert_eq!(verdicts, expected);
    assert_eq!(review.turning_point(), Some(1));
    assert_eq!(review.moves[1].better.unwrap().0.cell().index(), 4);
    let graph: Vec<f32> = review
        .moves
        .iter()
        .map(|judged| judged.advantage_of_x())
        .collect();
    assert_eq!(graph, [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]);
}

#[test]
fn a_stopped_review_gives_nothing() {
    let game = Game::from_start(&Start::parse(Variant::TIC_TAC_TOE, "1 2 5").unwrap());
    let stop = Stop::new();
    assert_eq!(Review::of(game.steps(), &stop, |_, _| stop.stop()), None);
}
