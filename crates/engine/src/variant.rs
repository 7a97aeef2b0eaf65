use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::shapes::{ShapeKind, Shapes};
use crate::{Cell, Cells, ParseError};

/// What a move consists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mechanic {
    /// A stone goes on any empty cell.
    Place,
    /// A stone falls to the lowest empty cell of a column.
    Drop,
    /// A stone goes on any empty cell of a 6x6 board, and then a quadrant turns.
    PlaceAndTurn,
}

struct Rules {
    id: &'static str,
    name: &'static str,
    rows: u8,
    columns: u8,
    mechanic: Mechanic,
    shape_kind: ShapeKind,
}

/// Every game. Add new ones at the end, since [`Variant`]'s constants are indices.
const GAMES: &[Rules] = &[
    Rules {
        id: "tic-tac-toe",
        name: "Tic-tac-toe",
        rows: 3,
        columns: 3,
        mechanic: Mechanic::Place,
        shape_kind: ShapeKind::Line(3),
    },
    Rules {
        id: "three-in-a-row",
        name: "Three in a Row",
        rows: 6,
        columns: 7,
        mechanic: Mechanic::Place,
        shape_kind: ShapeKind::Line(3),
    },
    Rules {
        id: "connect-four",
        name: "Connect Four",
        rows: 6,
        columns: 7,
        mechanic: Mechanic::Drop,
        shape_kind: ShapeKind::Line(4),
    },
    Rules {
        id: "pentago",
        name: "Pentago",
        rows: 6,
        columns: 6,
        mechanic: Mechanic::PlaceAndTurn,
        shape_kind: ShapeKind::Line(5),
    },
    Rules {
        id: "pentagole",
        name: "Pentagole",
        rows: 6,
        columns: 6,
        mechanic: Mechanic::PlaceAndTurn,
        shape_kind: ShapeKind::Ell(4),
    },
];

static SHAPES: LazyLock<Vec<Shapes>> = LazyLock::new(|| {
    GAMES
        .iter()
        .map(|game| Shapes::new(game.shape_kind, game.rows, game.columns))
        .collect()
});

/// One of the games. It is written and parsed as its id, such as `connect-four`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Variant(u8);

impl Variant {
    /// Three in a line on 3x3.
    pub const TIC_TAC_TOE: Variant = Variant(0);
    /// Three in a line on 6 rows by 7 columns, with no gravity.
    pub const THREE_IN_A_ROW: Variant = Variant(1);
    /// Four in a line, dropped into 7 columns of 6.
    pub const CONNECT_FOUR: Variant = Variant(2);
    /// Five in a line on four turning quadrants.
    pub const PENTAGO: Variant = Variant(3);
    /// An L of five stones on four turning quadrants.
    pub const PENTAGOLE: Variant = Variant(4);

    /// Every game. Later versions may add more.
    pub fn all() -> impl ExactSizeIterator<Item = Variant> + Clone {
        (0..GAMES.len() as u8).map(Variant)
    }

    #[inline]
    fn rules(self) -> &'static Rules {
        &GAMES[usize::from(self.0)]
    }

    /// The name that commands and records use.
    pub fn id(self) -> &'static str {
        self.rules().id
    }

    /// The name that people read.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// The board's height.
    #[inline]
    pub fn rows(self) -> usize {
        self.rules().rows.into()
    }

    /// The board's width.
    #[inline]
    pub fn columns(self) -> usize {
        self.rules().columns.into()
    }

    /// What a move consists of.
    #[inline]
    pub fn mechanic(self) -> Mechanic {
        self.rules().mechanic
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> Cells {
        Cells(u64::MAX >> (64 - self.rows() * self.columns()))
    }

    /// The cell at `row` from the top and `column` from the left, both counted from 0.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows() && column < self.columns())
            .then(|| Cell((row * self.columns() + column) as u8))
    }

    /// The cell's row from the top and column from the left, both counted from 0.
    pub fn coordinates(self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.columns(), cell.index() % self.columns())
    }

    /// The kind of shape that wins.
    pub fn shape_kind(self) -> ShapeKind {
        self.rules().shape_kind
    }

    /// Every set of cells that wins.
    pub fn shapes(self) -> &'static [Cells] {
        SHAPES[usize::from(self.0)].all()
    }

    /// Whether `stones` cover a winning shape.
    #[inline]
    pub fn has_shape(self, stones: Cells) -> bool {
        SHAPES[usize::from(self.0)].any_within(stones)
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

    /// Reads an id or a name, in either letter case. The error suggests the nearest id.
    fn from_str(text: &str) -> Result<Variant, ParseError> {
        const MIN_SIMILARITY: f64 = 0.7;
        let text = text.trim();
        let is_named = |v: &Variant| {
            [v.id(), v.name()]
                .iter()
                .any(|n| n.eq_ignore_ascii_case(text))
        };
        if let Some(variant) = Variant::all().find(is_named) {
            return Ok(variant);
        }
        let typed: String = text.chars().take(40).flat_map(char::to_lowercase).collect();
        let nearest = Variant::all()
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
