//! Reads the text files that are built into the program.

/// The lines of `file`, without its comments and blank lines.
pub fn data_lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}
