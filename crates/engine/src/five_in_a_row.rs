//! Gomoku's rules on a board of any size.

use crate::{DesignError, Variant};

impl Variant {
    /// Five in a line on this board. If `exact`, a longer line does not win.
    /// On 15x15 it is `gomoku` or `gomoku-exact`, and elsewhere a design.
    pub fn five_in_a_row(rows: usize, columns: usize, exact: bool) -> Result<Variant, DesignError> {
        let usual = match exact {
            true => "gomoku-exact".parse().expect("it is a preset"),
            false => Variant::GOMOKU,
        };
        if (rows, columns) == (usual.rows(), usual.columns()) {
            return Ok(usual);
        }
        let mut design = usual.design();
        design.name += &format!(" {columns}x{rows}");
        design.look = Some(Variant::GOMOKU.id().to_owned());
        (design.rows, design.columns) = (rows, columns);
        design.variant()
    }
}
