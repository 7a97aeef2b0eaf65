//! Whether a side could still win, if the other played as badly as it could.

use std::collections::HashSet;

use crate::{Cells, Direction, Goal, Mechanic, Position, Side, Turn};

/// The search gives up after so many positions, which takes a few milliseconds.
const MOST_POSITIONS: usize = 30_000;
/// Or after so many moves on a large board, where one position may have thousands.
const MOST_LARGE_MOVES: usize = 2_000;

impl Position {
    /// Whether any series of legal moves ends with a win for `side`.
    ///
    /// `false` is proved. Where a bounded search settles nothing, the answer is `true`.
    ///
    /// ```
    /// # use inarow_engine::{Position, Side, Variant};
    /// let position = Position::parse(Variant::TIC_TAC_TOE, "xox/xo./o..")?;
    /// // Whichever way x begins the right column, o must block it or win.
    /// assert_eq!(Side::BOTH.map(|side| position.can_win(side)), [false, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_win(&self, side: Side) -> bool {
        let maker = match self.variant().goal() {
            Goal::Make => side,
            Goal::Avoid => side.other(),
        };
        let mut search = Search {
            side,
            maker,
            shapes: open_shapes(self, maker),
            seen: HashSet::new(),
            tried: 0,
        };
        search.may_win(self)
    }
}

struct Search {
    side: Side,
    /// Whose shape would win for `side`.
    maker: Side,
    /// Those that were open at the start.
    shapes: Vec<Cells>,
    seen: HashSet<Position>,
    tried: usize,
}

impl Search {
    fn may_win(&mut self, position: &Position) -> bool {
        self.tried += 1;
        if position.status().is_over() {
            return position.status().winner() == Some(self.side);
        }
        let is_large = !position.variant().is_small();
        if self.seen.len() >= MOST_POSITIONS || (is_large && self.tried >= MOST_LARGE_MOVES) {
            return true;
        }
        let turns = position.variant().mechanic() == Mechanic::PlaceAndTurn;
        let (lie, moves) = (
            Lie::of(position, self.maker),
            moves_to_come(position, self.maker),
        );
        let is_open =
            |&shape: &Cells| turns || lie.lacks(shape).is_some_and(|lacks| lacks <= moves);
        self.seen.insert(*position)
            && self.shapes.iter().any(is_open)
            && (position.legal_moves()).any(|mv| self.may_win(&position.after(mv)))
    }
}

/// One side's stones, and those that are in its way.
#[derive(Clone, Copy)]
struct Lie {
    own: Cells,
    others: Cells,
}

impl Lie {
    fn of(position: &Position, side: Side) -> Lie {
        let others = position.stones(side.other()) | position.neutral();
        Lie {
            own: position.stones(side),
            others,
        }
    }

    /// How many stones would fill `cells`, unless another is in the way.
    fn lacks(&self, cells: Cells) -> Option<usize> {
        (cells & self.others)
            .is_empty()
            .then(|| (cells - self.own).len())
    }
}

/// How many moves `side` makes if the board fills.
fn moves_to_come(position: &Position, side: Side) -> usize {
    let (empty, per_turn) = (
        position.empty_cells().len(),
        position.variant().moves_per_turn(),
    );
    let later = empty.saturating_sub(position.moves_left());
    let of_other = later / (2 * per_turn) * per_turn + (later % (2 * per_turn)).min(per_turn);
    if side == position.to_move() {
        empty - of_other
    } else {
        of_other
    }
}

/// The shapes that `maker` has the room and the moves to fill, however the quadrants must turn.
fn open_shapes(position: &Position, maker: Side) -> Vec<Cells> {
    let variant = position.variant();
    let mut parts = Vec::from_iter(variant.quadrants().iter().map(|&quadrant| {
        let turn = Turn::new(quadrant, Direction::Clockwise);
        let turned = |lie: &Lie| {
            let [own, others] = [lie.own, lie.others].map(|cells| variant.turned(cells, turn));
            Some(Lie { own, others })
        };
        let lies = std::iter::successors(Some(Lie::of(position, maker)), turned);
        (
            variant.quadrant_cells(quadrant),
            Vec::from_iter(lies.take(4)),
        )
    }));
    if parts.is_empty() {
        parts.push((variant.cells(), vec![Lie::of(position, maker)]));
    }
    let moves = moves_to_come(position, maker);
    let is_open = |&shape: &Cells| {
        let lacks = parts.iter().map(|(cells, lies)| {
            lies.iter()
                .filter_map(|lie| lie.lacks(shape & *cells))
                .min()
        });
        lacks.sum::<Option<usize>>().is_some_and(|all| all <= moves)
    };
    // Where quadrants turn, the search asks only whether there is one.
    let most = if parts.len() > 1 { 1 } else { usize::MAX };
    let shapes = variant.shape_set().placements();
    shapes.filter(is_open).take(most).collect()
}
