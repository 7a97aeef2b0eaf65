//! Files. All writing happens on one thread, in order, so a slow disk holds up no frame.

mod archive;
mod designs;
mod disk;
mod document;
mod profile;
mod profiles;
mod progress;
mod puzzle_record;

use std::path::{Path, PathBuf};

pub use archive::{Archive, SavedGame};
use bevy::prelude::*;
pub use designs::{Designs, read_design};
pub use disk::Disk;
pub use document::{Document, entry, key_as_written};
use inarow_support::{config_folder, data_folder};
pub use profile::{Career, Profile, RatingHistory, Standing};
pub use profiles::{Activity, Profiles};
pub use progress::{Achievement, Progress};
pub use puzzle_record::PuzzleRecord;

use crate::core::FrameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<Disk>()
        .init_resource::<Archive>()
        .init_resource::<Designs>()
        .init_resource::<Progress>()
        .init_resource::<Profiles>()
        .add_systems(PreUpdate, disk::deliver_results.in_set(FrameSet::ReadInput));
}

#[derive(Resource, Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual places. With no home at all, a folder in the current one.
    pub fn usual() -> Folders {
        match config_folder().zip(data_folder()) {
            Some((config, data)) => Folders { config, data },
            None => Folders::under(Path::new(".inarow")),
        }
    }

    pub fn under(folder: &Path) -> Folders {
        Folders {
            config: folder.join("config"),
            data: folder.join("data"),
        }
    }
}
