//! Tries the usual remedies on a design that favours one side.

use std::time::Duration;

use fastrand::Rng;
use inarow_engine::{Cell, Design, Mechanic, Move, Position, Side, Variant};
use inarow_search::{Budget, Limits, Stop, remoteness};

use super::{Assessment, Balance, Strategy, Verdict, assess, assess_from};
use crate::self_play::self_play;

/// Under the swap rule, so many first moves are tried for the most even, in games of this level.
const FIRST_MOVES: usize = 5;
const SWAP_LEVEL: u8 = 5;
const MOST_ROUNDS: usize = 100;
/// The unfairness of a game that is proved unfair, and of one whose games go about three to one.
const PROVED: f32 = 2.0;
const LOPSIDED: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    NeutralStone(Cell),
    MovesPerTurn(usize),
    Size {
        rows: usize,
        columns: usize,
    },
    /// The rules stay as they are, and matches use the swap rule.
    SwapRule,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remedy {
    pub change: Change,
    /// The game once changed.
    pub variant: Variant,
    pub assessment: Assessment,
}

/// How far the search for remedies has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remedies {
    /// The fairest first.
    pub tried: Vec<Remedy>,
    pub untried: usize,
}

impl Change {
    /// `design` has the rules that it was found for.
    pub fn apply(self, design: &mut Design) {
        match self {
            Self::NeutralStone(cell) => {
                let at = (cell.index() / design.columns, cell.index() % design.columns);
                design.neutral.insert((at.0 as u8, at.1 as u8));
            }
            Self::MovesPerTurn(stones) => design.stones = stones,
            Self::Size { rows, columns } => {
                // Neutral stones keep their places from the middle, or from the floor.
                let falls = design.mechanic == Mechanic::Drop;
                let moved = |&(row, column): &(u8, u8)| {
                    let part = if falls { 1 } else { 2 };
                    let row = (usize::from(row) + rows / part).checked_sub(design.rows / part)?;
                    let column =
                        (usize::from(column) + columns / 2).checked_sub(design.columns / 2)?;
                    (row < rows && column < columns).then_some((row as u8, column as u8))
                };
                design.neutral = design.neutral.iter().filter_map(moved).collect();
                (design.rows, design.columns) = (rows, columns);
            }
            Self::SwapRule => {}
        }
    }

    fn all(variant: Variant) -> Vec<Self> {
        let (rows, columns) = (variant.rows(), variant.columns());
        let sizes = match variant.mechanic() {
            Mechanic::PlaceAndTurn => {
                let sides = [rows - variant.tiles(), rows + variant.tiles()];
                sides.map(|side| (side, side)).to_vec()
            }
            _ => vec![
                (rows - 1, columns),
                (rows + 1, columns),
                (rows, columns - 1),
                (rows, columns + 1),
            ],
        };
        // On a square board with no floor, a row and a column are the same change.
        let count = if rows == columns && variant.mechanic() == Mechanic::Place {
            2
        } else {
            4
        };
        let sizes = sizes
            .into_iter()
            .take(count)
            .map(|(rows, columns)| Self::Size { rows, columns });
        let playable = Position::new(variant).playable_cells().iter();
        let central = playable.min_by_key(|&cell| remoteness(variant, cell));
        let others = [
            Self::MovesPerTurn(3 - variant.moves_per_turn()),
            Self::SwapRule,
        ];
        (central.map(Self::NeutralStone).into_iter())
            .chain(others)
            .chain(sizes)
            .collect()
    }
}

/// Assesses each near change for an equal part of `time`. `report` is called at the start, and after each.
pub fn make_fairer(
    variant: Variant,
    time: Duration,
    stop: &Stop,
    mut report: impl FnMut(&Remedies),
) -> Remedies {
    let changed = |change: Change| {
        let mut design = variant.design();
        change.apply(&mut design);
        Some((change, design.variant().ok()?))
    };
    let changes = Vec::from_iter(Change::all(variant).into_iter().filter_map(changed));
    let budget = Budget::new(Limits::time(time), stop);
    let mut found = Remedies {
        tried: Vec::new(),
        untried: changes.len(),
    };
    report(&found);
    for (change, variant) in changes {
        let share = time.saturating_sub(budget.elapsed()) / found.untried as u32;
        let assessment = match change {
            Change::SwapRule => assess_with_swap(variant, share, stop),
            _ => assess(variant, Limits::time(share), stop, |_| ()),
        };
        if stop.is_stopped() {
            break;
        }
        found.tried.push(Remedy {
            change,
            variant,
            assessment,
        });
        (found.tried).sort_by(|a, b| {
            a.assessment
                .unfairness()
                .total_cmp(&b.assessment.unfairness())
        });
        found.untried -= 1;
        report(&found);
    }
    found
}

impl Remedies {
    /// The best of those that are fairer than the `unchanged` game.
    pub fn fairest(&self, unchanged: &Assessment) -> Option<&Remedy> {
        self.tried
            .iter()
            .find(|remedy| remedy.is_fairer_than(unchanged))
    }
}

impl Remedy {
    /// Whether the evidence so far speaks more for the changed game than for the `unchanged` one.
    pub fn is_fairer_than(&self, unchanged: &Assessment) -> bool {
        // The second player can always decline to swap.
        if self.change == Change::SwapRule && unchanged.suits_second_player() {
            return false;
        }
        // Any games look better than a proof, though a lopsided game may only be harder to solve.
        let bar = match unchanged.unfairness() {
            PROVED.. => LOPSIDED,
            by_games => by_games,
        };
        self.assessment.verdict.and(unchanged.verdict).is_some()
            && self.assessment.unfairness() < bar
    }
}

impl Assessment {
    fn suits_second_player(&self) -> bool {
        match self.verdict {
            Some(
                Verdict::ForcedWin { winner: side, .. }
                | Verdict::Favours(side)
                | Verdict::Differs {
                    experts: Balance::Favours { side, .. },
                    ..
                },
            ) => side == Side::O,
            Some(Verdict::CannotLose(strategy)) => strategy.side() != Some(Side::X),
            verdict => verdict == Some(Verdict::ForcedDraw),
        }
    }

    /// From 0, for a game that is surely even and never drawn, to [`PROVED`].
    fn unfairness(&self) -> f32 {
        let games = self.self_play.strongest();
        let by_games = games.as_ref().map_or(1.0, |games| {
            let score = games.first_player_score();
            // The far end of the error bar counts too, so that a few lucky games do not.
            (score.value - 0.5).abs()
                + (score.high - 0.5).max(0.5 - score.low)
                + games.draws().value / 2.0
        });
        match self.verdict {
            Some(Verdict::ForcedWin { .. } | Verdict::ForcedDraw | Verdict::CannotLose(_)) => {
                PROVED
            }
            // Under the swap rule, whose most even start was solved.
            Some(_) if games.is_none() => PROVED,
            _ => by_games,
        }
    }
}

/// The starter opens as evenly as it can, and whichever side that favours, the second player takes.
fn assess_with_swap(variant: Variant, time: Duration, stop: &Stop) -> Assessment {
    // A second player who can't lose has no need to swap.
    if Strategy::find(variant).is_some_and(|strategy| strategy.side() == Some(Side::O)) {
        return assess(variant, Limits::time(time), stop, |_| ());
    }
    let budget = Budget::new(Limits::time(time), stop);
    let start = budget.stage(0.25, |stage| most_even_start(variant, stage));
    let limits = Limits::time(time.saturating_sub(budget.elapsed()));
    let mut found = assess_from(start, None, limits, stop, |_| ());
    let taken = |balance| match balance {
        Balance::Favours { percent, .. } => Balance::Favours {
            side: Side::O,
            percent,
        },
        other => other,
    };
    found.verdict = found.verdict.map(|verdict| match verdict {
        // That proves nothing of the other first moves.
        Verdict::ForcedWin { .. } | Verdict::Favours(_) => Verdict::Favours(Side::O),
        Verdict::ForcedDraw => Verdict::NearlyAlwaysDrawn,
        Verdict::Differs { beginners, experts } => match (taken(beginners), taken(experts)) {
            (Balance::Favours { .. }, Balance::Favours { .. }) => Verdict::Favours(Side::O),
            (beginners, experts) => Verdict::Differs { beginners, experts },
        },
        other => other,
    });
    if found.solution.take().is_some() {
        found.self_play = Default::default();
    }
    found
}

/// The position after a first move, of a few from the centre to the edge.
fn most_even_start(variant: Variant, budget: &Budget) -> Position {
    let (empty, mut rng) = (Position::new(variant), Rng::with_seed(0));
    let mut moves: Vec<Move> = empty.legal_moves().collect();
    moves.sort_by_key(|mv| remoteness(variant, mv.cell()));
    let spread = (0..FIRST_MOVES)
        .filter_map(|step| moves.get(step * moves.len().saturating_sub(1) / (FIRST_MOVES - 1)));
    let mut leads = Vec::from_iter(spread.map(|&mv| (empty.after(mv), 0_i32)));
    for _ in (0..MOST_ROUNDS).take_while(|_| !budget.is_spent()) {
        let results = leads.iter().map(|&(start, _)| {
            let game = self_play(start, SWAP_LEVEL, rng.u64(..)).take_while(|_| !budget.is_spent());
            let status = game.last().map_or(start, |(_, end)| end).status();
            status
                .is_over()
                .then(|| status.winner().map_or(0, |side| [1, -1][side.index()]))
        });
        // Only whole rounds count, so that each first move has had as many games.
        let results: Option<Vec<i32>> = results.collect();
        for ((_, lead), result) in leads.iter_mut().zip(results.unwrap_or_default()) {
            *lead += result;
        }
    }
    let most_even = leads.into_iter().rev().min_by_key(|(_, lead)| lead.abs());
    most_even.map_or(empty, |(start, _)| start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assess::tally::Ending;
    use crate::assess::{Games, SelfPlay};

    fn assessed(verdict: Verdict, wins_of_x: usize, wins_of_o: usize) -> Assessment {
        let won = |side, count| {
            vec![
                Ending {
                    winner: Some(side),
                    plies: 9
                };
                count
            ]
        };
        let games = Games::of(&[won(Side::X, wins_of_x), won(Side::O, wins_of_o)].concat());
        Assessment {
            verdict: Some(verdict),
            solution: None,
            strategy: None,
            no_win_within: 0,
            self_play: SelfPlay {
                practised: games,
                ..SelfPlay::default()
            },
            elapsed: Duration::ZERO,
        }
    }

    #[test]
    fn neither_a_lopsided_change_nor_a_swap_that_would_be_declined_is_fairer() {
        let copied = assessed(Verdict::CannotLose(Strategy::Copying(Side::O)), 20, 20);
        let for_x = assessed(Verdict::Favours(Side::X), 39, 1);
        let for_o = assessed(Verdict::Favours(Side::O), 6, 34);
        let even = assessed(Verdict::Unclear, 20, 20);
        let (swap, other) = (Change::SwapRule, Change::MovesPerTurn(2));
        for (unchanged, change, changed, expected) in [
            (&copied, other, &even, true),
            (&copied, other, &for_o, false),
            (&for_x, other, &for_o, true),
            (&for_x, swap, &even, true),
            (&for_o, swap, &even, false),
            (&copied, swap, &even, false),
        ] {
            let remedy = Remedy {
                change,
                variant: Variant::PENTAGO,
                assessment: changed.clone(),
            };
            assert_eq!(remedy.is_fairer_than(unchanged), expected, "{remedy:?}");
        }
    }
}
