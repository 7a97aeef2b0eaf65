//! What a player likes, among the moves that it does not see to win or lose.

use inarow_engine::{Bitboard, Move, Position, Turn};
use inarow_search::general::{Board, Places, Rules, for_open_places, weight};
use inarow_search::remoteness;

/// A way of playing that an opponent can notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Overlooks most things, even its own wins.
    Careless,
    Blocks,
    Attacks,
    Diagonals,
    /// Builds shapes that are one turn from lining up.
    Turns,
    Centre,
    /// Holds a threat back until it wins.
    Patient,
    /// Looks far ahead, and overlooks nothing.
    Calculates,
    Solver,
}

impl Style {
    pub fn id(self) -> &'static str {
        match self {
            Self::Careless => "careless",
            Self::Blocks => "blocks",
            Self::Attacks => "attacks",
            Self::Diagonals => "diagonals",
            Self::Turns => "turns",
            Self::Centre => "centre",
            Self::Patient => "patient",
            Self::Calculates => "calculates",
            Self::Solver => "solver",
        }
    }

    /// What to add to the static score of `mv`.
    pub(super) fn liking<const WORDS: usize>(
        self,
        position: &Position,
        mv: Move,
        rules: &Rules<WORDS>,
    ) -> f32 {
        let clear = rules.scale;
        let (variant, side) = (position.variant(), position.to_move());
        let after = position.after(mv);
        let held = |side| (after.stones(side) | after.neutral()).resized::<WORDS>();
        let (mine, theirs) = (held(side), held(side.other()));
        let board = |mine, theirs| Board {
            mine,
            theirs,
            moves_again: false,
        };
        let threatens = || f32::from(rules.wins_at_once(board(mine, theirs)));
        let cell = variant.resting_cell(mv);
        let earlier = mine - Bitboard::only(cell);
        // The open shapes of `stones`, with `blockers` in the way.
        let open = |stones, blockers| {
            let mut found: Vec<Places<WORDS>> = Vec::new();
            for_open_places(variant.shape_set(), board(stones, blockers), |places| {
                found.extend(places.is_mine.then_some(places));
            });
            found.into_iter()
        };
        let worth =
            |places: &Places<WORDS>| (weight(places.stones) * places.anchors.len() as i32) as f32;
        // One side's part of the static score.
        let promise =
            |stones, blockers| -> f32 { open(stones, blockers).map(|places| worth(&places)).sum() };
        // The most of `stones` in an open shape through the new stone: an upright one, or not, or any.
        let fullest = |stones, blockers, is_upright: Option<bool>| {
            let through = open(stones, blockers).filter(|places| {
                places.cells().contains(cell) && is_upright != Some(!places.pattern.is_upright())
            });
            through.map(|places| places.stones).max().unwrap_or(0) as f32
        };
        // Only the differences between moves count, so the board before the move is left out.
        match self {
            Self::Blocks => {
                let lead = fullest(theirs, earlier, None) - fullest(earlier, theirs, None);
                0.7 * clear * lead - 4.0 * promise(theirs, mine)
            }
            Self::Attacks => {
                promise(mine, theirs) + 0.6 * promise(theirs, mine) + 2.0 * clear * threatens()
            }
            Self::Diagonals => {
                let [upright, diagonal] =
                    [true, false].map(|wanted| fullest(earlier, theirs, Some(wanted)));
                let built = open(mine, theirs).map(|places| {
                    worth(&places)
                        * if places.pattern.is_upright() {
                            -0.8
                        } else {
                            4.0
                        }
                });
                built.sum::<f32>() + 0.5 * clear * (diagonal - upright)
            }
            Self::Turns => {
                let turned = |&turn: &Turn| {
                    promise(variant.turned(mine, turn), variant.turned(theirs, turn))
                };
                let best = variant.turns().iter().map(turned).reduce(f32::max);
                best.map_or(0.0, |best| 2.0 * (best - promise(mine, theirs)))
            }
            Self::Centre => -0.12 * clear * remoteness(variant, mv.cell()) as f32,
            Self::Patient => -2.0 * clear * threatens(),
            Self::Careless | Self::Calculates | Self::Solver => 0.0,
        }
    }
}
