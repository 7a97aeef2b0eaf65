//! Ways to answer every move with no thought, which prove that a side need never lose.

use inarow_engine::{Cell, Cells, Goal, Mechanic, Position, Side, Variant};
use inarow_search::cell_images;

use super::pairing::find_pairing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// This side answers each move with its mirror image.
    Copying(Side),
    /// This side answers each dropped stone with one on top of it, or beside it on the floor.
    FollowingUp(Side),
    /// Every shape holds both cells of some pair, so either side draws by taking each partner.
    Pairing,
}

impl Strategy {
    /// The side that it saves, unless it serves both.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Copying(side) | Self::FollowingUp(side) => Some(side),
            Self::Pairing => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Copying(_) => "copying",
            Self::FollowingUp(_) => "following-up",
            Self::Pairing => "pairing",
        }
    }

    /// From the empty board. A turning tile or a second move would take any answer away.
    pub fn find(variant: Variant) -> Option<Self> {
        if variant.moves_per_turn() > 1 {
            return None;
        }
        let shapes = variant.shape_set().placements();
        let shapes = Vec::from_iter(shapes.filter(|&shape| (shape & variant.neutral()).is_empty()));
        let saves = |answers: &Answers| answers.save(variant.goal(), &shapes);
        let copying = || {
            let copies = |answers: &Answers| answers.save_by_copying(variant.goal(), &shapes);
            mirrors(variant)
                .find(copies)
                .map(|answers| Self::Copying(answers.side))
        };
        match (variant.mechanic(), variant.goal()) {
            (Mechanic::Place, Goal::Make) => find_pairing(&shapes).map(|_| Self::Pairing),
            (Mechanic::Place, Goal::Avoid) => copying(),
            (Mechanic::Drop, _) => copying().or_else(|| {
                follow_ups(variant)
                    .find(saves)
                    .map(|answers| Self::FollowingUp(answers.side))
            }),
            _ => None,
        }
    }
}

/// What one side gets by answering each move.
struct Answers {
    side: Side,
    /// It gets all of these.
    claimed: Cells,
    /// By cell, the other of a pair of which it gets one.
    partners: Vec<Option<Cell>>,
}

impl Answers {
    fn new(variant: Variant, side: Side) -> Self {
        Self {
            side,
            claimed: Cells::NONE,
            partners: vec![None; variant.cell_count()],
        }
    }

    /// Then neither side can have all of `shape`.
    fn splits(&self, shape: Cells) -> bool {
        let mut partners = shape.iter().filter_map(|cell| self.partners[cell.index()]);
        partners.any(|partner| shape.contains(partner))
    }

    fn save(&self, goal: Goal, shapes: &[Cells]) -> bool {
        let may_get =
            |cell: Cell| self.claimed.contains(cell) || self.partners[cell.index()].is_some();
        shapes.iter().all(|&shape| match goal {
            Goal::Make => !(shape & self.claimed).is_empty() || self.splits(shape),
            Goal::Avoid => !shape.iter().all(may_get) || self.splits(shape),
        })
    }

    /// Where a shape loses, the side that is copied has made each of the copier's first, but for
    /// those through a cell that has no image.
    fn save_by_copying(&self, goal: Goal, shapes: &[Cells]) -> bool {
        match goal {
            Goal::Make => self.save(goal, shapes),
            Goal::Avoid => (shapes.iter())
                .all(|&shape| (shape & self.claimed).is_empty() || self.splits(shape)),
        }
    }
}

/// The reflections that pair off the cells: all of them for `o`, or all but one that `x` takes first.
fn mirrors(variant: Variant) -> impl Iterator<Item = Answers> {
    let empty = Position::new(variant).empty_cells();
    cell_images(variant).into_iter().filter_map(move |images| {
        let mut answers = Answers::new(variant, Side::O);
        for cell in empty {
            let image = images[cell.index()];
            if image == cell.index() {
                (answers.side, answers.claimed) = (Side::X, answers.claimed.with(cell));
            } else if images[image] == cell.index() {
                answers.partners[cell.index()] = Cell::from_index(image);
            } else {
                // A quarter turn makes no pairs.
                return None;
            }
        }
        (!answers.claimed.has_several()).then_some(answers)
    })
}

/// Columns with an odd number of cells pair off by their lowest. If one is left, `x` begins in it.
fn follow_ups(variant: Variant) -> impl Iterator<Item = Answers> {
    let empty = Position::new(variant).empty_cells();
    let upwards = |column| {
        let cells = (0..variant.rows())
            .rev()
            .filter_map(|row| variant.cell(row, column));
        Vec::from_iter(cells.filter(|&cell| empty.contains(cell)))
    };
    let columns = Vec::from_iter((0..variant.columns()).map(upwards));
    let claimed: Cells = (columns.iter())
        .flat_map(|cells| cells.iter().skip(1 + cells.len() % 2).step_by(2).copied())
        .collect();
    let lowest = Vec::from_iter(
        columns
            .iter()
            .filter(|cells| cells.len() % 2 == 1)
            .map(|cells| cells[0]),
    );
    let openings = match lowest.len() % 2 {
        0 => vec![None],
        _ => lowest.iter().copied().map(Some).collect(),
    };
    openings.into_iter().map(move |opening| {
        let mut answers = Answers::new(variant, opening.map_or(Side::O, |_| Side::X));
        answers.claimed = opening.map_or(claimed, |cell| claimed.with(cell));
        let others = Vec::from_iter(lowest.iter().filter(|&&cell| Some(cell) != opening));
        for pair in others.chunks_exact(2) {
            answers.partners[pair[0].index()] = Some(*pair[1]);
            answers.partners[pair[1].index()] = Some(*pair[0]);
        }
        answers
    })
}
