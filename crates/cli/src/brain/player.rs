//! The brain's board and its search. A command that fails leaves the board as it was.

use std::time::Instant;

use fastrand::Rng;
use inarow_coach::{Budget, Stop};
use inarow_engine::{Cell, Cells, Design, Position, Side, Variant};
use inarow_players::gomocup::{EXACT, FREESTYLE, Stones, cell_at, split_command, write_point};
use inarow_search::Solver;
use inarow_solvers::{Resources, with_resources};
use inarow_support::excerpt;

use super::allowance::Allowance;

const SMALLEST: i64 = 5;
pub(super) const LARGEST: i64 = *Design::SIDES.end() as i64;

/// The bits of `INFO rule` that are refused.
const OTHER_RULES: [(u64, &str); 3] = [(2, "a continuous game"), (4, "Renju"), (8, "Caro")];

/// The line to send, or what follows `ERROR`.
pub(super) type Answer = Result<String, String>;

pub(super) struct Player {
    /// The width and the height, once a game has been started.
    size: Option<[usize; 2]>,
    rule: u64,
    stones: Stones,
    allowance: Allowance,
    /// `INFO` has no answer, so what is wrong with one waits for the next request.
    bad_info: Option<String>,
    /// With the game and the megabytes that it was made for.
    solver: Option<((Variant, usize), Box<dyn Solver>)>,
    random: Rng,
    stop: Stop,
}

impl Player {
    pub(super) fn new(seed: u64, stop: &Stop) -> Player {
        Player {
            size: None,
            rule: FREESTYLE.into(),
            stones: Stones::NONE,
            allowance: Allowance::default(),
            bad_info: None,
            solver: None,
            random: Rng::with_seed(seed),
            stop: stop.clone(),
        }
    }

    /// Takes what follows `INFO`. Keys that it does not know are ignored.
    pub(super) fn inform(&mut self, text: &str) {
        let (key, value) = split_command(text);
        let setter = Allowance::setter(&key);
        // The time that is left may be negative.
        let number = value.parse::<i64>().map(|it| it.max(0).unsigned_abs());
        match (number, setter) {
            (_, None) if key != "RULE" => {}
            (Ok(number), Some(set)) => set(&mut self.allowance, number),
            (Ok(number), None) => self.rule = number,
            (Err(_), _) => {
                self.bad_info = Some(format!("`INFO {}` needs a whole number", excerpt(text)));
            }
        }
    }

    pub(super) fn start(&mut self, size: [i64; 2]) -> Answer {
        if !size.iter().all(|side| (SMALLEST..=LARGEST).contains(side)) {
            let [width, height] = size;
            return Err(format!(
                "a board of {width}x{height} is not played: each side must be {SMALLEST} to {LARGEST}"
            ));
        }
        self.size = Some(size.map(|side| side as usize));
        self.restart()
    }

    /// Makes the solver now, since the time for this command is not counted.
    pub(super) fn restart(&mut self) -> Answer {
        self.stones = Stones::NONE;
        self.allowance.begin_game();
        self.prepare_solver(self.variant()?)?;
        Ok("OK".to_owned())
    }

    pub(super) fn begin(&mut self, asked: Instant) -> Answer {
        match self.stones == Stones::NONE {
            true => self.move_among(Stones::NONE, asked),
            false => Err("BEGIN needs an empty board".to_owned()),
        }
    }

    pub(super) fn turn(&mut self, point: [i64; 2], asked: Instant) -> Answer {
        let mut stones = self.stones;
        stones.opponents = stones.opponents.with(self.free_cell(&stones, point)?);
        self.move_among(stones, asked)
    }

    pub(super) fn board(&mut self, fields: &[[i64; 3]], asked: Instant) -> Answer {
        let mut stones = Stones::NONE;
        for &[x, y, field] in fields {
            let cell = self.free_cell(&stones, [x, y])?;
            match field {
                1 => stones.own = stones.own.with(cell),
                2 => stones.opponents = stones.opponents.with(cell),
                _ => return Err(format!("{x},{y},{field}: a stone's field must be 1 or 2")),
            }
        }
        self.move_among(stones, asked)
    }

    pub(super) fn take_back(&mut self, [x, y]: [i64; 2]) -> Answer {
        let cell = self.cell([x, y])?;
        if !self.stones.contains(cell) {
            return Err(format!("{x},{y}: that cell is empty"));
        }
        let stone = Cells::NONE.with(cell);
        self.stones.own -= stone;
        self.stones.opponents -= stone;
        Ok("OK".to_owned())
    }

    fn variant(&self) -> Result<Variant, String> {
        let [width, height] = self.size.ok_or("no game has been started: send START")?;
        let rule = self.rule;
        if rule > EXACT.into() {
            let other = OTHER_RULES.iter().find(|(bit, _)| rule & bit != 0);
            let name = other.map_or("unknown", |(_, name)| name);
            return Err(format!(
                "rule {rule} ({name}) is not played: the rules are 0 (five or more) and 1 (exactly five)"
            ));
        }
        Variant::five_in_a_row(height, width, rule == u64::from(EXACT))
            .map_err(|error| error.to_string())
    }

    fn cell(&self, [x, y]: [i64; 2]) -> Result<Cell, String> {
        cell_at(self.variant()?, [x, y]).map_err(|cause| format!("{x},{y}: {cause}"))
    }

    fn free_cell(&self, stones: &Stones, [x, y]: [i64; 2]) -> Result<Cell, String> {
        let cell = Some(self.cell([x, y])?).filter(|&cell| !stones.contains(cell));
        cell.ok_or_else(|| format!("{x},{y}: that cell is taken"))
    }

    fn prepare_solver(&mut self, variant: Variant) -> Result<(), String> {
        let megabytes = self.allowance.megabytes()?;
        // The old table goes before the new one comes.
        (self.solver).take_if(|(made_for, _)| *made_for != (variant, megabytes));
        if self.solver.is_none() {
            let mut resources = Resources::FOR_PLAY;
            resources.megabytes = megabytes;
            let solver = with_resources(variant, resources)
                .map_err(|error| format!("no memory for the search: {error}"))?;
            self.solver = Some(((variant, megabytes), solver));
        }
        Ok(())
    }

    fn move_among(&mut self, mut stones: Stones, asked: Instant) -> Answer {
        if let Some(cause) = self.bad_info.take() {
            return Err(cause);
        }
        let variant = self.variant()?;
        let position = position_of(variant, &stones)?;
        self.prepare_solver(variant)?;
        let (_, solver) = self.solver.as_mut().expect("it has just been made");
        let budget = Budget::new(
            self.allowance.limits(&position, asked.elapsed()),
            &self.stop,
        );
        let best = solver.best_move(&position, &budget, &mut self.random.fork());
        let cell = best.ok_or("the search found no move")?.0.cell();
        stones.own = stones.own.with(cell);
        self.stones = stones;
        self.allowance.spend(asked.elapsed());
        Ok(write_point(variant, cell))
    }
}

/// The protocol names no colours. The rules that are played treat both alike, so any counts will do.
fn position_of(variant: Variant, &Stones { own, opponents }: &Stones) -> Result<Position, String> {
    let position = match own.len() < opponents.len() {
        true => Position::from_stones(variant, opponents, own, Some(Side::O)),
        false => Position::from_stones(variant, own, opponents, Some(Side::X)),
    };
    let position = position.ok().filter(|it| !it.status().is_over());
    position.ok_or_else(|| "the game is over".to_owned())
}
