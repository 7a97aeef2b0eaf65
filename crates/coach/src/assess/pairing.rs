//! Looks for pairs of cells, no two with a cell in common, of which every shape holds one.

use std::cmp::Reverse;

use inarow_engine::Cells;

/// The search gives up once it has looked at so many shapes: a few hundredths of a second.
const MOST_LOOKS: usize = 2_000_000;

pub(super) fn find_pairing(shapes: &[Cells]) -> Option<Vec<Cells>> {
    extend(shapes, Cells::NONE, &mut 0)
}

/// Pairs outside `used`, for the shapes that are `left`.
fn extend(left: &[Cells], used: Cells, looks: &mut usize) -> Option<Vec<Cells>> {
    let Some(tightest) = left
        .iter()
        .map(|&shape| shape - used)
        .min_by_key(|free| free.len())
    else {
        return Some(Vec::new());
    };
    let pairs = tightest.iter().flat_map(|first| {
        let later = tightest.iter().filter(move |&second| second > first);
        later.map(move |second| Cells::only(first).with(second))
    });
    let mut pairs = Vec::from_iter(pairs);
    *looks += (1 + 2 * pairs.len()) * left.len();
    if *looks > MOST_LOOKS {
        return None;
    }
    pairs.sort_by_cached_key(|&pair| {
        Reverse(left.iter().filter(|shape| shape.contains_all(pair)).count())
    });
    pairs.into_iter().find_map(|pair| {
        let rest = left
            .iter()
            .copied()
            .filter(|shape| !shape.contains_all(pair));
        let mut found = extend(&Vec::from_iter(rest), used | pair, looks)?;
        found.push(pair);
        Some(found)
    })
}

#[cfg(test)]
mod tests {
    use inarow_engine::{Design, Mechanic, Shape, Variant};

    use super::*;

    fn shapes(side: usize, shape: Shape) -> Vec<Cells> {
        let mut design = Design::new(side, side, Mechanic::Place);
        design.shapes.push(shape);
        design.variant().unwrap().shapes()
    }

    #[test]
    fn the_known_pairings_are_found_and_hold() {
        let square = Shape::new([(0, 0), (0, 1), (1, 0), (1, 1)], false);
        for shapes in [
            shapes(5, Shape::line(5)),
            shapes(8, Shape::line(8)),
            shapes(12, square),
        ] {
            let pairs = find_pairing(&shapes).unwrap();
            let all = pairs.iter().fold(Cells::NONE, |all, &pair| all | pair);
            assert_eq!(all.len(), 2 * pairs.len());
            assert!(
                shapes
                    .iter()
                    .all(|shape| pairs.iter().any(|&pair| shape.contains_all(pair)))
            );
        }
        assert_eq!(find_pairing(&Variant::TIC_TAC_TOE.shapes()), None);
        assert_eq!(find_pairing(&Variant::GOMOKU.shapes()), None);
    }
}
