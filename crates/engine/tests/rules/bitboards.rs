use std::collections::BTreeSet;

use inarow_engine::{Cells, Position, Variant};

use crate::model::Model;

const MODELLED: [Variant; 5] = [
    Variant::TIC_TAC_TOE,
    Variant::THREE_IN_A_ROW,
    Variant::CONNECT_FOUR,
    Variant::PENTAGO,
    Variant::PENTAGOLE,
];

#[test]
fn random_games_agree_with_the_plain_model() {
    let mut random = fastrand::Rng::with_seed(1);
    for variant in MODELLED {
        let mut results = BTreeSet::new();
        for _ in 0..150 {
            let (mut position, mut model) = (Position::new(variant), Model::new(variant.id()));
            loop {
                assert_eq!(position.to_string(), model.rows());
                assert_eq!(
                    position.status().to_string(),
                    model.result(),
                    "{position:?}"
                );
                assert_eq!(Position::parse(variant, &model.rows()), Ok(position));
                let children = model.children();
                let mut expected: Vec<&String> = children.iter().map(|child| &child.0).collect();
                let mut found: Vec<String> = position
                    .legal_moves()
                    .map(|mv| variant.write_move(mv))
                    .collect();
                expected.sort();
                found.sort();
                assert_eq!(found.iter().collect::<Vec<_>>(), expected, "{position:?}");
                let Some((text, child)) = random.choice(children) else {
                    break;
                };
                position = position.play(position.parse_move(&text).unwrap()).unwrap();
                model = child;
            }
            results.insert(model.result());
        }
        assert!(results.contains("x") && results.contains("o"), "{variant}");
    }
}

#[test]
fn each_game_has_its_number_of_distinct_shapes() {
    for (variant, (count, size)) in
        MODELLED
            .into_iter()
            .zip([(8, 3), (98, 3), (69, 4), (32, 5), (168, 5)])
    {
        let distinct: BTreeSet<Cells> = variant.shapes().iter().copied().collect();
        assert_eq!(
            (variant.shapes().len(), distinct.len()),
            (count, count),
            "{variant}"
        );
        for shape in distinct {
            assert_eq!(shape.len(), size);
            assert!(variant.has_shape(shape));
            for missing in shape {
                assert!(!variant.has_shape(shape - Cells::NONE.with(missing)));
            }
        }
    }
}

#[test]
fn pentagole_has_120_upright_and_48_diagonal_shapes() {
    let variant = Variant::PENTAGOLE;
    let is_upright = |shape: &Cells| {
        let (rows, columns): (BTreeSet<_>, BTreeSet<_>) =
            shape.iter().map(|cell| variant.coordinates(cell)).unzip();
        rows.len().min(columns.len()) == 2
    };
    let (upright, diagonal): (Vec<Cells>, Vec<_>) =
        variant.shapes().into_iter().partition(is_upright);
    assert_eq!((upright.len(), diagonal.len()), (120, 48));
}

#[test]
fn perft_gives_the_known_counts() {
    let complete = Position::new(Variant::TIC_TAC_TOE);
    assert_eq!(
        [0, 5, 6, 9, 10].map(|depth| complete.perft(depth)),
        [1, 15_120, 54_720, 127_872, 0]
    );
    assert_eq!(Position::new(Variant::CONNECT_FOUR).perft(7), 823_536);
    assert_eq!(Position::new(Variant::PENTAGO).perft(2), 288 * 280);
}

#[test]
fn a_reversed_turn_carries_every_cell_back() {
    let carry = |cell, turn| Variant::PENTAGO.carried(cell, turn);
    for turn in Variant::PENTAGO.turns().iter().copied() {
        let cells = Variant::PENTAGO.cells();
        let moved: Cells = cells
            .iter()
            .filter(|&cell| carry(cell, turn) != cell)
            .collect();
        assert_eq!(moved.len(), 8);
        assert!(
            Variant::PENTAGO
                .quadrant_cells(turn.quadrant)
                .contains_all(moved)
        );
        assert!(
            cells
                .iter()
                .all(|cell| carry(carry(cell, turn), turn.reversed()) == cell)
        );
    }
}
