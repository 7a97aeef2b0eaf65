//! The boards and the sets of pieces that a player can choose from.

use super::Settings;
use super::kinds::Choice;
use crate::core::Phrase;

/// Where a game is played. The first five are the games' own, and the rest the Collection's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardMaterial {
    Baize,
    Cherry,
    Oak,
    School,
    Kitchen,
    Birch,
    Terracotta,
    Moss,
    Driftwood,
    Rosewood,
    Sapphire,
    Ebony,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSet {
    Classic,
    Pebbles,
    Swirls,
    Gems,
    Coins,
}

impl BoardMaterial {
    #[cfg(test)]
    pub const ALL: [BoardMaterial; 12] = {
        use BoardMaterial::*;
        [
            Baize, Cherry, Oak, School, Kitchen, Birch, Terracotta, Moss, Driftwood, Rosewood,
            Sapphire, Ebony,
        ]
    };
}

impl PieceSet {
    #[cfg(test)]
    pub const ALL: [PieceSet; 5] = [
        Self::Classic,
        Self::Pebbles,
        Self::Swirls,
        Self::Gems,
        Self::Coins,
    ];
}

/// `None` leaves each game its own.
pub struct BoardChoice;

impl Choice for BoardChoice {
    type Value = Option<BoardMaterial>;
    const NAMES: &[(Option<BoardMaterial>, &str)] = &[
        (None, "own"),
        (Some(BoardMaterial::Birch), "birch"),
        (Some(BoardMaterial::Terracotta), "terracotta"),
        (Some(BoardMaterial::Moss), "moss"),
        (Some(BoardMaterial::Driftwood), "driftwood"),
        (Some(BoardMaterial::Rosewood), "rosewood"),
        (Some(BoardMaterial::Sapphire), "sapphire"),
        (Some(BoardMaterial::Ebony), "ebony"),
    ];

    fn label(board: Option<BoardMaterial>, _: &Settings) -> Phrase {
        Phrase::of("board", Self::name(board))
    }
}

pub struct PiecesChoice;

impl Choice for PiecesChoice {
    type Value = PieceSet;
    const NAMES: &[(PieceSet, &str)] = &[
        (PieceSet::Classic, "classic"),
        (PieceSet::Pebbles, "pebbles"),
        (PieceSet::Swirls, "swirls"),
        (PieceSet::Gems, "gems"),
        (PieceSet::Coins, "coins"),
    ];

    fn label(set: PieceSet, _: &Settings) -> Phrase {
        Phrase::of("pieces", Self::name(set))
    }
}

/// A board or a set of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Board(Option<BoardMaterial>),
    Pieces(PieceSet),
}

impl Look {
    /// Each, with the medals that unlock it.
    pub const UNLOCKS: [(Look, usize); 13] = [
        (Look::Board(None), 0),
        (Look::Pieces(PieceSet::Classic), 0),
        (Look::Board(Some(BoardMaterial::Birch)), 1),
        (Look::Pieces(PieceSet::Pebbles), 3),
        (Look::Board(Some(BoardMaterial::Terracotta)), 5),
        (Look::Board(Some(BoardMaterial::Moss)), 8),
        (Look::Pieces(PieceSet::Swirls), 11),
        (Look::Board(Some(BoardMaterial::Driftwood)), 15),
        (Look::Board(Some(BoardMaterial::Rosewood)), 20),
        (Look::Pieces(PieceSet::Gems), 25),
        (Look::Board(Some(BoardMaterial::Sapphire)), 32),
        (Look::Pieces(PieceSet::Coins), 40),
        (Look::Board(Some(BoardMaterial::Ebony)), 50),
    ];

    pub fn label(self, settings: &Settings) -> Phrase {
        match self {
            Look::Board(board) => BoardChoice::label(board, settings),
            Look::Pieces(set) => PiecesChoice::label(set, settings),
        }
    }

    pub fn apply(self, settings: &mut Settings) {
        match self {
            Look::Board(board) => settings.board = board,
            Look::Pieces(set) => settings.pieces = set,
        }
    }

    pub fn is_in_use(self, settings: &Settings) -> bool {
        self == Look::Board(settings.board) || self == Look::Pieces(settings.pieces)
    }
}
