//! A board that knows, move by move, what a stone on each empty point would make.

use std::ops::Range;

use inarow_engine::{Cell, Position, ShapeKind, Side, Variant};

use super::lines::{Code, Lines, ROOM, Tally, Threats, empty_line};

/// An index into a board with a margin, and with a spare column between its rows.
pub(super) type Point = usize;
/// A power of two, so that a remainder stands in for a check of bounds.
pub(super) const POINTS: usize = 1024;
/// The margin, which holds the longest step from a corner.
const FIRST: Point = 128;
/// The most lines that one stone changes.
const MOST_CHANGES: usize = 8 * (ROOM + 1);

static KEYS: [[u64; 2]; POINTS] = {
    let (mut keys, mut index) = ([[0; 2]; POINTS], 0);
    while index < 2 * POINTS {
        // SplitMix64.
        let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index / 2][index % 2] = key ^ key >> 31;
        index += 1;
    }
    keys
};

/// What a line of a point was before a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub point: u16,
    direction: u8,
    threats: u8,
    codes: [Code; 2],
    tallies: [Tally; 2],
}

/// A move, and what its point was before.
#[derive(Clone, Copy)]
pub(super) struct Played {
    pub point: Point,
    /// Where its changes begin.
    pub changes: usize,
    codes: [[Code; 2]; 4],
    tallies: [Tally; 2],
    threats: u8,
}

/// Its sides are `Side::index`es.
#[derive(Clone)]
pub(super) struct Board {
    pub variant: Variant,
    pub lines: &'static Lines,
    pub directions: [usize; 4],
    pub to_move: usize,
    pub empty: usize,
    pub key: u64,
    pub played: Vec<Played>,
    end: Point,
    /// By point, direction and side.
    codes: [[[Code; 2]; 4]; POINTS],
    tallies: [[Tally; 2]; POINTS],
    /// x's [`Threats`] in the low bits, and o's above them.
    threats: [u8; POINTS],
    changes: Vec<Change>,
    change_count: usize,
}

impl Board {
    pub fn new(position: &Position) -> Box<Self> {
        let variant = position.variant();
        let width = variant.columns() + 1;
        let mut board = Box::new(Self {
            variant,
            lines: Lines::of(variant.shape_kind() == ShapeKind::ExactLine(5)),
            directions: [1, width, width + 1, width - 1],
            to_move: 0,
            empty: 0,
            key: 0,
            played: Vec::new(),
            end: FIRST + variant.rows() * width,
            codes: [[[0; 2]; 4]; POINTS],
            tallies: [[Tally(0); 2]; POINTS],
            threats: [0; POINTS],
            changes: Vec::new(),
            change_count: 0,
        });
        let open = variant.cells() - position.neutral();
        for cell in open {
            let (row, column) = variant.coordinates(cell);
            let room = |down: isize, right: isize| {
                let at = |far: isize| {
                    let row = row.checked_add_signed(far * down)?;
                    variant.cell(row, column.checked_add_signed(far * right)?)
                };
                let is_open = |far: &isize| at(*far).is_some_and(|cell| open.contains(cell));
                (1..=ROOM as isize).take_while(is_open).count()
            };
            let point = board.point(cell);
            board.codes[point] = [(0, 1), (1, 0), (1, 1), (1, -1)]
                .map(|(down, right)| [empty_line(room(down, right), room(-down, -right)); 2]);
        }
        board.empty = open.len();
        board.set_up(position);
        board
    }

    /// Puts the stones of `position`, which cannot be taken back, on an empty board.
    fn set_up(&mut self, position: &Position) {
        let mut key = KEYS[0][position.to_move().index()];
        for side in Side::BOTH {
            for cell in position.stones(side) {
                self.to_move = side.index();
                key ^= KEYS[self.point(cell)][side.index()];
                self.play(self.point(cell));
                self.forget_moves();
            }
        }
        (self.to_move, self.key) = (position.to_move().index(), key);
    }

    /// Makes the moves so far part of the start.
    pub fn forget_moves(&mut self) {
        self.played.clear();
        self.change_count = 0;
    }

    pub fn point(&self, cell: Cell) -> Point {
        FIRST + cell.index() + self.variant.coordinates(cell).0
    }

    pub fn cell(&self, point: Point) -> Cell {
        let (index, width) = (point - FIRST, self.directions[1]);
        (self.variant.cell(index / width, index % width)).expect("the point is on the board")
    }

    /// Every point of the board, and the spare column.
    #[inline(always)]
    pub fn span(&self) -> Range<Point> {
        FIRST..self.end
    }

    #[inline(always)]
    pub fn is_empty(&self, point: Point) -> bool {
        self.codes[point % POINTS] != [[0; 2]; 4]
    }

    /// Whether it is empty, with a stone in reach on one of its lines.
    #[inline(always)]
    pub fn is_active(&self, point: Point) -> bool {
        let [x, o] = self.tallies[point % POINTS];
        Tally(x.0 | o.0).sees_stones()
    }

    #[inline(always)]
    pub fn codes(&self, point: Point) -> &[[Code; 2]; 4] {
        &self.codes[point % POINTS]
    }

    #[inline(always)]
    pub fn tally(&self, point: Point, side: usize) -> Tally {
        self.tallies[point % POINTS][side % 2]
    }

    #[inline(always)]
    pub fn threats_at(&self, point: Point, side: usize) -> Threats {
        Threats(self.threats[point % POINTS] >> (Threats::BITS * side) & 15)
    }

    /// The threats that the side to move has anywhere, and the other's.
    #[inline(always)]
    pub fn threats(&self) -> [Threats; 2] {
        let mut all = [0; 32];
        for block in self.threats[FIRST..self.end.next_multiple_of(32)]
            .as_chunks::<32>()
            .0
        {
            all = std::array::from_fn(|at| all[at] | block[at]);
        }
        let words = all
            .as_chunks()
            .0
            .iter()
            .map(|&word| u64::from_le_bytes(word));
        let mut both = words.fold(0, |all, word| all | word);
        for shift in [32, 16, 8] {
            both |= both >> shift;
        }
        let both = (both as u8).rotate_right((Threats::BITS * self.to_move) as u32);
        [Threats(both & 15), Threats(both >> Threats::BITS)]
    }

    /// The first point from `from` on where `side` has `threat`.
    #[inline(always)]
    pub fn next_with(&self, side: usize, threat: Threats, from: Point) -> Option<Point> {
        let wanted = u128::from_le_bytes([threat.0 << (Threats::BITS * side); 16]);
        (from.max(FIRST)..self.end).step_by(16).find_map(|first| {
            let found = u128::from_le_bytes(*self.threats[first..].first_chunk()?) & wanted;
            (found != 0).then(|| first + found.trailing_zeros() as usize / 8)
        })
    }

    #[inline(always)]
    pub fn points_with(&self, side: usize, threat: Threats) -> impl Iterator<Item = Point> {
        let next = move |point: &Point| self.next_with(side, threat, point + 1);
        std::iter::successors(self.next_with(side, threat, 0), next)
    }

    /// The lines that have changed since the move at `ply` of [`played`](Self::played), with that.
    #[inline(always)]
    pub fn changes_since(&self, ply: usize) -> &[Change] {
        &self.changes[self.played[ply].changes..self.change_count]
    }

    #[inline(always)]
    pub fn key_after(&self, point: Point) -> u64 {
        self.key ^ KEYS[point % POINTS][self.to_move % 2] ^ KEYS[0][0] ^ KEYS[0][1]
    }

    /// Gives the move to the other side. A second call gives it back.
    #[inline(always)]
    pub fn pass(&mut self) {
        self.key ^= KEYS[0][0] ^ KEYS[0][1];
        self.to_move ^= 1;
    }

    pub fn play(&mut self, point: Point) {
        let point = point % POINTS;
        self.played.push(Played {
            point,
            changes: self.change_count,
            codes: std::mem::take(&mut self.codes[point]),
            tallies: std::mem::take(&mut self.tallies[point]),
            threats: std::mem::take(&mut self.threats[point]),
        });
        if self.changes.len() <= self.change_count + MOST_CHANGES {
            self.changes
                .resize(2 * (self.change_count + MOST_CHANGES), Change::default());
        }
        let (side, mut count) = (self.to_move % 2, 0);
        let changes = &mut self.changes[self.change_count..];
        for (steps, distance) in self.lines.steps.iter().zip(1..) {
            for (steps, sign) in steps.iter().zip([-distance, distance]) {
                let steps = [&steps[side], &steps[1 - side]];
                for (direction, stride) in self.directions.into_iter().enumerate() {
                    let other = point.wrapping_add_signed(sign * stride as isize) % POINTS;
                    let (codes, tallies) = (self.codes[other][direction], self.tallies[other]);
                    changes[count] = Change {
                        point: other as u16,
                        direction: direction as u8,
                        threats: self.threats[other],
                        codes,
                        tallies,
                    };
                    let [x, o] = [0, 1].map(|of| steps[of][usize::from(codes[of]) % POINTS]);
                    let sums = [
                        Tally(tallies[0].0.wrapping_add(x.tally)),
                        Tally(tallies[1].0.wrapping_add(o.tally)),
                    ];
                    self.codes[other][direction] = [x.code, o.code];
                    self.tallies[other] = sums;
                    self.threats[other] =
                        sums[0].threats().0 | sums[1].threats().0 << Threats::BITS;
                    count += usize::from((x.code != codes[0]) | (o.code != codes[1]));
                }
            }
        }
        self.change_count += count;
        self.key = self.key_after(point);
        self.to_move ^= 1;
        self.empty -= 1;
    }

    pub fn undo(&mut self) {
        let played = self.played.pop().expect("a move has been played");
        for change in self.changes[played.changes..self.change_count].iter().rev() {
            let point = usize::from(change.point) % POINTS;
            self.codes[point][usize::from(change.direction) % 4] = change.codes;
            self.tallies[point] = change.tallies;
            self.threats[point] = change.threats;
        }
        let point = played.point % POINTS;
        self.codes[point] = played.codes;
        self.tallies[point] = played.tallies;
        self.threats[point] = played.threats;
        self.change_count = played.changes;
        self.to_move ^= 1;
        self.key = self.key_after(point);
        self.empty += 1;
    }
}
