//! What one side sees along one line from an empty point, and how a stone changes that.
//!
//! A *half* is the room in one direction: up to four points before an edge or another's stone.
//! It is written `1 << length | stones`, with the nearest point lowest. A [`Code`] is two halves.

use std::sync::LazyLock;

/// The half ahead times 32, and the half behind. 0 is for a point that is not empty.
pub(super) type Code = u16;
pub(super) const CODES: usize = 1024;

/// How many points of a line can share a five with a given one, on each side of it.
pub(super) const ROOM: usize = 4;

/// Under the exact rule, five own stones in a row. No stone beside them makes a five on that line.
const OVERLINE: usize = 0;

/// What a stone on the point would make along the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// One more stone makes a four.
    ClosedThree,
    /// One more makes an open four.
    OpenThree,
    /// One point finishes it.
    Four,
    /// Two points do.
    OpenFour,
    Five,
}

pub(super) const CLASSES: usize = Class::Five as usize + 1;

/// The classes of a point's four lines in one number, which is the sum of their [`Class::tally`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally(pub u16);

impl Tally {
    const OPEN_THREE: u16 = 5;
    const FINISH: u16 = 25;
    const FIVE: u16 = 225;
    /// For each line that holds a stone of this side.
    const STONES: u16 = 1024;

    #[inline(always)]
    pub fn sees_stones(self) -> bool {
        self.0 >= Self::STONES
    }

    /// How many points would finish a five, after a stone here.
    #[inline(always)]
    pub const fn finishes(self) -> u16 {
        self.0 % Self::STONES % Self::FIVE / Self::FINISH
    }

    /// Whether a stone here makes a three of any kind, or more.
    #[inline(always)]
    pub fn makes_three(self) -> bool {
        !self.0.is_multiple_of(Self::STONES)
    }

    /// Whether it makes an open three, or more.
    #[inline(always)]
    pub fn makes_open_three(self) -> bool {
        self.0 % Self::STONES >= Self::OPEN_THREE
    }

    #[inline(always)]
    pub fn threats(self) -> Threats {
        static BY_TALLY: [Threats; Tally::STONES as usize] = {
            let mut all = [Threats(0); _];
            let mut sum = 0;
            while sum < Tally::STONES {
                let finishes = Tally(sum).finishes();
                all[sum as usize].0 = match finishes {
                    _ if sum >= Tally::FIVE => Threats::FIVE.0,
                    0 => 0,
                    1 if sum % Tally::FINISH == 0 => Threats::FOUR.0,
                    1 => Threats::FOUR.0 | Threats::FOUR_AND_THREE.0,
                    _ => Threats::FOUR.0 | Threats::DOUBLE_FOUR.0,
                };
                sum += 1;
            }
            all
        };
        BY_TALLY[usize::from(self.0 % Self::STONES)]
    }
}

/// The forcing moves that a side has on a point, or on the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Threats(pub u8);

impl Threats {
    pub const FOUR: Self = Self(1);
    /// A four with a three of any kind, so that another four can follow.
    pub const FOUR_AND_THREE: Self = Self(2);
    /// An open four, or two fours.
    pub const DOUBLE_FOUR: Self = Self(4);
    pub const FIVE: Self = Self(8);
    pub const BITS: usize = 4;

    #[inline(always)]
    pub fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }
}

impl Class {
    fn tally(self) -> u16 {
        match self {
            Self::Dead | Self::ClosedOne | Self::OpenOne | Self::ClosedTwo | Self::OpenTwo => 0,
            Self::ClosedThree => 1,
            Self::OpenThree => Tally::OPEN_THREE,
            Self::Four => Tally::FINISH,
            Self::OpenFour => 2 * Tally::FINISH,
            Self::Five => Tally::FIVE,
        }
    }

    /// The class of a line that one more stone brings to this one.
    fn with_a_stone_less(self) -> Self {
        match self {
            Self::Five | Self::OpenFour => Self::OpenThree,
            Self::Four => Self::ClosedThree,
            Self::OpenThree => Self::OpenTwo,
            Self::ClosedThree => Self::ClosedTwo,
            Self::OpenTwo => Self::OpenOne,
            Self::ClosedTwo => Self::ClosedOne,
            Self::OpenOne | Self::ClosedOne | Self::Dead => Self::Dead,
        }
    }
}

/// What a stone does to a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub code: Code,
    /// To add to the point's tally, wrapping.
    pub tally: u16,
}

/// By the code before: for a stone of the side itself, and for another's.
pub(super) type Steps = [[Step; CODES]; 2];

/// The tables of one rule.
pub(super) struct Lines {
    pub is_exact: bool,
    pub classes: [Class; CODES],
    /// By the stone's distance less one, for a stone ahead of the point and one behind it.
    pub steps: Box<[[Steps; 2]]>,
}

impl Lines {
    pub fn of(is_exact: bool) -> &'static Self {
        static FREESTYLE: LazyLock<Lines> = LazyLock::new(|| Lines::new(false));
        static EXACT: LazyLock<Lines> = LazyLock::new(|| Lines::new(true));
        if is_exact { &EXACT } else { &FREESTYLE }
    }

    fn new(is_exact: bool) -> Self {
        let classes = classes(is_exact);
        let tally =
            |code: usize| classes[code].tally() + Tally::STONES * u16::from(has_stones(code));
        let steps_of = |distance: usize, shift: usize, is_own: bool| {
            std::array::from_fn(|code: usize| {
                let half = after_stone(code >> shift & 31, distance, is_own, is_exact);
                let next = code & !(31 << shift) | half << shift;
                Step {
                    code: next as Code,
                    tally: tally(next).wrapping_sub(tally(code)),
                }
            })
        };
        let steps = (1..=ROOM + usize::from(is_exact)).map(|distance| {
            [5, 0].map(|shift| [true, false].map(|is_own| steps_of(distance, shift, is_own)))
        });
        Self {
            is_exact,
            classes,
            steps: steps.collect(),
        }
    }
}

/// The code of an empty line with so many points ahead and behind.
pub(super) fn empty_line(ahead: usize, behind: usize) -> Code {
    32 << ahead.min(ROOM) | 1 << behind.min(ROOM)
}

/// The code of the same line, seen from its other end.
pub(super) fn reversed(code: usize) -> usize {
    code % 32 * 32 + code / 32
}

fn length(half: usize) -> usize {
    half.max(1).ilog2() as usize
}

fn stones(half: usize) -> usize {
    half & !(1 << length(half))
}

fn has_stones(code: usize) -> bool {
    stones(code / 32) | stones(code % 32) != 0
}

fn after_stone(half: usize, distance: usize, is_own: bool, is_exact: bool) -> usize {
    let cut_to = |length: usize| 1 << length | half & ((1 << length) - 1);
    match (distance <= length(half), is_own) {
        _ if half == OVERLINE => half,
        (true, true) => half | 1 << (distance - 1),
        (true, false) => cut_to(distance - 1),
        // Any five that reaches the last gap would run on into this stone.
        (false, true) if is_exact && distance == length(half) + 1 => {
            let last_gap = (0..length(half)).rfind(|point| half >> point & 1 == 0);
            last_gap.map_or(OVERLINE, cut_to)
        }
        (false, _) => half,
    }
}

fn classes(is_exact: bool) -> [Class; CODES] {
    let mut classes = [Class::Dead; CODES];
    // A stone more makes a greater code.
    for code in (0..CODES).rev() {
        let (ahead, behind) = (code / 32, code % 32);
        if ahead == OVERLINE || behind == OVERLINE {
            continue;
        }
        let row = 1 + stones(ahead).trailing_ones() + stones(behind).trailing_ones();
        if row >= 5 {
            classes[code] = if is_exact && row > 5 {
                Class::Dead
            } else {
                Class::Five
            };
            continue;
        }
        let gaps = (0..length(behind)).chain(5..5 + length(ahead));
        let next = gaps
            .filter(|bit| code >> bit & 1 == 0)
            .map(|bit| classes[code | 1 << bit]);
        classes[code] = match next.clone().filter(|&class| class == Class::Five).count() {
            0 => next.max().map_or(Class::Dead, Class::with_a_stone_less),
            1 => Class::Four,
            _ => Class::OpenFour,
        };
    }
    classes
}
