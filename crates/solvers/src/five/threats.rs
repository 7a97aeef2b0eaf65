//! Wins by fours alone, and the moves that can stop them. All of it is proof.

use super::board::{Board, POINTS, Point};
use super::lines::{CODES, Class, ROOM, Tally, Threats};

/// A search of fours gives up after so many.
const MOST_FOURS: u32 = 100;

#[derive(Clone, Copy, Default)]
pub(super) struct PointSet([u64; POINTS / 64]);

impl PointSet {
    #[inline(always)]
    pub fn insert(&mut self, point: Point) {
        self.0[point % POINTS / 64] |= 1 << (point % 64);
    }

    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let words = self.0.iter().zip((0..).step_by(64));
        words.flat_map(|(&word, first)| {
            inarow_search::bitset::members(word).map(move |bit| first + bit)
        })
    }

    fn intersect(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] & other.0[word]);
    }
}

/// The other side threatens to win by fours.
pub(super) struct Danger {
    /// Every move that may stop it, or put it off.
    pub defences: PointSet,
    /// How many moves it needs after any other.
    pub moves: i32,
}

/// A search for a win in which each move is a four.
struct Fours<'a> {
    attacker: usize,
    tried: u32,
    /// If wanted: the points where one more stone of the defender's might stop the win found.
    zone: Option<&'a mut PointSet>,
}

impl Board {
    /// In how many moves, up to `most`, the side to move is found to win by fours. Each is in line
    /// with the last, so a few wins are missed. Neither side may have a five to make.
    #[inline]
    pub fn win_by_fours(&mut self, most: i32) -> Option<i32> {
        Fours {
            attacker: self.to_move,
            tried: 0,
            zone: None,
        }
        .attack(self, None, most)
    }

    /// A win by fours, of up to `most` moves, that the other side would have if it were to move.
    /// `theirs` are its threats. Neither side may have a five to make.
    pub fn danger(&mut self, theirs: Threats, most: i32) -> Option<Danger> {
        let (defender, attacker) = (self.to_move, self.to_move ^ 1);
        let mut defences = PointSet::default();
        let moves = if theirs.has(Threats::DOUBLE_FOUR) && most >= 2 {
            defences = self.stoppers_of_double_fours(attacker);
            2
        } else if theirs.has(Threats::FOUR_AND_THREE) {
            let mut fours = Fours {
                attacker,
                tried: 0,
                zone: Some(&mut defences),
            };
            self.pass();
            let moves = fours.attack(self, None, most);
            self.pass();
            moves?
        } else {
            return None;
        };
        self.add_fours(defender, &mut defences);
        Some(Danger { defences, moves })
    }

    fn add_fours(&self, side: usize, points: &mut PointSet) {
        self.points_with(side, Threats::FOUR)
            .for_each(|point| points.insert(point));
    }

    fn stoppers_of_double_fours(&self, attacker: usize) -> PointSet {
        let mut common = PointSet([u64::MAX; _]);
        for point in self.points_with(attacker, Threats::DOUBLE_FOUR) {
            let mut stoppers = PointSet::default();
            self.add_stoppers(point, attacker, &mut stoppers);
            common.intersect(&stoppers);
        }
        common
    }

    /// Adds the points where the defender's stone leaves `attacker` no double four on `point`.
    fn add_stoppers(&self, point: Point, attacker: usize, stoppers: &mut PointSet) {
        stoppers.insert(point);
        let tally = self.tally(point, attacker);
        for (codes, stride) in self.codes(point).iter().zip(self.directions) {
            let code = usize::from(codes[attacker]) % CODES;
            if self.lines.classes[code] < Class::Four {
                continue;
            }
            for (steps, distance) in self.lines.steps.iter().zip(1..=ROOM) {
                let others = [point + distance * stride, point - distance * stride];
                for (steps, other) in steps.iter().zip(others) {
                    let left = Tally(tally.0.wrapping_add(steps[1][code].tally));
                    if left.finishes() < 2 && self.is_empty(other) {
                        stoppers.insert(other);
                    }
                }
            }
        }
    }

    /// Whether `point` is in reach of the stone on `stone`, along a line.
    #[inline(always)]
    fn is_in_line(&self, point: Point, stone: Point) -> bool {
        let apart = point.abs_diff(stone);
        (self.directions.iter()).any(|stride| (1..=ROOM).any(|far| apart == far * stride))
    }
}

impl Fours<'_> {
    fn attack(&mut self, board: &mut Board, last: Option<Point>, most: i32) -> Option<i32> {
        let (attacker, defender) = (self.attacker, self.attacker ^ 1);
        let [mine, theirs] = board.threats();
        if most < 2 {
            None
        } else if theirs.has(Threats::FIVE) {
            let block = board.next_with(defender, Threats::FIVE, 0)?;
            let is_lost = board
                .next_with(defender, Threats::FIVE, block + 1)
                .is_some();
            let goes_on = !is_lost && board.threats_at(block, attacker).has(Threats::FOUR);
            goes_on.then(|| self.try_four(board, block, most))?
        } else if mine.has(Threats::DOUBLE_FOUR) {
            let point = board.next_with(attacker, Threats::DOUBLE_FOUR, 0)?;
            self.try_four(board, point, most)
        } else if mine.has(Threats::FOUR_AND_THREE) && most > 2 {
            let mut from = 0;
            while let Some(point) = board.next_with(attacker, Threats::FOUR_AND_THREE, from) {
                if last.is_none_or(|last| board.is_in_line(point, last))
                    && let Some(moves) = self.try_four(board, point, most)
                {
                    return Some(moves);
                }
                from = point + 1;
            }
            None
        } else {
            None
        }
    }

    fn try_four(&mut self, board: &mut Board, point: Point, most: i32) -> Option<i32> {
        let attacker = self.attacker;
        if board.threats_at(point, attacker).has(Threats::DOUBLE_FOUR) {
            if let Some(zone) = &mut self.zone {
                board.add_stoppers(point, attacker, zone);
                board.add_fours(attacker ^ 1, zone);
            }
            return Some(2);
        }
        self.tried += 1;
        if self.tried > MOST_FOURS {
            return None;
        }
        board.play(point);
        let block = board
            .next_with(attacker, Threats::FIVE, 0)
            .expect("a four has an end");
        board.play(block);
        let moves = self.attack(board, Some(point), most - 1);
        board.undo();
        board.undo();
        if let (Some(zone), Some(_)) = (&mut self.zone, moves) {
            zone.insert(point);
            zone.insert(block);
            board.add_fours(attacker ^ 1, zone);
        }
        Some(moves? + 1)
    }
}
