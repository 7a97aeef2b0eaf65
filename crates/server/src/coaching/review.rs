//! A game's review: the window's, with its words as messages and its moves as text.

use std::collections::BTreeMap;

use inarow_coach::{Analyser, Blank, Explanation, Proofs, Review, Stop, Verdict, fits_result};
use inarow_engine::{Cells, Game, Seat, Side, Variant};
use inarow_online::wire::Board;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::model::{ServerGame, board_of};

/// A longer game gets fewer nodes for each move, so that all have one bound on their work.
const MOVES_AT_FULL_EFFORT: usize = 42;

#[derive(Serialize, Deserialize)]
pub(crate) struct GameReview {
    /// By seat, from 0 to 100.
    accuracy: [Option<u8>; 2],
    /// The number of the move that decided the game.
    decided_by: Option<usize>,
    /// Those that were played, which an opening's were not.
    moves: Vec<MoveReview>,
}

#[derive(Serialize, Deserialize)]
struct MoveReview {
    /// From 1, with the opening's.
    number: usize,
    seat: usize,
    /// A member of the messages `verdict-*`.
    verdict: String,
    /// Either is missing if the time for the review ran out.
    played: Option<Line>,
    better: Option<Line>,
}

/// An [`Explanation`].
#[derive(Serialize, Deserialize)]
struct Line {
    message: String,
    args: BTreeMap<String, Value>,
    moves: Vec<String>,
    shown_after: usize,
    /// The cells that the reason speaks of.
    marks: Vec<usize>,
}

impl Line {
    fn of(explanation: &Explanation, variant: Variant) -> Line {
        let message = explanation.reason.message(variant);
        let argument = |(name, blank): (&str, Blank)| match blank {
            Blank::Number(number) => (name.to_owned(), json!(number)),
            Blank::Case(case) => (name.to_owned(), json!(case)),
        };
        let marks: Cells = explanation.stones | explanation.cells;
        Line {
            message: format!("{}-{}", message.family, message.member),
            args: message.blanks.into_iter().map(argument).collect(),
            moves: Vec::from_iter(explanation.line.iter().map(|&mv| variant.write_move(mv))),
            shown_after: explanation.shown_after,
            marks: marks.iter().map(|cell| cell.index()).collect(),
        }
    }

    /// The board before the line, and after each of its moves.
    fn boards(&self, mut game: Game) -> Option<Vec<Board>> {
        let mut boards = vec![board_of(&game)];
        for text in &self.moves {
            game.play(game.position().parse_move(text).ok()?).ok()?;
            boards.push(board_of(&game));
        }
        Some(boards)
    }
}

/// No move decided a game that was called off or forfeited.
fn can_decide(game: &ServerGame, side: Side) -> bool {
    game.state.outcome().is_some()
        && game.details.end_note.is_none()
        && fits_result(&game.state, side)
}

impl GameReview {
    /// `None` if it is stopped before every move has its verdict. The reasons come after those,
    /// the most telling first, and a stop keeps the ones that are found.
    pub fn of(game: &ServerGame, divisor: u64, stop: &Stop) -> Option<GameReview> {
        let (state, opening) = (&game.state, game.details.opening.unwrap_or(0));
        let (steps, proofs) = (state.steps().get(opening..)?, Proofs::default());
        let divisor = divisor * steps.len().div_ceil(MOVES_AT_FULL_EFFORT).max(1) as u64;
        let review = Review::shortened(steps, divisor, &proofs, stop, |_, _| ())?;
        let decisive =
            (review.turning_point()).filter(|&index| can_decide(game, steps[index].mover()));
        let mut moves =
            Vec::from_iter(
                review
                    .moves
                    .iter()
                    .enumerate()
                    .map(|(index, judged)| MoveReview {
                        number: opening + index + 1,
                        seat: game.seat_that_played(opening + index).index(),
                        verdict: judged.headline(decisive == Some(index)).to_owned(),
                        played: None,
                        better: None,
                    }),
            );
        let mut order = Vec::from_iter((0..steps.len()).rev());
        order.sort_by_key(|&index| {
            let verdict = review.moves[index].verdict;
            let is_unproved = verdict == Verdict::Unproved;
            (decisive != Some(index), !verdict.is_fault(), is_unproved)
        });
        let mut analyser = Analyser::sharing(state.variant(), &proofs);
        for index in order {
            let Some(comment) = analyser.comment(&review.moves[index], stop) else {
                break;
            };
            let line = |explanation| Line::of(explanation, state.variant());
            moves[index].played = Some(line(&comment.played));
            moves[index].better = comment.better.as_ref().map(line);
        }
        Some(GameReview {
            accuracy: Seat::BOTH.map(|seat| review.accuracy(state.side_of(seat))),
            decided_by: decisive.map(|index| opening + index + 1),
            moves,
        })
    }

    /// The boards of the two lines of the move with this number.
    pub fn lines(&self, game: &Game, number: usize) -> Option<Value> {
        let reviewed = self.moves.iter().find(|it| it.number == number)?;
        let mut before = Game::new(game.variant());
        for step in game.steps().get(..number - 1)? {
            before.play(step.mv).ok()?;
        }
        let boards = |line: &Option<Line>| line.as_ref()?.boards(before.clone());
        Some(json!({ "played": boards(&reviewed.played), "better": boards(&reviewed.better) }))
    }
}
