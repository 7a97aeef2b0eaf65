//! What the fair-play report needs to know of each move.
//!
//! A review searches the move that was played far longer than the others, and learns from what
//! followed. By it, a win that was found would make a position hard, and one that was missed often
//! would not. So here each position gets the same search, which knows nothing of the game.

use inarow_coach::{Analyser, Analysis, Difficulty, Limits, Stop, search_nodes};
use inarow_engine::{Position, Step, Variant};
use inarow_online::secret;
use serde::{Deserialize, Serialize};

use crate::contest::GameAddress;
use crate::model::{PlayerId, ServerGame, Thought};

/// This part of a review's usual search still proves most wins in four in Pentagole.
const DIVISOR: u64 = 10;

/// One move, and what could have been played in its place.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MoveFacts {
    /// From 1, with the opening's.
    pub(crate) number: usize,
    pub(crate) seat: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) hard: Option<HardMove>,
    /// Where it was not hard: of the moves with another value, the share that were better.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) outranked_by: Option<f32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) thought: Option<Thought>,
}

impl MoveFacts {
    /// Whether a right move was hard to find.
    pub fn is_hard(&self) -> bool {
        self.hard.is_some()
    }
}

/// A [`Difficulty`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HardMove {
    pub score: f32,
    pub right: u16,
    pub plausible: u16,
    pub depth: u8,
    pub was_found: bool,
    /// A hash, by which a position is known again.
    pub position: String,
}

/// Judges positions one by one, each with the same search.
pub struct Examiner {
    analyser: Analyser,
    nodes: u64,
    latest: Option<(Position, Analysis)>,
}

impl Examiner {
    /// It searches as the server's does.
    pub fn new(variant: Variant) -> Examiner {
        Examiner {
            analyser: Analyser::new(variant),
            nodes: search_nodes(variant) / DIVISOR,
            latest: None,
        }
    }

    /// `step` is the game's move `number`, by the player in `seat`. `None` if stopped.
    pub fn examine(
        &mut self,
        step: Step,
        number: usize,
        seat: usize,
        stop: &Stop,
    ) -> Option<MoveFacts> {
        self.latest.take_if(|latest| latest.0 != step.before);
        let (_, analysis) = self.latest.get_or_insert_with(|| {
            let limits = Limits::nodes(self.nodes);
            let analysis = self.analyser.analyse(&step.before, limits, stop, |_| ());
            (step.before, analysis)
        });
        let hard = Difficulty::of(step, analysis).filter(|it| it.is_hard());
        let played = analysis.value_of(step.mv).filter(|_| !stop.is_stopped())?;
        let values = || analysis.moves.iter().map(|&(_, value)| value);
        let better = values().filter(|&value| value > played).count();
        let others = values().filter(|&value| value != played).count();
        Some(MoveFacts {
            number,
            seat,
            hard: hard.map(|hard| HardMove {
                score: hard.score(),
                right: hard.right,
                plausible: hard.plausible,
                depth: hard.depth,
                was_found: hard.was_found,
                position: secret::hash(&step.before.to_string())[..16].to_owned(),
            }),
            outranked_by: (hard.is_none() && others > 0).then(|| better as f32 / others as f32),
            thought: None,
        })
    }
}

/// The moves of one game of a competition's rounds.
#[derive(Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub place: GameAddress,
    pub seats: [PlayerId; 2],
    pub moves: Vec<MoveFacts>,
}

impl Evidence {
    /// `None` for any other game, and if stopped.
    pub fn of(game: &ServerGame, divisor: u64, stop: &Stop) -> Option<Evidence> {
        let (details, steps) = (&game.details, game.state.steps());
        let place = details.place.filter(|place| !place.is_play_off)?;
        let mut examiner = Examiner::new(game.state.variant());
        examiner.nodes /= divisor;
        let facts = |index: usize| {
            let seat = game.seat_that_played(index).index();
            let thinking = details.thinking.as_ref();
            Some(MoveFacts {
                thought: thinking.and_then(|it| it.of_move(index, steps.len())),
                ..examiner.examine(steps[index], index + 1, seat, stop)?
            })
        };
        let played = details.opening.unwrap_or(0)..steps.len();
        Some(Evidence {
            place,
            seats: details.seats,
            moves: played.map(facts).collect::<Option<_>>()?,
        })
    }
}
