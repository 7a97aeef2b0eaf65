//! A position of self-play, with what the search made of it.

use inarow_engine::{Position, Variant};

use super::super::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub side: u8,
    pub is_exact: bool,
}

impl Rules {
    fn of(board: &Board) -> Self {
        Self {
            side: board.variant.rows() as u8,
            is_exact: board.lines.is_exact,
        }
    }

    pub fn empty_board(self) -> Box<Board> {
        let variant = Variant::five_in_a_row(self.side.into(), self.side.into(), self.is_exact);
        Board::new(&Position::new(variant.expect("five fit on the board")))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sample {
    pub rules: Rules,
    /// Points, from x's first.
    pub moves: Box<[u16]>,
    /// The search's choice, or 0 if all lose.
    pub best: u16,
    /// The share of the points that the side to move can expect.
    pub target: f32,
}

impl Sample {
    /// As 16-bit words: the rules, the choice, the target, the number of moves, and the moves.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let rules = u16::from_le_bytes([self.rules.side, self.rules.is_exact.into()]);
        let target = (self.target * f32::from(u16::MAX)).round() as u16;
        let head = [rules, self.best, target, self.moves.len() as u16];
        bytes.extend(
            head.iter()
                .chain(&self.moves)
                .flat_map(|word| word.to_le_bytes()),
        );
    }

    /// The whole samples at the start of `bytes`, and how many bytes they take.
    pub fn read_all(bytes: &[u8]) -> (Vec<Self>, usize) {
        let (mut samples, mut words) = (Vec::new(), bytes.as_chunks::<2>().0);
        while let [[side, exact], best, target, count, rest @ ..] = words
            && let Some((moves, rest)) = rest.split_at_checked(u16::from_le_bytes(*count).into())
        {
            samples.push(Self {
                rules: Rules {
                    side: *side,
                    is_exact: *exact == 1,
                },
                moves: moves.iter().map(|&word| u16::from_le_bytes(word)).collect(),
                best: u16::from_le_bytes(*best),
                target: f32::from(u16::from_le_bytes(*target)) / f32::from(u16::MAX),
            });
            words = rest;
        }
        (samples, 2 * (bytes.len() / 2 - words.len()))
    }
}

/// An empty board for each of the rules, since making one takes longer than playing a game on it.
#[derive(Default)]
pub(super) struct Boards(Vec<Box<Board>>);

impl Boards {
    pub fn lend(&mut self, sample: &Sample) -> Box<Board> {
        let kept = self
            .0
            .iter()
            .position(|board| Rules::of(board) == sample.rules);
        let mut board =
            kept.map_or_else(|| sample.rules.empty_board(), |at| self.0.swap_remove(at));
        sample
            .moves
            .iter()
            .for_each(|&point| board.play(point.into()));
        board
    }

    pub fn take_back(&mut self, mut board: Box<Board>) {
        while !board.played.is_empty() {
            board.undo();
        }
        self.0.push(board);
    }
}
