//! Files. All writing happens on one thread, in order, so a slow disk holds up no frame.

mod archive;
mod designs;
mod disk;
mod document;
mod names;
mod progress;
mod studies;

use std::path::{Path, PathBuf};

pub use archive::{Archive, SavedGame};
use bevy::prelude::*;
pub use designs::{Designs, read_design};
pub use disk::{Disk, Earlier, Failure};
pub use document::{Document, entry, key_as_written};
pub use names::{mark_person, person_in};
pub use progress::{PersonDeleted, Progress};
pub use studies::{STUDY_NAME, Studies};

use crate::core::FrameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<Disk>()
        .init_resource::<Archive>()
        .init_resource::<Designs>()
        .init_resource::<Studies>()
        .add_plugins(progress::plugin)
        .add_systems(PreUpdate, disk::deliver_results.in_set(FrameSet::ReadInput));
}

#[derive(Resource, Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// Where exported records and pictures go.
    pub exports: PathBuf,
}

impl Folders {
    pub fn usual() -> Folders {
        let (config, data) = inarow_support::usual_folders();
        let exports = inarow_support::downloads_folder().unwrap_or_else(|| data.join("exports"));
        Folders {
            config,
            data,
            exports,
        }
    }

    pub fn under(folder: &Path) -> Folders {
        Folders {
            config: folder.join("config"),
            data: folder.join("data"),
            exports: folder.join("exports"),
        }
    }
}
