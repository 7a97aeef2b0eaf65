//! The platform's usual places for this program's files. A user with no home has none.

use std::path::PathBuf;

use directories::ProjectDirs;

fn project_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "inarow")
}

pub fn config_folder() -> Option<PathBuf> {
    Some(project_folders()?.config_dir().to_owned())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(project_folders()?.data_dir().to_owned())
}
