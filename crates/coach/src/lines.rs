//! The best few lines of a position, which deepen for as long as they are wanted.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use inarow_engine::{Move, Position};
use inarow_search::{Analysis, Budget, Limits, Stop, Value, distinct_moves};

use crate::Analyser;

/// Each round of search takes twice as long as the one before.
const FIRST_ROUND: Duration = Duration::from_millis(20);
/// More moves would not be read.
const LONGEST_LINE: usize = 8;
/// For a move after a line's first. Between them they take about as long as their round.
const ROUND_DIVISOR: u32 = 20;
const LONGEST_FOLLOW_UP: Duration = Duration::from_millis(60);

/// A move with its value for its maker, and the best play that is known after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub value: Value,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestLines {
    /// The best first. Each leads to another board.
    pub lines: Vec<Line>,
    pub analysis: Analysis,
    /// No later report will follow.
    pub is_last: bool,
}

impl BestLines {
    /// Takes the `count` best of `candidates`: among equals, the first on a cell that has no line
    /// yet. One that was among them before keeps its line.
    fn choose(&mut self, candidates: &[Move], analysis: Analysis, count: usize) {
        let values = HashMap::<Move, Value>::from_iter(analysis.moves.iter().copied());
        let mut left = Vec::from_iter(
            candidates
                .iter()
                .filter_map(|mv| Some((*mv, *values.get(mv)?))),
        );
        let earlier = std::mem::take(&mut self.lines);
        while self.lines.len() < count {
            let has_line = |mv: Move| {
                self.lines
                    .iter()
                    .any(|line| line.moves[0].cell() == mv.cell())
            };
            let rank = |&index: &usize| (Reverse(left[index].1), has_line(left[index].0));
            let Some((mv, value)) = (0..left.len())
                .min_by_key(rank)
                .map(|index| left.remove(index))
            else {
                break;
            };
            let is_same =
                |line: &&Line| line.moves[0] == mv && line.value.result() == value.result();
            let moves = earlier
                .iter()
                .find(is_same)
                .map_or(vec![mv], |line| line.moves.clone());
            self.lines.push(Line { value, moves });
        }
        self.analysis = analysis;
    }
}

impl Analyser {
    /// Reports the `count` best lines at once, and again as they deepen: until nothing can change,
    /// about `time` has passed, or `stop` is set.
    pub fn best_lines(
        &mut self,
        position: &Position,
        count: usize,
        time: Duration,
        stop: &Stop,
        mut report: impl FnMut(&BestLines),
    ) {
        let (mut found, whole) = (BestLines::default(), Budget::new(Limits::time(time), stop));
        let candidates = Vec::from_iter(distinct_moves(position).into_iter().map(|(mv, _)| mv));
        found.choose(&candidates, self.known_values(position), count);
        report(&found);
        let mut round = FIRST_ROUND;
        while !found.is_last {
            let mut analysis = self.analyse(position, Limits::time(round), stop, |_| ());
            // A round begins afresh, and must not forget what the last one proved.
            for &(mv, value) in found
                .analysis
                .moves
                .iter()
                .filter(|known| known.1.is_proved())
            {
                analysis.update(mv, value);
            }
            if stop.is_stopped() {
                return;
            }
            found.choose(&candidates, analysis, count);
            report(&found);
            let is_last = found.analysis.is_final() || whole.elapsed() + round >= time;
            let each = match is_last {
                true => LONGEST_FOLLOW_UP,
                false => (round / ROUND_DIVISOR).min(LONGEST_FOLLOW_UP),
            };
            for line in &mut found.lines {
                self.play_out(position, line, each, stop);
            }
            found.is_last = is_last;
            report(&found);
            round *= 2;
        }
    }

    /// Finds what follows the line's first move. A proved line stops where the search cannot show
    /// that the next move keeps its result.
    fn play_out(&mut self, start: &Position, line: &mut Line, each: Duration, stop: &Stop) {
        line.moves.truncate(1);
        let mut position = start.after(line.moves[0]);
        while line.moves.len() < LONGEST_LINE && !stop.is_stopped() {
            let budget = Budget::new(Limits::time(each), stop);
            let Some((mv, value)) = self.best_known_move(&position, &budget) else {
                return;
            };
            let sign = if position.to_move() == start.to_move() {
                1
            } else {
                -1
            };
            let owed = line.value.result().map(|result| result * sign);
            if owed.is_some_and(|owed| owed >= 0 && value.result() != Some(owed)) {
                return;
            }
            line.moves.push(mv);
            position = position.after(mv);
        }
    }
}
