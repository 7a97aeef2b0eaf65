//! Where one side has a shape, and where one more stone would give it one.

use std::mem::MaybeUninit;

use inarow_search::bitset::members;

use super::board::Board;
use super::rotations::product;
use super::shapes::Shapes;
use super::vector::Vector;

pub(super) struct Threats<V> {
    /// The rotations in which the side has a shape already.
    pub complete: V,
    /// The cells that complete a shape in some rotation.
    pub cells: u64,
    /// Set for `cells` alone: clearing all of it would cost more than the rest of a node.
    completions: [MaybeUninit<V>; 64],
}

impl<V: Vector> Threats<V> {
    #[inline(always)]
    pub fn none() -> Self {
        Self {
            complete: V::none(),
            cells: 0,
            completions: [const { MaybeUninit::uninit() }; 64],
        }
    }

    /// Adds the threats of `board`'s own side.
    #[inline(always)]
    pub fn find(&mut self, shapes: &Shapes, board: Board) {
        let (not_own, other) = (!V::by_quadrant(board.own), V::by_quadrant(board.other));
        for shape in shapes.within::<V>(board, 1) {
            let missing = shape & not_own;
            let whole = missing.equal(V::none()).lane_bits();
            let beyond_one = missing & missing.sub(V::splat(1));
            let nearly = (beyond_one | (shape & other)).equal(V::none()).lane_bits() & !whole;
            self.complete = self.complete | product(whole);

            // If a quadrant is never whole, the last stone must go there.
            let somewhere = (whole | whole >> 1 | whole >> 2 | whole >> 3) & 0x1111;
            let lacking = (somewhere ^ 0x1111) * 15;
            let lanes = if lacking == 0 {
                nearly
            } else {
                nearly & lacking
            };
            let missing = missing.words();
            for lane in members(lanes.into()) {
                let quadrant = lane / 4 % 4;
                let place = (missing[quadrant] >> (lane % 4 * 16)).trailing_zeros() as usize;
                let cell = (16 * quadrant + place) % 64;
                let rotations = product::<V>(whole & !(15 << (4 * quadrant)) | 1 << lane);
                self.completions[cell].write(self.by(cell) | rotations);
                self.cells |= 1 << cell;
            }
        }
    }

    /// The rotations in which a stone on `cell` completes a shape.
    #[inline(always)]
    pub fn by(&self, cell: usize) -> V {
        let none = MaybeUninit::new(V::none());
        let is_set = self.cells >> cell & 1 == 1;
        let slot = std::hint::select_unpredictable(is_set, &self.completions[cell], &none);
        // SAFETY: `find` writes a cell's slot before it adds the cell to `cells`.
        unsafe { slot.assume_init() }
    }
}

/// Both sides' threats, which decide what each placement leads to within two moves.
pub(super) struct BothThreats<'a, V> {
    pub own: &'a Threats<V>,
    pub other: &'a Threats<V>,
    /// Where the other side has a shape, or a cell that completes one.
    pub once: V,
    /// Where it has a shape, or two such cells.
    twice: V,
    /// Whether a cell is left for a reply.
    has_reply: bool,
}

/// What comes of a stone on one cell.
pub(super) struct PlacementOutcome<V> {
    /// The rotations from which the mover succeeds with this move.
    pub at_once: V,
    /// The rotations after the turn in which the game goes on, and no reply succeeds at once.
    pub open: V,
}

impl<'a, V: Vector> BothThreats<'a, V> {
    #[inline(always)]
    pub fn new(board: Board, own: &'a Threats<V>, other: &'a Threats<V>) -> Self {
        let (mut once, mut twice) = (other.complete, other.complete);
        for cell in members(other.cells) {
            twice = twice | (once & other.by(cell));
            once = once | other.by(cell);
        }
        Self {
            own,
            other,
            once,
            twice,
            has_reply: board.empty_count() > 1,
        }
    }

    #[inline(always)]
    pub fn place<const ATTACKING: bool>(&self, cell: usize) -> PlacementOutcome<V> {
        let shape = self.own.complete | self.own.by(cell);
        let reply = self.twice | (self.once & !self.other.by(cell));
        // A turn that shows both sides' shapes draws, which suits the defender alone.
        let (by_turn, reply_by_turn) = match ATTACKING {
            true => (shape & !self.other.complete, reply),
            false => (shape, reply & !shape),
        };
        let reply_by_turn = if self.has_reply {
            reply_by_turn
        } else {
            V::none()
        };
        PlacementOutcome {
            at_once: shape | by_turn.neighbours(),
            open: !(shape | reply | reply_by_turn.neighbours()),
        }
    }
}
