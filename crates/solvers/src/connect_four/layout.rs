//! The masks and tables of one size of board.

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Falling,
    Across,
    Rising,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Falling, Self::Across, Self::Rising];
}

/// The number of no cell in [`Layout::cell_classes`].
pub const NO_CELL: u8 = 42;

#[derive(Clone, Copy)]
pub struct Layout {
    pub columns: usize,
    pub rows: u32,
    pub bottom: u64,
    pub top: u64,
    pub board: u64,
    /// The top row, and every second one under it. It is row 6 on the classic board, and what
    /// counts on any other is the parity of the cells that are left.
    pub even_rows: u64,
    pub odd_rows: u64,
    /// By direction.
    pub steps: [u32; 4],
    /// By direction, the cells that can be at each place in a line.
    pub places: [[u64; 4]; 4],
    /// The cells with at least 0 to 3 under them.
    pub raised: [u64; 4],
    pub column_cells: [u64; 16],
    pub column_of: [u8; 64],
    /// For each bit, and then for no bit: the cells that the move order does not tell apart have
    /// the same number.
    pub cell_classes: [u8; 65],
    /// For each cell: those beside it, and those that could share a line with it.
    pub neighbours: [[u64; 2]; 64],
}

impl Layout {
    /// Each column takes `stride` bits.
    pub const fn new(columns: usize, rows: u32, stride: u32) -> Self {
        let mut layout = Self {
            columns,
            rows,
            bottom: 0,
            top: 0,
            board: 0,
            even_rows: 0,
            odd_rows: 0,
            steps: [1, stride - 1, stride, stride + 1],
            // With a gap between the columns, nothing wraps, and these masks compile to nothing.
            places: [[if stride > rows { !0 } else { 0 }; 4]; 4],
            raised: [if stride > rows { !0 } else { 0 }; 4],
            column_cells: [0; 16],
            column_of: [0; 64],
            cell_classes: [NO_CELL; 65],
            neighbours: [[0; 2]; 64],
        };
        let mut cell = 0;
        while cell < columns as u32 * rows {
            layout.add_cell(cell / rows, cell % rows, stride);
            cell += 1;
        }
        layout.top = layout.bottom << (rows - 1);
        layout.odd_rows = layout.board ^ layout.even_rows;
        layout
    }

    const fn add_cell(&mut self, column: u32, row: u32, stride: u32) {
        let (index, rows) = ((column * stride + row) as usize, self.rows);
        let (bit, over) = (1 << index, rows - 1 - row);
        self.board |= bit;
        self.bottom |= bit >> row;
        self.even_rows |= if over % 2 == 0 { bit } else { 0 };
        self.column_cells[column as usize] |= bit;
        self.column_of[index] = column as u8;
        let mut place = 0;
        while place < 4 {
            let rising = if row >= place && over >= 3 - place {
                bit
            } else {
                0
            };
            self.places[Direction::Up as usize][place as usize] |= rising;
            self.places[Direction::Rising as usize][place as usize] |= rising;
            self.places[Direction::Falling as usize][3 - place as usize] |= rising;
            self.raised[place as usize] |= if row >= place { bit } else { 0 };
            place += 1;
        }

        let from_edge = least(column, self.columns as u32 - 1 - column);
        self.cell_classes[index] = match stride > rows {
            true => column * rows + row,
            false => 8 * least(from_edge, 4) + 2 * least(row, 3) + over % 2,
        } as u8;
        let mut other = 0;
        while other < self.columns as u32 * rows {
            let (across, up) = (column.abs_diff(other / rows), row.abs_diff(other % rows));
            let other_bit = 1 << (other / rows * stride + other % rows);
            let is_aligned = across == 0 || up == 0 || across == up;
            self.neighbours[index][0] |= if across <= 1 && up <= 1 { other_bit } else { 0 };
            self.neighbours[index][1] |= if is_aligned && across <= 3 && up <= 3 {
                other_bit
            } else {
                0
            };
            other += 1;
        }
    }
}

const fn least(a: u32, b: u32) -> u32 {
    if a < b { a } else { b }
}
