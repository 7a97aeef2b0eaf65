//! Strategy lessons: a position, a task, and cells to point at. Their words are the window's.

use inarow_engine::{Cells, Position, Start, Variant};
use inarow_solvers::data_lines;

use crate::Task;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Unique among all games' lessons.
    pub id: &'static str,
    pub position: Position,
    pub task: Task,
    /// The cells that its text speaks of.
    pub marks: Cells,
}

/// A game's lessons in teaching order. A game may have none.
pub fn strategy_lessons(variant: Variant) -> Vec<Lesson> {
    let lines = data_lines(include_str!("../data/lessons.tsv"));
    lines.filter_map(|line| parse(variant, line)).collect()
}

/// `None` for a lesson of another game.
fn parse(variant: Variant, line: &'static str) -> Option<Lesson> {
    let mut fields = line.split('\t');
    fields.next().filter(|&game| game == variant.id())?;
    let id = fields.next()?;
    let position = Start::parse(variant, fields.next()?).ok()?.position();
    let task = match fields.next()?.split_once(' ')? {
        ("win", moves) => Task::Win(moves.parse().ok()?),
        ("hold", moves) => Task::Hold(moves.parse().ok()?),
        ("play", cells) => {
            let cells = cells.split(' ').map(|cell| position.parse_cell(cell).ok());
            let cells: Cells = cells.collect::<Option<_>>()?;
            let moves = position.legal_moves();
            Task::Play(moves.filter(|mv| cells.contains(mv.cell())).collect())
        }
        _ => return None,
    };
    let cell = |name| variant.parse_cell_name(name).ok();
    let marks = fields.next().unwrap_or_default().split_whitespace();
    Some(Lesson {
        id,
        position,
        task,
        marks: marks.map(cell).collect::<Option<_>>()?,
    })
}
