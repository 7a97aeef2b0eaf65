//! The platform's usual places for this program's files. A user with no home has none.

use std::path::PathBuf;

use directories::ProjectDirs;

fn usual() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "inarow")
}

pub fn config_folder() -> Option<PathBuf> {
    Some(usual()?.config_dir().to_owned())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(usual()?.data_dir().to_owned())
}
