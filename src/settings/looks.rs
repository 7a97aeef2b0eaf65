//! The boards and the sets of pieces that a player can choose from.

use inarow_coach::Rival;
use inarow_progress::Profile;

use super::Settings;
use super::kinds::Choice;
use crate::core::Phrase;

/// Where a game is played. The first six are the games' own, and the rest the Collection's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardMaterial {
    Baize,
    Cherry,
    Oak,
    School,
    Kitchen,
    Kaya,
    Birch,
    Terracotta,
    Moss,
    Driftwood,
    Lagoon,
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
    /// Where a rival plays.
    pub fn of(rival: Rival) -> BoardMaterial {
        match rival {
            Rival::Pip => Self::Birch,
            Rival::Bramble => Self::Moss,
            Rival::Rusty => Self::Terracotta,
            Rival::Scuttle => Self::Driftwood,
            Rival::Whirl => Self::Lagoon,
            Rival::Hoot => Self::Rosewood,
            Rival::Cog => Self::Ebony,
            Rival::Oracle => Self::Sapphire,
        }
    }

    /// The medals that unlocked it for a player whose progress comes from before rivals had places.
    fn carried_price(self) -> Option<usize> {
        let prices = [
            (Self::Birch, 1),
            (Self::Terracotta, 5),
            (Self::Moss, 8),
            (Self::Driftwood, 15),
            (Self::Rosewood, 20),
            (Self::Sapphire, 32),
            (Self::Ebony, 50),
        ];
        prices
            .into_iter()
            .find_map(|(place, medals)| (place == self).then_some(medals))
    }

    #[cfg(test)]
    pub const ALL: [BoardMaterial; 14] = {
        use BoardMaterial::*;
        [
            Baize, Cherry, Oak, School, Kitchen, Kaya, Birch, Terracotta, Moss, Driftwood, Lagoon,
            Rosewood, Sapphire, Ebony,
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
        (Some(BoardMaterial::Lagoon), "lagoon"),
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

/// What unlocks a [`Look`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Medals(usize),
    /// Getting past this one, in any game.
    Rival(Rival),
}

impl Look {
    pub fn all() -> impl Iterator<Item = (Look, Price)> {
        let places = Rival::ALL.map(|rival| {
            (
                Look::Board(Some(BoardMaterial::of(rival))),
                Price::Rival(rival),
            )
        });
        let pieces = [
            (PieceSet::Classic, 0),
            (PieceSet::Pebbles, 3),
            (PieceSet::Swirls, 11),
            (PieceSet::Gems, 25),
            (PieceSet::Coins, 40),
        ];
        let pieces = pieces.map(|(set, medals)| (Look::Pieces(set), Price::Medals(medals)));
        [(Look::Board(None), Price::Medals(0))]
            .into_iter()
            .chain(places)
            .chain(pieces)
    }

    pub fn unlocked(player: &Profile) -> Vec<Look> {
        let medals = player.medals();
        let is_paid = |&(_, price): &(Look, Price)| match price {
            Price::Medals(needed) => medals >= needed,
            Price::Rival(rival) => {
                let carried = BoardMaterial::of(rival).carried_price();
                player.has_passed(rival.id())
                    || carried.is_some_and(|needed| player.carried_medals >= needed)
            }
        };
        Look::all().filter(is_paid).map(|(look, _)| look).collect()
    }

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
