//! What a player likes, among the moves that it does not see to win or lose.

use inarow_engine::{Cells, Move, Position, Turn, Variant};

use super::swap::remoteness;
use crate::search::{Board, Rules, is_upright, weight};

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
    pub(super) fn liking(self, position: &Position, mv: Move, rules: &Rules) -> f32 {
        let clear = rules.scale;
        let (variant, side) = (position.variant(), position.to_move());
        let after = position.after(mv);
        let (mine, theirs) = (after.stones(side), after.stones(side.other()));
        let threatens = || {
            f32::from(rules.wins_at_once(Board {
                mine: mine.bits(),
                theirs: theirs.bits(),
            }))
        };
        let stone = Cells::from_iter([mv.cell()]);
        let stone = mv.turn().map_or(stone, |turn| variant.turned(stone, turn));
        let earlier = mine - stone;
        // The most of `stones` in an open shape through the new stone, among those that `counts`.
        let fullest = |stones: Cells, blockers: Cells, counts: &dyn Fn(Cells) -> bool| {
            let shapes = open_shapes(variant, blockers)
                .filter(|&shape| shape.contains_all(stone) && counts(shape));
            shapes
                .map(|shape| (shape & stones).len())
                .max()
                .unwrap_or(0) as f32
        };
        // Only the differences between moves count, so the board before the move is left out.
        match self {
            Self::Blocks => {
                let lead =
                    fullest(theirs, earlier, &|_| true) - fullest(earlier, theirs, &|_| true);
                0.7 * clear * lead - 4.0 * promise(variant, theirs, mine)
            }
            Self::Attacks => {
                promise(variant, mine, theirs)
                    + 0.6 * promise(variant, theirs, mine)
                    + 2.0 * clear * threatens()
            }
            Self::Diagonals => {
                let [upright, diagonal] = [true, false].map(|wanted| {
                    fullest(earlier, theirs, &|shape| {
                        is_upright(variant, shape) == wanted
                    })
                });
                let built: f32 = open_shapes(variant, theirs)
                    .filter(|&shape| !(shape & mine).is_empty())
                    .map(|shape| {
                        worth(shape, mine)
                            * if is_upright(variant, shape) {
                                -0.8
                            } else {
                                4.0
                            }
                    })
                    .sum();
                built + 0.5 * clear * (diagonal - upright)
            }
            Self::Turns => {
                let turned = |turn: Turn| {
                    promise(
                        variant,
                        variant.turned(mine, turn),
                        variant.turned(theirs, turn),
                    )
                };
                let best = Turn::ALL.map(turned).into_iter().fold(0.0, f32::max);
                2.0 * (best - promise(variant, mine, theirs))
            }
            Self::Centre => -0.12 * clear * remoteness(variant, mv.cell()) as f32,
            Self::Patient => -2.0 * clear * threatens(),
            Self::Careless | Self::Calculates | Self::Solver => 0.0,
        }
    }
}

fn open_shapes(variant: Variant, blockers: Cells) -> impl Iterator<Item = Cells> {
    let shapes = variant.shapes().iter().copied();
    shapes.filter(move |&shape| (shape & blockers).is_empty())
}

fn worth(shape: Cells, stones: Cells) -> f32 {
    weight((shape & stones).len() as u32) as f32
}

/// One side's part of the static score.
fn promise(variant: Variant, stones: Cells, blockers: Cells) -> f32 {
    let shapes = open_shapes(variant, blockers);
    shapes.map(|shape| worth(shape, stones)).sum()
}
