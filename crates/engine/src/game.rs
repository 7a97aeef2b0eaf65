use std::time::Duration;

use crate::{
    Cells, Move, MoveError, Outcome, Position, Reason, Seat, Side, Start, Status, Step,
    TimeControl, Variant,
};

/// What a player may do on their turn.
///
/// ```
/// # use inarow_engine::{Action, Game, Variant};
/// let mut game = Game::new(Variant::CONNECT_FOUR).with_swap_rule(true);
/// game.act(game.parse_action("4")?)?;
/// assert_eq!(game.parse_action("swap")?, Action::Swap);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Play a move.
    Move(Move),
    /// Take over `x`, under the swap rule.
    Swap,
}

/// How the swap rule stands in a game.
///
/// ```
/// # use inarow_engine::{Game, Swap, Variant};
/// let mut game = Game::new(Variant::CONNECT_FOUR).with_swap_rule(true);
/// game.act(game.parse_action("4")?)?;
/// assert_eq!(game.swap(), Swap::Undecided);
/// game.act(game.parse_action("3")?)?;
/// assert_eq!(game.swap(), Swap::Declined);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Swap {
    /// The rule is not in use.
    Off,
    /// The second player has not chosen yet.
    Undecided,
    /// The second player took over `x`.
    Taken,
    /// The second player moved instead.
    Declined,
}

/// A game in progress or finished: its moves, who sits on which side, its clocks and its outcome.
///
/// It never reads the time: the caller charges it with [`spend`](Game::spend).
///
/// ```
/// # use inarow_engine::{Game, Seat, Variant};
/// let mut game = Game::new(Variant::PENTAGO).with_clock(Some("5+3".parse()?));
/// game.spend(std::time::Duration::from_secs(10));
/// game.play(game.position().parse_move("e2/ne+")?)?;
/// assert_eq!(game.remaining(Seat::First).unwrap().as_secs(), 293);
/// game.undo();
/// assert!(game.steps().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    initial: Position,
    steps: Vec<Step>,
    /// By step: how long it took, if that is known.
    move_times: Vec<Option<Duration>>,
    swap_rule: bool,
    swapped: bool,
    time_control: Option<TimeControl>,
    /// The time on each clock, indexed by seat.
    remaining: [Duration; 2],
    ended_off_board: Option<Outcome>,
}

impl Game {
    /// A game on the empty board.
    pub fn new(variant: Variant) -> Game {
        Game::from_position(Position::new(variant))
    }

    /// A game that begins at `initial`.
    pub fn from_position(initial: Position) -> Game {
        Game {
            initial,
            steps: Vec::new(),
            move_times: Vec::new(),
            swap_rule: false,
            swapped: false,
            time_control: None,
            remaining: [Duration::ZERO; 2],
            ended_off_board: None,
        }
    }

    /// A game whose first moves are those of `start`.
    pub fn from_start(start: &Start) -> Game {
        let mut game = Game::from_position(start.initial());
        start.moves().iter().for_each(|&mv| game.push(mv));
        game
    }

    /// Turns the swap rule on or off.
    #[must_use]
    pub fn with_swap_rule(mut self, on: bool) -> Game {
        self.swap_rule = on;
        self
    }

    /// Gives both players a full clock, or with `None` no clock.
    #[must_use]
    pub fn with_clock(mut self, time_control: Option<TimeControl>) -> Game {
        self.time_control = time_control;
        self.remaining = [time_control.map_or(Duration::ZERO, TimeControl::base); 2];
        self
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.initial.variant()
    }

    /// The position before the first move.
    pub fn initial(&self) -> Position {
        self.initial
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.steps.last().map_or(self.initial, |step| step.after)
    }

    /// The moves so far, with their positions.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Where the stones of the latest turn lie now: one, or two where a turn has two moves.
    pub fn latest_stones(&self) -> Cells {
        let Some((last, earlier)) = self.steps.split_last() else {
            return Cells::NONE;
        };
        let first = earlier.last().filter(|step| !step.ends_turn());
        let first: Cells = first.map(Step::resting_cell).into_iter().collect();
        let turned = |turn| self.variant().turned(first, turn);
        (last.mv.turn().map_or(first, turned)).with(last.resting_cell())
    }

    /// Who plays `side` now.
    pub fn seat_of(&self, side: Side) -> Seat {
        Seat::BOTH[side.index() ^ usize::from(self.swapped)]
    }

    /// The side that `seat` plays now.
    pub fn side_of(&self, seat: Seat) -> Side {
        Side::BOTH[seat.index() ^ usize::from(self.swapped)]
    }

    /// Who must act next.
    pub fn seat_to_move(&self) -> Seat {
        self.seat_of(self.position().to_move())
    }

    /// How the swap rule stands.
    pub fn swap(&self) -> Swap {
        if self.swapped {
            Swap::Taken
        } else if !self.swap_rule {
            Swap::Off
        } else if self.position().occupied().len() > 1 {
            Swap::Declined
        } else {
            Swap::Undecided
        }
    }

    /// Whether the player to move may swap now.
    pub fn can_swap(&self) -> bool {
        self.swap() == Swap::Undecided && self.is_after_first_move() && self.outcome().is_none()
    }

    fn is_after_first_move(&self) -> bool {
        let position = self.position();
        position.occupied().len() == 1 && position.has_regular_counts()
    }

    /// Plays a move, as [`act`](Self::act) does.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.act(Action::Move(mv))
    }

    /// Plays a move or swaps. If that ends the player's turn, their clock gains the increment.
    pub fn act(&mut self, action: Action) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let seat = self.seat_to_move();
        match action {
            Action::Move(mv) => self.push(self.position().check(mv)?),
            Action::Swap if self.can_swap() => self.swapped = true,
            Action::Swap => return Err(MoveError::SwapNotAllowed),
        }
        if self.seat_to_move() != seat {
            let clock = &mut self.remaining[seat.index()];
            *clock = clock.saturating_add(increment(self.time_control));
        }
        Ok(())
    }

    /// As [`act`](Self::act), and notes in whole milliseconds how long a move took. That time is
    /// not charged to the clock: see [`spend`](Self::spend).
    pub fn act_after(&mut self, action: Action, took: Duration) -> Result<(), MoveError> {
        self.act(action)?;
        if let Action::Move(_) = action {
            let took = Duration::new(took.as_secs(), took.subsec_millis() * 1_000_000);
            self.set_last_move_time(Some(took));
        }
        Ok(())
    }

    /// How long the step at `index` took, if that was noted.
    pub fn move_time(&self, index: usize) -> Option<Duration> {
        *self.move_times.get(index)?
    }

    pub(crate) fn set_last_move_time(&mut self, time: Option<Duration>) {
        if let Some(last) = self.move_times.last_mut() {
            *last = time;
        }
    }

    /// From a game with the same steps.
    pub(crate) fn copy_move_times(&mut self, other: &Game) {
        self.move_times.clone_from(&other.move_times);
    }

    fn push(&mut self, mv: Move) {
        let before = self.position();
        let after = before.after(mv);
        self.steps.push(Step { before, mv, after });
        self.move_times.push(None);
    }

    /// Takes back the last move or swap with its increment, and any ending off the board.
    /// Time that was spent stays spent.
    pub fn undo(&mut self) -> Option<Action> {
        let seat = self.seat_to_move();
        let action = if self.swapped && self.is_after_first_move() {
            self.swapped = false;
            Action::Swap
        } else {
            self.move_times.pop();
            Action::Move(self.steps.pop()?.mv)
        };
        self.ended_off_board = None;
        if self.seat_to_move() != seat {
            let clock = &mut self.remaining[seat.other().index()];
            *clock = clock.saturating_sub(increment(self.time_control));
        }
        Some(action)
    }

    /// The clock's settings, if the game has one.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    /// The time left to `seat`, if the game has a clock.
    pub fn remaining(&self, seat: Seat) -> Option<Duration> {
        self.time_control.map(|_| self.remaining[seat.index()])
    }

    /// Sets the clock of `seat`, as when a saved game goes on.
    pub fn set_remaining(&mut self, seat: Seat, time: Duration) {
        self.remaining[seat.index()] = time;
    }

    /// Charges `elapsed` to the player to move. If that uses up their time, the game ends with
    /// [`outcome_on_time`](Game::outcome_on_time). It does nothing without a clock, or after the end.
    pub fn spend(&mut self, elapsed: Duration) {
        if self.time_control.is_none() || self.outcome().is_some() {
            return;
        }
        let clock = &mut self.remaining[self.seat_to_move().index()];
        *clock = clock.saturating_sub(elapsed);
        if clock.is_zero() {
            self.end(self.outcome_on_time());
        }
    }

    /// What it means if the player to move runs out of time: a loss, or a draw if the other has
    /// no way left to win.
    pub fn outcome_on_time(&self) -> Outcome {
        let (position, other) = (self.position(), self.position().to_move().other());
        Outcome::new(position.can_win(other).then_some(other), Reason::Time)
    }

    /// Ends the game off the board, unless it is over already.
    pub fn end(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.ended_off_board = Some(outcome);
        }
    }

    /// How the game stands. Unlike its position's status, this counts an ending off the board.
    pub fn status(&self) -> Status {
        match self.outcome() {
            None => Status::Ongoing,
            Some(outcome) => outcome.winner.map_or(Status::Drawn, Status::Won),
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let last_turn = self.steps.last().filter(|step| step.mv.turn().is_some());
        let turner = last_turn.map(Step::mover);
        let reason = match position.status() {
            Status::Ongoing => return self.ended_off_board,
            Status::Won(side) if turner == Some(side.other()) => Reason::TurnedIntoLoss,
            Status::Won(_) => Reason::Shape,
            Status::Drawn if self.variant().has_shape(position.stones(Side::X)) => {
                Reason::BothShapes
            }
            Status::Drawn => Reason::FullBoard,
        };
        Some(Outcome::new(position.status().winner(), reason))
    }
}

fn increment(time_control: Option<TimeControl>) -> Duration {
    time_control.map_or(Duration::ZERO, TimeControl::increment)
}
