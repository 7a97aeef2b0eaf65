//! Saved studies: one record file each, in the folder `studies`.

use std::path::PathBuf;

use bevy::prelude::*;
use inarow_engine::{Record, Variant};

use super::archive::{delete_listed, files_in, read_files, write_record};
use super::{Disk, Earlier, Folders, SavedGame};
use crate::core::Notices;

/// The tag that holds a study's name.
pub const STUDY_NAME: &str = "StudyName";

#[derive(Resource)]
pub struct Studies {
    folder: PathBuf,
    /// As last listed, the latest first. `None` while the folder is being read.
    pub listed: Option<Vec<SavedGame>>,
}

impl FromWorld for Studies {
    fn from_world(world: &mut World) -> Studies {
        Studies {
            folder: world.resource::<Folders>().data.join("studies"),
            listed: None,
        }
    }
}

impl Studies {
    /// A name that no other window has, so that two with the same study open each keep theirs.
    pub fn new_path(&self, variant: Variant) -> PathBuf {
        let time = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S");
        let (stem, copy) = (variant.file_stem(), fastrand::u32(..));
        self.folder.join(format!("{time}-{stem}-{copy:08x}.pgn"))
    }

    /// The file of the one that it `replaces` goes once the new one is written.
    pub fn save(disk: &Disk, path: PathBuf, record: Record, replaces: Option<&SavedGame>) {
        let remove_old = replaces.map(SavedGame::remover);
        disk.save(path.clone(), Earlier::Dropped, move || {
            write_record(&path, &record)?;
            remove_old.iter().for_each(|remove| remove());
            Ok(())
        });
    }

    /// Reads every study into `listed`.
    pub fn list(&mut self, disk: &Disk) {
        self.listed = None;
        let folder = self.folder.clone();
        disk.run(
            move || read_files(files_in(&folder), |_| true),
            |(studies, problems), world| {
                world.resource_mut::<Studies>().listed = Some(studies);
                for problem in problems {
                    world.resource_mut::<Notices>().report(problem);
                }
            },
        );
    }

    /// Hands the latest study that `is_wanted` to `then`, if there is one.
    pub fn find(
        &self,
        disk: &Disk,
        is_wanted: impl Fn(&Record) -> bool + Send + 'static,
        then: impl FnOnce(SavedGame, &mut World) + Send + 'static,
    ) {
        let folder = self.folder.clone();
        let search = move || {
            let (studies, _) = read_files(files_in(&folder), |_| true);
            studies.into_iter().find(|saved| is_wanted(&saved.record))
        };
        disk.run(search, |found, world| {
            if let Some(saved) = found {
                then(saved, world);
            }
        });
    }

    pub fn delete(&mut self, disk: &Disk, place: usize) {
        delete_listed(&mut self.listed, disk, place);
    }
}
