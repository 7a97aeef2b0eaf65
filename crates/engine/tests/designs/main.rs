//! Players' own rules, through the public interface alone.

mod model;
mod play;
mod text;

use inarow_engine::{Design, Goal, Mechanic, Shape};

fn random_design(random: &mut fastrand::Rng) -> Design {
    loop {
        let mechanics = [Mechanic::Place, Mechanic::Drop, Mechanic::PlaceAndTurn];
        let mechanic = random.choice(mechanics).unwrap();
        let (rows, columns) = match mechanic {
            Mechanic::PlaceAndTurn => random.choice([(4, 4), (6, 6), (8, 8)]).unwrap(),
            _ => (random.usize(3..=16), random.usize(3..=16)),
        };
        let shape = |_| {
            let (height, width, count) = (random.u8(1..5), random.u8(2..7), random.usize(2..=8));
            let stones: Vec<_> = (0..count)
                .map(|_| (random.u8(..height), random.u8(..width)))
                .collect();
            Shape::new(stones, random.bool()).trimmed()
        };
        let shapes: Vec<Shape> = (0..8).map(shape).collect();
        let design = Design {
            name: random
                .choice(["A", "\"Zoë\" \\ <b>'s", "五目 🙂"])
                .unwrap()
                .into(),
            look: random.bool().then(|| "slate-2".into()),
            rows,
            columns,
            mechanic,
            goal: random.choice([Goal::Make, Goal::Avoid]).unwrap(),
            shapes: shapes[..random.choice([1, 1, 2, 3, 8]).unwrap()].to_vec(),
        };
        if design.check().is_ok() {
            return design;
        }
    }
}
