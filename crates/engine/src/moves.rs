//! Which moves are legal, and what they do.

use crate::{Bitboard, Cell, Cells, Design, Mechanic, MoveError, Position, Side, Turn};

const ALL_WORDS: usize = Cells::NONE.words().len();

/// A stone's cell before any turn, and the turn that follows it.
///
/// In a dropping game the cell is where the stone lands. Read one with
/// [`Position::parse_move`], and write one with [`Variant::write_move`](crate::Variant::write_move).
///
/// ```
/// # use inarow_engine::{Position, Variant};
/// let mv = Position::new(Variant::PENTAGO).parse_move("E2 ne+")?;
/// assert_eq!(mv.turn(), Some("ne+".parse()?));
/// assert_eq!(Variant::PENTAGO.write_move(mv), "e2/ne+");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    cell: Cell,
    turn: Option<Turn>,
}

impl Move {
    /// A stone on `cell`, followed by `turn`.
    pub const fn new(cell: Cell, turn: Option<Turn>) -> Move {
        Move { cell, turn }
    }

    /// Where the stone is put.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The turn. A placement that makes a shape has none, nor has a game without quadrants.
    pub const fn turn(self) -> Option<Turn> {
        self.turn
    }
}

impl Position {
    /// The cells where the side to move may put a stone: none once the game is over.
    #[inline]
    pub fn playable_cells(&self) -> Cells {
        self.playable()
    }

    /// The same, on a board that fits in so many words, as are the other functions that take them.
    #[inline]
    fn playable<const WORDS: usize>(&self) -> Bitboard<WORDS> {
        if self.status().is_over() {
            return Bitboard::NONE;
        }
        let empty = self.empty_cells().resized();
        match self.variant.mechanic() {
            Mechanic::Drop => empty - (empty >> self.variant.columns()),
            Mechanic::Place | Mechanic::PlaceAndTurn => empty,
        }
    }

    /// The lowest empty cell of `column`, counted from 0.
    #[inline]
    pub fn landing_cell(&self, column: usize) -> Option<Cell> {
        let (variant, empty) = (self.variant(), self.empty_cells());
        let cells = (0..variant.rows()).filter_map(|row| variant.cell(row, column));
        cells.rev().find(|&cell| empty.contains(cell))
    }

    /// Whether a stone of the side to move on `cell` must be followed by a turn.
    #[inline]
    pub fn needs_turn(&self, cell: Cell) -> bool {
        let variant = self.variant();
        variant.mechanic() == Mechanic::PlaceAndTurn
            && !variant.has_shape(self.stones(self.to_move()).with(cell))
    }

    /// Those of `cells` for which [`needs_turn`](Self::needs_turn) holds.
    #[inline]
    fn needing_turn<const WORDS: usize>(&self, cells: Bitboard<WORDS>) -> Bitboard<WORDS> {
        match self.variant.mechanic() {
            Mechanic::Place | Mechanic::Drop => Bitboard::NONE,
            Mechanic::PlaceAndTurn => {
                let (own, empty) = (self.stones(self.to_move), cells.resized());
                cells - self.variant.finishing_cells(own, empty).resized()
            }
        }
    }

    /// Every legal move: by column in a dropping game, and otherwise by cell in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let playable = self.playable_cells();
        let (turning, turns) = (self.needing_turn(playable), self.variant.turns());
        let (mut by_column, mut cells) = ([None; *Design::SIDES.end()], playable);
        if self.variant.mechanic() == Mechanic::Drop {
            for cell in std::mem::take(&mut cells) {
                by_column[self.variant.coordinates(cell).1] = Some(cell);
            }
        }
        let dropped = by_column.into_iter().take(self.variant.columns()).flatten();
        (dropped.chain(cells)).flat_map(move |cell| moves_on(cell, turning.contains(cell), turns))
    }

    /// How many [`legal_moves`](Self::legal_moves) there are.
    pub fn legal_move_count(&self) -> usize {
        self.perft(1) as usize
    }

    /// The move as it will be played, which leaves out a turn given after a winning placement.
    pub fn check(&self, mv: Move) -> Result<Move, MoveError> {
        self.check_cell(mv.cell)?;
        match (self.needs_turn(mv.cell), mv.turn) {
            (true, None) => Err(MoveError::TurnMissing),
            (true, Some(turn)) if self.variant.turns().contains(&turn) => Ok(mv),
            (true, Some(_)) => Err(MoveError::NoSuchQuadrant),
            (false, Some(_)) if self.variant().mechanic() != Mechanic::PlaceAndTurn => {
                Err(MoveError::TurnNotAllowed)
            }
            (false, _) => Ok(Move::new(mv.cell, None)),
        }
    }

    pub(crate) fn check_cell(&self, cell: Cell) -> Result<(), MoveError> {
        if self.playable_cells().contains(cell) {
            Ok(())
        } else if self.status().is_over() {
            Err(MoveError::GameOver)
        } else if !self.variant().cells().contains(cell) {
            Err(MoveError::OffBoard)
        } else if !self.empty_cells().contains(cell) {
            Err(MoveError::Taken)
        } else {
            Err(MoveError::Floating)
        }
    }

    /// The position after `mv`.
    pub fn play(&self, mv: Move) -> Result<Position, MoveError> {
        self.check(mv).map(|mv| self.after(mv))
    }

    /// The position after a move that [`legal_moves`](Self::legal_moves) or [`check`](Self::check)
    /// gave for this position. It saves searches the check; any other move gives nonsense.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        match self.variant.is_small() {
            true => self.followed_by::<1>(mv),
            false => self.followed_by::<ALL_WORDS>(mv),
        }
    }

    #[inline]
    fn followed_by<const WORDS: usize>(&self, mv: Move) -> Position {
        let mut next = *self;
        let shapes = next.put::<WORDS>(mv);
        next.empty_count = next.empty_count.saturating_sub(1);
        next.moves_left -= 1;
        if next.moves_left == 0 {
            next.to_move = self.to_move.other();
            next.moves_left = self.variant.moves_per_turn() as u8;
        }
        next.judge(shapes);
        next
    }

    /// Moves the stones, and says which sides have a shape.
    #[inline]
    fn put<const WORDS: usize>(&mut self, mv: Move) -> [bool; 2] {
        let (variant, mover) = (self.variant, self.to_move.index());
        let mut held: [Bitboard<WORDS>; 2] = [self.held[0].resized(), self.held[1].resized()];
        held[mover] = held[mover].with(mv.cell);
        if let Some(turn) = mv.turn {
            held = held.map(|cells| variant.turned(cells, turn));
        }
        for (all, changed) in self.held.iter_mut().zip(held) {
            all.0[..WORDS].copy_from_slice(&changed.0);
        }
        let shapes = variant.shape_set();
        Side::BOTH.map(|side| {
            (side.index() == mover || mv.turn.is_some())
                && shapes.any_within(held[side.index()] - held[side.other().index()])
        })
    }

    /// How many sequences of exactly `depth` moves start here.
    pub fn perft(&self, depth: u32) -> u64 {
        match (depth, self.variant.is_small()) {
            (0, _) => 1,
            _ if depth > self.empty_count.into() => 0,
            (_, true) => self.sequences::<1>(depth),
            (_, false) => self.sequences::<ALL_WORDS>(depth),
        }
    }

    #[inline]
    fn move_count<const WORDS: usize>(&self) -> u64 {
        let playable = self.playable::<WORDS>();
        let more_per_cell = self.variant.turns().len().saturating_sub(1);
        (playable.len() + self.needing_turn(playable).len() * more_per_cell) as u64
    }

    fn sequences<const WORDS: usize>(&self, depth: u32) -> u64 {
        if depth == 1 {
            return self.move_count::<WORDS>();
        }
        let playable = self.playable::<WORDS>();
        let (turning, turns) = (self.needing_turn(playable), self.variant.turns());
        let moves =
            (playable.iter()).flat_map(|cell| moves_on(cell, turning.contains(cell), turns));
        let count = |mv| match self.followed_by::<WORDS>(mv) {
            next if depth == 2 => next.move_count::<WORDS>(),
            next => next.sequences::<WORDS>(depth - 1),
        };
        moves.map(count).sum()
    }
}

#[inline]
fn moves_on(cell: Cell, needs_turn: bool, turns: &[Turn]) -> impl Iterator<Item = Move> {
    let turns = if needs_turn { turns } else { &[] };
    (0..turns.len().max(1)).map(move |index| Move::new(cell, turns.get(index).copied()))
}
