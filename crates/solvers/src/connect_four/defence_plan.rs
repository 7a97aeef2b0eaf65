//! Proves without search that the mover cannot win in time.
//!
//! The defender looks for a plan that takes a cell from each of the attacker's lines:
//! - It *holds* a cell by never playing under it, and taking it when the attacker does.
//! - It *pairs* two playable cells, and takes the other when the attacker takes one.
//! - The attacker never gets a cell just over a defender's threat.
//! - It stops vertical lines by answering on top.
//!
//! Such a plan fails only when every move left is under a held cell. If parity rules that out,
//! or it comes after the attacker's deadline, the plan is a proof.

use inarow_search::bitset::{has_several, lowest, members};
use inarow_search::vector::InstructionSet;

use super::bits::Bits;
use super::grid::Grid;
use super::layout::Direction::{Across, Falling, Rising};
use super::node::Node;

#[derive(Clone, Copy)]
struct Plan {
    /// The attacker's stones, and the cells that it may yet get.
    attackers_cells: u64,
    held: u64,
    holdable: u64,
    pairable: u64,
}

struct Defender<G> {
    grid: G,
    threats: u64,
    /// With this many empty cells or fewer, running out of moves comes late enough.
    slack: u32,
    /// The parity of the number of empty cells on the attacker's turns.
    attackers_parity: u32,
}

/// Whether the mover's score is sure to be under `target`, which is positive.
#[inline(always)]
pub fn cannot_reach<I: InstructionSet, G: Grid>(node: &Node<G>, target: i32) -> bool {
    let (board, grid) = (node.board, node.board.grid);
    let (playable, threats) = (board.playable(), node.their_threats);
    // On top of two stones, the attacker can force a reply.
    let forcing = playable & (board.mine << 1) & grid.above(board.mine, 2) & !grid.layout().top;
    // Play never passes two stacked threats, or a threat that both sides have.
    let over_threats = grid.above(threats, 1);
    let barriers = over_threats & (threats | (node.my_threats << 1));
    let defender = Defender {
        grid,
        threats,
        slack: (2 * target - (node.stones & 1)) as u32,
        attackers_parity: node.stones as u32 & 1,
    };
    defender.stops_every_line::<I>(Plan {
        attackers_cells: (board.mine | board.empty()) & grid.under_lowest(barriers) & !over_threats,
        held: 0,
        holdable: board.empty() & !playable & !grid.above(forcing | threats, 2),
        pairable: playable & !forcing & !threats,
    })
}

impl<G: Grid> Defender<G> {
    /// Whether `plan` can be made to stop every line.
    #[inline(always)]
    fn stops_every_line<I: InstructionSet>(&self, plan: Plan) -> bool {
        let (grid, layout) = (self.grid, self.grid.layout());
        let line = tightest_line(grid, &plan);
        if line == 0 {
            return true;
        }
        let pair = line & plan.pairable;
        if has_several(pair) {
            let (one, other) = (lowest(pair), lowest(pair ^ lowest(pair)));
            let pair = one | other;
            let with = |taken: u64| Plan {
                attackers_cells: plan.attackers_cells & !taken,
                held: plan.held,
                holdable: plan.holdable & !(pair << 1) & !grid.above(pair, 3),
                pairable: plan.pairable & !pair,
            };
            if self.stops_every_line_recursively::<I>(with(one))
                && self.stops_every_line_recursively::<I>(with(other))
            {
                return true;
            }
        }
        let threats_under = self.threats & grid.under_lowest(line) & grid.columns_of(line);
        for index in members((line | threats_under) & plan.holdable) {
            let cell = 1 << index;
            if !self.has_moves_until_deadline(plan.held | cell) {
                continue;
            }
            let column = grid.column_cells(grid.column_of(index));
            // Taking a threat wins, so nothing over it matters.
            let upwards = column & !(cell - 1);
            let taken = if cell & self.threats != 0 {
                upwards
            } else {
                cell
            };
            let other_rows = if cell & layout.odd_rows != 0 {
                layout.even_rows
            } else {
                layout.odd_rows
            };
            if self.stops_every_line_recursively::<I>(Plan {
                attackers_cells: plan.attackers_cells & !taken,
                held: plan.held | cell,
                holdable: plan.holdable & !cell & !(column & other_rows),
                pairable: plan.pairable & !(cell >> 1) & !grid.below(cell, 3),
            }) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn stops_every_line_recursively<I: InstructionSet>(&self, plan: Plan) -> bool {
        I::enter(
            #[inline(always)]
            || self.stops_every_line::<I>(plan),
        )
    }

    /// Whether the defender has other moves than those under `held` until the deadline.
    #[inline(always)]
    fn has_moves_until_deadline(&self, held: u64) -> bool {
        let layout = self.grid.layout();
        let upwards = layout.board & !self.grid.under_lowest(held);
        let mut frozen = (upwards | (upwards >> 1)).count_ones();
        if frozen & 1 == self.attackers_parity {
            // It would be the attacker's turn, so first it must fill a column with an odd count.
            let first_held = upwards & !(upwards << 1);
            let mut counts = (1..layout.rows.div_ceil(2)).map(|pairs| 2 * pairs + 1);
            let shortest = counts.find(|count| first_held & (layout.top >> (count - 2)) != 0);
            frozen = shortest.map_or(0, |count| frozen - count);
        }
        frozen <= self.slack
    }
}

/// A line that the plan doesn't stop yet, if possible one with few ways to stop it.
#[inline(always)]
fn tightest_line<G: Grid>(grid: G, plan: &Plan) -> u64 {
    let (mut any, mut tight) = (0, 0);
    for direction in [Rising, Falling, Across] {
        let (lines, step) = (
            grid.lines(plan.attackers_cells, direction),
            grid.step(direction),
        );
        let tight_lines = lines & !plan.holdable.runs_with_two(step);
        if lines != 0 {
            any = lowest(lines) * 1.spread(step);
        }
        if tight_lines != 0 {
            tight = lowest(tight_lines) * 1.spread(step);
        }
    }
    if tight != 0 { tight } else { any }
}
