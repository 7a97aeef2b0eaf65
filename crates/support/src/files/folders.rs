//! The platform's usual places for this program's files. A user with no home has none.

use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};

fn project_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "inarow")
}

fn config_folder() -> Option<PathBuf> {
    Some(project_folders()?.config_dir().to_owned())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(project_folders()?.data_dir().to_owned())
}

pub fn downloads_folder() -> Option<PathBuf> {
    Some(UserDirs::new()?.download_dir()?.to_owned())
}

/// For the settings and for the data. With no home at all, they lie in the current folder.
pub fn usual_folders() -> (PathBuf, PathBuf) {
    let fallback = || (".inarow/config".into(), ".inarow/data".into());
    config_folder().zip(data_folder()).unwrap_or_else(fallback)
}
