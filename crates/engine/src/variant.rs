use std::fmt;
use std::str::FromStr;

use crate::design::looks_like_code;
use crate::registry;
use crate::rules::Rules;
use crate::{Bitboard, Cell, Cells, Design, ParseError, ShapeKind, ShapeSet};

/// For each number of cells, the set of so many.
static BOARDS: [Cells; Cell::COUNT + 1] = {
    let mut boards = [Cells::NONE; _];
    let mut cell = 0;
    while cell < Cell::COUNT {
        boards[cell + 1] = boards[cell];
        boards[cell + 1].0[cell / 64] |= 1 << (cell % 64);
        cell += 1;
    }
    boards
};

/// What a move consists of.
///
/// ```
/// # use inarow_engine::{Mechanic, Variant};
/// assert_eq!(Variant::CONNECT_FOUR.mechanic(), Mechanic::Drop);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mechanic {
    /// A stone goes on any empty cell.
    Place,
    /// A stone falls to the lowest empty cell of a column.
    Drop,
    /// A stone goes on any empty cell, and then a quadrant turns.
    PlaceAndTurn,
}

/// What having a shape means.
///
/// ```
/// # use inarow_engine::{Goal, Variant};
/// assert_eq!("avoid-four".parse::<Variant>()?.goal(), Goal::Avoid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Goal {
    /// Whoever has a shape wins.
    #[default]
    Make,
    /// Whoever has a shape loses.
    Avoid,
}

/// A game's rules: a built-in game, a preset, or a player's [`Design`].
///
/// It is written and parsed as its id, such as `connect-four`. A design's id is its
/// [`code`](Design::code), so that text which names the game also carries its rules.
///
/// ```
/// # use inarow_engine::Variant;
/// let variant: Variant = "pentagole".parse()?;
/// assert_eq!((variant.rows(), variant.columns(), variant.shapes().len()), (6, 6, 168));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Variant {
    /// Its place in the registry. The other fields save each move a look there.
    pub(crate) index: u16,
    rows: u8,
    columns: u8,
    mechanic: Mechanic,
    goal: Goal,
    tiles: u8,
    moves_per_turn: u8,
}

impl Variant {
    /// Three in a line on 3x3.
    pub const TIC_TAC_TOE: Variant = Variant::new(0, 3, 3, Mechanic::Place);
    /// Three in a line on 6 rows by 7 columns, with no gravity.
    pub const THREE_IN_A_ROW: Variant = Variant::new(1, 6, 7, Mechanic::Place);
    /// Four in a line, dropped into 7 columns of 6.
    pub const CONNECT_FOUR: Variant = Variant::new(2, 6, 7, Mechanic::Drop);
    /// Five in a line on four turning quadrants.
    pub const PENTAGO: Variant = Variant::new(3, 6, 6, Mechanic::PlaceAndTurn);
    /// An L of five stones on four turning quadrants.
    pub const PENTAGOLE: Variant = Variant::new(4, 6, 6, Mechanic::PlaceAndTurn);
    /// Five or more in a line on 15x15.
    pub const GOMOKU: Variant = Variant::new(5, 15, 15, Mechanic::Place);

    const fn new(index: u16, rows: u8, columns: u8, mechanic: Mechanic) -> Variant {
        Variant {
            index,
            rows,
            columns,
            mechanic,
            goal: Goal::Make,
            tiles: 2,
            moves_per_turn: 1,
        }
    }

    /// `design` is valid.
    pub(crate) fn of_design(index: u16, design: &Design) -> Variant {
        Variant {
            goal: design.goal,
            tiles: design.tiles as u8,
            moves_per_turn: design.stones as u8,
            ..Variant::new(
                index,
                design.rows as u8,
                design.columns as u8,
                design.mechanic,
            )
        }
    }

    /// The built-in games. Later versions may add more.
    pub fn all() -> impl ExactSizeIterator<Item = Variant> + Clone {
        registry::BUILT_IN.iter().map(|game| game.variant)
    }

    /// The designs that come with the library, each with a plain id. Later versions may add more.
    pub fn presets() -> impl ExactSizeIterator<Item = Variant> + Clone {
        registry::presets().iter().map(|rules| rules.variant)
    }

    /// The built-in games and the presets, without those that are [retired](Self::is_retired).
    pub fn in_menus() -> impl Iterator<Item = Variant> + Clone {
        (Variant::all().chain(Variant::presets())).filter(|game| !game.is_retired())
    }

    /// Whether it is a preset that menus leave out. Its id still names it.
    pub fn is_retired(self) -> bool {
        registry::RETIRED.contains(&self.id())
    }

    /// Whether it is one of [`all`](Self::all).
    #[inline]
    pub fn is_built_in(self) -> bool {
        usize::from(self.index) < registry::BUILT_IN.len()
    }

    /// Whether it is one of the [`presets`](Self::presets).
    pub fn is_preset(self) -> bool {
        Variant::presets().any(|preset| preset == self)
    }

    #[inline]
    pub(crate) fn rules(self) -> &'static Rules {
        registry::rules(self.index)
    }

    /// The name that commands and records use.
    pub fn id(self) -> &'static str {
        &self.rules().id
    }

    /// The name that people read. A design that [passes for](Self::passes_for) a built-in game or a
    /// preset has ` (other rules)` after it.
    pub fn name(self) -> &'static str {
        &self.rules().name
    }

    /// Whether its designer's name for it reads like `name`, which `game` goes by in some language,
    /// although its rules are not that game's.
    pub fn passes_for(self, game: Variant, name: &str) -> bool {
        self.rules().passes_for(game.rules(), name)
    }

    /// A short name of letters, digits and `-` for files. Only a design's differs from its id.
    pub fn file_stem(self) -> &'static str {
        &self.rules().file_stem
    }

    /// Its designer's choice of appearance. The rules do not depend on it.
    pub fn look(self) -> Option<&'static str> {
        self.rules().design.look.as_deref()
    }

    /// Its rules, to edit or to write as a file.
    pub fn design(self) -> Design {
        self.rules().design.clone()
    }

    /// The built-in game that has the same board, moves and results, if one has.
    pub fn restates(self) -> Option<Variant> {
        self.rules().restates
    }

    /// The board's height.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The board's width.
    #[inline]
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// What a move consists of.
    #[inline]
    pub fn mechanic(self) -> Mechanic {
        self.mechanic
    }

    /// Whether a shape wins or loses.
    #[inline]
    pub fn goal(self) -> Goal {
        self.goal
    }

    /// How many quadrants lie along a side, where they turn: 2 or 3.
    #[inline]
    pub fn tiles(self) -> usize {
        self.tiles.into()
    }

    /// How many moves make a turn, after the game's first: 1 or 2.
    #[inline]
    pub fn moves_per_turn(self) -> usize {
        self.moves_per_turn.into()
    }

    /// The cells that begin with a stone of neither side.
    pub fn neutral(self) -> Cells {
        self.rules().neutral
    }

    /// How many cells the board has.
    #[inline]
    pub fn cell_count(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether one word holds the board.
    #[inline]
    pub fn is_small(self) -> bool {
        self.cell_count() <= 64
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> Cells {
        BOARDS[self.cell_count()]
    }

    /// The cell at `row` from the top and `column` from the left, both counted from 0.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows() && column < self.columns())
            .then(|| Cell((row * self.columns() + column) as u16))
    }

    /// The cell's row from the top and column from the left, both counted from 0.
    pub fn coordinates(self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.columns(), cell.index() % self.columns())
    }

    /// The kind of shape that ends the game.
    pub fn shape_kind(self) -> ShapeKind {
        self.rules().shape_kind
    }

    /// Every set of cells that ends the game. A design may have 50,000, which
    /// [`shape_set`](Self::shape_set) tests without listing them.
    pub fn shapes(self) -> Vec<Cells> {
        self.shape_set().placements().collect()
    }

    /// Its shapes as patterns of bits.
    #[inline]
    pub fn shape_set(self) -> &'static ShapeSet {
        &self.rules().shapes
    }

    /// Whether `stones` make a shape.
    #[inline]
    pub fn has_shape(self, stones: Cells) -> bool {
        match self.is_small() {
            true => self.shape_set().any_within::<1>(stones.resized()),
            false => self.shape_set().any_within(stones),
        }
    }

    /// The cells of `empty` on which one more of `stones` leaves a shape on the board.
    #[inline]
    pub fn finishing_cells(self, stones: Cells, empty: Cells) -> Cells {
        let shapes = self.shape_set();
        if self.is_small() {
            let stones: Bitboard<1> = stones.resized();
            shapes.progress(stones).finishing(empty.resized()).resized()
        } else {
            shapes.progress(stones).finishing(empty)
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Variant {
    type Err = ParseError;

    /// Reads an id, a name or a design's code, in either letter case.
    /// The error suggests the nearest id.
    fn from_str(text: &str) -> Result<Variant, ParseError> {
        const MIN_SIMILARITY: f64 = 0.7;
        let text = text.trim();
        let is_named = |v: &Variant| {
            [v.id(), v.name()]
                .iter()
                .any(|n| n.eq_ignore_ascii_case(text))
        };
        let named = Variant::all().find(is_named);
        if let Some(variant) = named.or_else(|| Variant::presets().find(is_named)) {
            return Ok(variant);
        }
        if looks_like_code(text) {
            let variant = Design::from_code(text).and_then(|design| design.variant());
            return variant.map_err(|cause| ParseError::new(text, "a game", cause.to_string()));
        }
        let typed: String = text.chars().take(40).flat_map(char::to_lowercase).collect();
        let typed = typed.replace('4', "four").replace('6', "six");
        let nearest = Variant::all()
            .chain(Variant::presets())
            .map(|variant| (strsim::jaro_winkler(&typed, variant.id()), variant))
            .filter(|(similarity, _)| *similarity >= MIN_SIMILARITY)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let advice = match nearest {
            Some((_, variant)) => format!("did you mean {variant}?"),
            None => {
                let ids: Vec<&str> = Variant::all().map(Variant::id).collect();
                format!("the games are {}", ids.join(", "))
            }
        };
        Err(ParseError::new(text, "a game", advice))
    }
}
