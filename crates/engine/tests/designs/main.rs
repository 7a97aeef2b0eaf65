//! Players' own rules, through the public interface alone.

mod model;
mod play;
mod second_version;
mod text;

use inarow_engine::{Design, Goal, Mechanic, Shape};

fn random_design(random: &mut fastrand::Rng) -> Design {
    loop {
        let mechanics = [Mechanic::Place, Mechanic::Drop, Mechanic::PlaceAndTurn];
        let mechanic = random.choice(mechanics).unwrap();
        let longest = random.choice([6, 8, 20]).unwrap();
        let mut design = Design::new(
            random.usize(3..=longest),
            random.usize(3..=longest),
            mechanic,
        );
        if mechanic == Mechanic::PlaceAndTurn {
            design.tiles = random.usize(Design::TILES);
            design.rows = design.tiles * random.usize(Design::TILE_SIDES);
            design.columns = design.rows;
        }
        design.name = random
            .choice(["A", "\"Zoë\" \\ <b>'s", "五目 🙂"])
            .unwrap()
            .into();
        design.look = random.bool().then(|| "slate-2".into());
        design.goal = random.choice([Goal::Make, Goal::Avoid]).unwrap();
        design.stones = random.usize(Design::STONES);
        for _ in 0..random
            .choice([0, 0, 1, 5, design.rows * design.columns / 2])
            .unwrap()
        {
            let (row, column) = (
                random.u8(..design.rows as u8),
                random.u8(..design.columns as u8),
            );
            let lowest = if mechanic == Mechanic::Drop {
                design.rows as u8 - 1
            } else {
                row
            };
            design
                .neutral
                .extend((row..=lowest).map(|row| (row, column)));
        }
        for _ in 0..random.choice([1, 1, 2, 3, 8]).unwrap() {
            design.shapes.push(random_shape(random));
        }
        if design.check().is_ok() {
            return design;
        }
    }
}

fn random_shape(random: &mut fastrand::Rng) -> Shape {
    if random.u8(..3) == 0 {
        let mut line = Shape::line(random.u8(2..=5));
        (line.exact, line.diagonal) = (true, random.bool());
        return line;
    }
    let (height, width, count) = (random.u8(1..5), random.u8(2..7), random.usize(2..=8));
    let stones = Vec::from_iter((0..count).map(|_| (random.u8(..height), random.u8(..width))));
    Shape::new(stones, random.bool()).trimmed()
}
