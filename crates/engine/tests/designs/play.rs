use std::collections::BTreeSet;

use inarow_engine::{
    Cells, Game, Goal, Position, Reason, Record, Shape, ShapeKind, Side, Start, Variant,
};

use crate::model::Model;
use crate::random_design;

#[test]
fn random_designs_agree_with_the_plain_model_and_survive_a_record() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut endings = BTreeSet::new();
    for _ in 0..900 {
        let design = random_design(&mut random);
        let variant = design.variant().unwrap();
        let (mut game, mut model) = (Game::new(variant), Model::new(&design));
        while model.result() == "none" {
            let position = game.position();
            let (cell, placed) = random.choice(model.placements()).unwrap();
            let names = position
                .playable_cells()
                .iter()
                .map(|cell| variant.write_cell(cell));
            let expected = model.placements().into_iter().map(|(name, _)| name);
            assert!(names.eq(expected), "{position:?}");
            let moves = position
                .legal_moves()
                .filter(|mv| variant.write_cell(mv.cell()) == cell);
            let expected = placed
                .endings()
                .into_iter()
                .map(|(end, _)| format!("{cell}{end}"));
            assert!(
                moves.map(|mv| variant.write_move(mv)).eq(expected),
                "{position:?}"
            );

            let (ending, next) = random.choice(placed.endings()).unwrap();
            game.play(position.parse_move(&format!("{cell}{ending}")).unwrap())
                .unwrap();
            model = next;
            assert_eq!(Position::parse(variant, &model.rows()), Ok(game.position()));
            assert_eq!(game.status().to_string(), model.result(), "{position:?}");
            let after = game.position();
            assert_eq!(after.to_move().to_string(), model.mover().to_string());
            assert_eq!(after.write_rows(), model.rows());
            assert_eq!(after.legal_move_count(), after.legal_moves().count());
            let step = game.steps().last().unwrap();
            assert_eq!(step.after.stone_at(step.resting_cell()), Some(step.mover()));
        }
        let lit = ['x', 'o']
            .into_iter()
            .flat_map(|stone| model.shapes_of(stone));
        let lit = lit.map(|(row, column)| variant.cell(row as usize, column as usize).unwrap());
        assert_eq!(game.position().shape_cells(), lit.collect());
        assert_eq!(game.position().legal_moves().count(), 0);
        endings.insert(format!(
            "{:?} {:?}",
            design.goal,
            game.outcome().unwrap().reason
        ));

        let moves = game.steps().iter().map(|step| variant.write_move(step.mv));
        let start = Start::parse(variant, &Vec::from_iter(moves).join(" ").replace('/', " "));
        assert_eq!(start.map(|start| start.position()), Ok(game.position()));
        let record = Record::new(game);
        assert_eq!(record.to_string().parse(), Ok(record));
        let placed = |shape: &Shape| shape.placements(design.rows, design.columns);
        let placed: BTreeSet<Cells> = design.shapes.iter().flat_map(placed).collect();
        assert_eq!(placed, variant.shapes().into_iter().collect());
    }
    assert!(endings.len() >= 7, "{endings:?}");
}

#[test]
fn a_design_that_restates_a_built_in_game_is_known_as_such() {
    for game in Variant::all() {
        let mut design = game.design();
        assert_eq!(design.variant() == Ok(game), !game.numbers_cells());
        design.name = "Mine".into();
        let mirrored = design.shapes[0]
            .stones
            .iter()
            .map(|&(row, column)| (9 - column, row));
        design.shapes = vec![Shape::new(mirrored, true), design.shapes[0].clone()];
        let variant = design.variant().unwrap();
        assert_eq!((variant.restates(), variant.name()), (Some(game), "Mine"));
        assert_eq!(variant.shape_kind(), game.shape_kind());
        assert_eq!(
            Position::new(variant).perft(2),
            Position::new(game).perft(2)
        );

        design.goal = Goal::Avoid;
        assert_eq!(design.variant().unwrap().restates(), None);
        design.goal = Goal::Make;
        design
            .shapes
            .iter_mut()
            .for_each(|shape| shape.diagonal = false);
        let upright = design.variant().unwrap();
        assert_eq!(
            (upright.restates(), upright.shape_kind()),
            (None, ShapeKind::Drawn)
        );
    }
}

#[test]
fn a_placing_design_names_its_cells_and_takes_the_numbers_of_the_game_that_it_restates() {
    let variant = Variant::TIC_TAC_TOE.design().variant().unwrap();
    let start = Start::parse(variant, "14569").unwrap();
    assert_eq!(start.to_string(), "a3 a2 b2 c2 c1");
    let mut tall = variant.design();
    tall.rows = 16;
    tall.columns = 4;
    let empty = Position::new(tall.variant().unwrap());
    assert_eq!(empty.parse_cell("D16").unwrap().index(), 3);
    for bad in ["5", "a17", "a0", "a01", "e1", "é1", ""] {
        let error = empty.parse_move(bad).unwrap_err().to_string();
        assert!(error.ends_with("write a1 to d16"), "{error}");
    }
}

#[test]
fn digits_run_together_on_up_to_nine_columns() {
    let moves = |columns| {
        let mut design = Variant::CONNECT_FOUR.design();
        design.rows = 4;
        design.columns = columns;
        Start::parse(design.variant().unwrap(), "11 2")
            .unwrap()
            .to_string()
    };
    assert_eq!([moves(9), moves(13)], ["1 1 2", "11 2"]);
}

#[test]
fn placing_ones_own_shape_loses_at_once_under_avoid() {
    let mut design = Variant::PENTAGO.design();
    design.goal = Goal::Avoid;
    let text = "xxxx../....../....../....../....../oo.oo. e6";
    let game = Game::from_start(&Start::parse(design.variant().unwrap(), text).unwrap());
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.winner, outcome.reason),
        (Some(Side::O), Reason::Shape)
    );
}

#[test]
fn presets_go_by_their_ids_and_are_found_from_their_rules() {
    for preset in Variant::presets() {
        assert_eq!(preset.id().parse(), Ok(preset));
        assert_eq!(preset.design().code().unwrap().parse(), Ok(preset));
        assert!(preset.is_preset() && !preset.is_built_in() && preset.restates().is_none());
    }
}

#[test]
fn a_stone_lands_on_the_lowest_empty_cell_and_not_in_a_full_or_missing_column() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..30 {
        let variant = random_design(&mut random).variant().unwrap();
        let mut position = Position::new(variant);
        while let Some(mv) = random.choice(Vec::from_iter(position.legal_moves())) {
            position = position.after(mv);
            for column in (0..=variant.columns()).chain([64, usize::MAX]) {
                let cells = (0..variant.rows()).filter_map(|row| variant.cell(row, column));
                let lowest = cells
                    .rev()
                    .find(|&cell| position.empty_cells().contains(cell));
                assert_eq!(position.landing_cell(column), lowest, "{position:?}");
            }
        }
    }
}
