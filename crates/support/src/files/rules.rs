//! Rules files.

use std::path::{Path, PathBuf};

use inarow_engine::{Design, DesignError};

use super::{FileError, read_text};
use crate::printable;

#[derive(Debug, thiserror::Error)]
pub enum RulesFileError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: {}", printable(&path.to_string_lossy()), printable(&cause.to_string()))]
    Design { path: PathBuf, cause: DesignError },
}

/// A valid design, however its file was saved.
pub fn read_rules_file(path: &Path) -> Result<Design, RulesFileError> {
    let text = read_text(path, Design::SIZE_LIMIT)?;
    Design::from_toml(&text).map_err(|cause| RulesFileError::Design {
        path: path.to_owned(),
        cause,
    })
}
