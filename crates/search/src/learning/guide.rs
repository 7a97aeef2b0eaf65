//! The general rules and a network, as the tree search needs them.
//!
//! Where tiles turn, a move is two decisions: the turn, and then the cell on the turned board.

use std::sync::Arc;

use fastrand::Rng;
use inarow_engine::{Bitboard, Cell, Goal, Mechanic};

use super::layout::{EMPTY, HIGHEST_EMPTY, NEUTRAL, OPPOSING, OWN, PARTS_OF_GAME};
use super::network::{Input, Network, Pass, decay};
use crate::dropping::Playouts;
use crate::general::{Board, Certain, Forcing, Perception, Rules, TurnedBoard};
use crate::tree::{Ending, Evaluator, Prior, Worth};
use crate::{node_cost, remoteness};

const PLAYOUT_SHARE: f32 = 0.4;
/// A millisecond or two at most, since the clock is not read meanwhile.
const FORCING_TRIES: u32 = 1_000;

#[derive(Clone, Copy)]
pub(super) enum State<const WORDS: usize> {
    /// Before a move. Unless the turn's first move led here, the mover has no win with one move.
    Whole(Board<WORDS>),
    Turned(TurnedBoard<WORDS>),
}

pub(super) struct Guide<const WORDS: usize> {
    pub rules: Rules<WORDS>,
    pub network: Arc<Network>,
    pub pass: Pass,
    /// Where they can be played, they see who runs out of safe moves, which a network learns slowly.
    playouts: Option<Playouts>,
    forcing: Option<Forcing<WORDS>>,
    visit_cost: u64,
}

impl<const WORDS: usize> Guide<WORDS> {
    pub fn new(network: Arc<Network>, rng: Rng) -> Self {
        let variant = network.variant;
        // A node of the general search takes half a microsecond times its cost.
        let nodes = 2.0 * network.layout.visit_microseconds() / node_cost(variant) as f32;
        let rules = Rules::new(variant, Perception::FULL);
        Self {
            forcing: Forcing::new(&rules),
            rules,
            pass: Pass::new(&network.layout),
            playouts: Playouts::serve(variant).then(|| Playouts::new(variant, rng)),
            visit_cost: nodes.ceil() as u64,
            network,
        }
    }

    /// Adds the moves that do not plainly lose, and makes `state` the network's input.
    pub fn prepare(&mut self, state: State<WORDS>, moves: &mut Vec<Prior>) -> Result<(), Ending> {
        let rules = &self.rules;
        let (State::Whole(board) | State::Turned(TurnedBoard { board, .. })) = state;
        let ending = |certain| {
            let (result, turns) = match certain {
                Certain::Win => (1, 1),
                Certain::Draw => (0, 0),
                Certain::Loss => (-1, 2),
            };
            let turn = rules.turn_number(board) as u16 + turns;
            Ending { result, turn }
        };
        let mut add = |node: usize| {
            moves.push(Prior {
                action: node as u16,
                weight: 0.0,
            })
        };
        let may_win = rules.has_two_moves && !board.moves_again;
        let turned = match state {
            State::Whole(_) if may_win && rules.wins_at_once(board) => {
                return Err(ending(Certain::Win));
            }
            State::Whole(_) if rules.turns.is_empty() => Some(rules.unturned(board)),
            State::Whole(_) => None,
            State::Turned(turned) => Some(turned),
        };
        match turned.map(|turned| rules.open_cells(turned)) {
            Some(Err(certain)) => return Err(ending(certain)),
            Some(Ok(cells)) if cells.is_empty() => return Err(ending(Certain::Loss)),
            Some(Ok(cells)) => cells.iter().map(Cell::index).for_each(add),
            None => {
                (rules.distinct_turns(board)).for_each(|turn| add(self.network.layout.cells + turn))
            }
        }
        let is_turned = matches!(state, State::Turned(_));
        self.describe(board, is_turned);
        Ok(())
    }

    /// On a large empty board the network has nothing to go by. It would drift to the rim, where
    /// it is seldom corrected, and self-play would then never show it a better start.
    fn centre_first_stone(&self, state: State<WORDS>, moves: &mut [Prior]) {
        let variant = self.network.variant;
        let is_wide = !variant.is_small()
            && (variant.mechanic(), variant.goal()) == (Mechanic::Place, Goal::Make);
        if is_wide && matches!(state, State::Whole(board) if board.mine == board.theirs) {
            for mv in moves {
                let cell = Cell::from_index(mv.action.into()).expect("nothing turns");
                mv.weight = decay(remoteness(variant, cell) as f32 / 2.0);
            }
        }
    }

    fn describe(&mut self, board: Board<WORDS>, is_turned: bool) {
        let (layout, Input { cells, threats, .. }) = (&self.network.layout, &mut self.pass.input);
        let mut mark = |set: Bitboard<WORDS>, state: u8| {
            set.iter().for_each(|cell| cells[cell.index()] = state);
        };
        mark(board.own(), OWN);
        mark(board.opposing(), OPPOSING);
        mark(board.mine & board.theirs, NEUTRAL);
        let mut empty = self.rules.empty(board);
        if let Some(width) = layout.gravity {
            mark_threats(threats, self.rules.threats(board), empty, width);
            for state in EMPTY..HIGHEST_EMPTY {
                let higher = empty & (empty >> width);
                mark(empty - higher, state);
                empty = higher;
            }
        }
        mark(empty, layout.cell_states as u8 - 1);
        let input = &mut self.pass.input;
        input.stage = usize::from(board.moves_again) + usize::from(is_turned) * (layout.stages / 2);
        input.side = self.rules.turn_number(board) as usize % 2;
        input.part_of_game = board.stones() * PARTS_OF_GAME / (layout.cells + 1);
    }
}

impl<const WORDS: usize> Evaluator for Guide<WORDS> {
    type State = State<WORDS>;

    const ESTIMATES_BEFORE_NODE: u32 = 0;

    fn exploration(&self) -> f32 {
        1.5
    }

    fn first_guess(&self, estimate: f32) -> f32 {
        estimate - 0.1
    }

    fn visit_cost(&self) -> u64 {
        self.visit_cost
    }

    fn key(&self, state: Self::State) -> Option<[u64; 2]> {
        match state {
            State::Whole(board) => Some(self.rules.key(board)),
            State::Turned(_) => None,
        }
    }

    fn after(&self, state: Self::State, action: u16) -> (Self::State, bool) {
        let (State::Whole(board) | State::Turned(TurnedBoard { board, .. })) = state;
        let node = usize::from(action);
        match node.checked_sub(self.network.layout.cells) {
            Some(turn) => (State::Turned(self.rules.after_turn(board, turn)), true),
            None => {
                let cell = Cell::from_index(node).expect("it was made from a cell");
                let next = self.rules.with_stone(board, cell);
                (State::Whole(next), board.moves_again)
            }
        }
    }

    fn estimate(&mut self, state: Self::State) -> Worth {
        self.expand(state, &mut Vec::new())
    }

    fn find_win(&mut self, state: Self::State) -> Option<([u16; 2], Ending)> {
        let (Some(forcing), State::Whole(board)) = (&mut self.forcing, state) else {
            return None;
        };
        let (stones, turns) = forcing.win(&self.rules, board, u8::MAX, FORCING_TRIES)?;
        let turn = self.rules.turn_number(board) as u16 + 2 * u16::from(turns) - 1;
        Some((
            stones.map(|cell| cell.index() as u16),
            Ending { result: 1, turn },
        ))
    }

    fn expand(&mut self, state: Self::State, moves: &mut Vec<Prior>) -> Worth {
        if let Err(ending) = self.prepare(state, moves) {
            return Worth::Proved(ending);
        }
        let mut value = self.network.judge(&mut self.pass, moves);
        self.centre_first_stone(state, moves);
        if let (Some(playouts), State::Whole(board)) = (&mut self.playouts, state) {
            let stones = [board.mine.bits(), board.theirs.bits()];
            let result = playouts.result(stones, self.rules.threats(board).map(Bitboard::bits));
            value += PLAYOUT_SHARE * (f32::from(result) - value);
        }
        Worth::Mean(value)
    }
}

/// Sets [`Input::threats`].
fn mark_threats<const WORDS: usize>(
    marks: &mut [u8],
    threats: [Bitboard<WORDS>; 2],
    empty: Bitboard<WORDS>,
    width: usize,
) {
    marks.fill(0);
    for (side, threats) in threats.into_iter().enumerate() {
        for cell in threats.iter().map(Cell::index) {
            for (height, above) in (0..=cell).rev().step_by(width).enumerate() {
                let bit = if height == 0 { 0 } else { 2 + 2 * (height % 2) };
                marks[above] |= 1 << (bit + side);
            }
        }
        for under in (threats << width) & empty {
            marks[under.index()] |= 64 << side;
        }
    }
}
