//! The player's own games: a rules file each, in the folder `designs`.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use inarow_engine::Variant;
use inarow_support::{read_rules_file, remove_file, replace_bytes};

use super::{Disk, Earlier, Failure, Folders};
use crate::core::{Notices, Phrase, phrase};

/// The Workshop keeps no more than this.
const MOST_KEPT: usize = 500;
/// More are listed, since files also come by hand, by an import and from other windows.
const MOST_FILES: usize = 2000;

#[derive(Resource)]
pub struct Designs {
    folder: PathBuf,
    /// In the order of their names.
    kept: Vec<(Variant, PathBuf)>,
    last_kept: Option<Variant>,
}

impl FromWorld for Designs {
    fn from_world(world: &mut World) -> Designs {
        let folder = world.resource::<Folders>().data.join("designs");
        let designs = Designs {
            folder: folder.clone(),
            kept: Vec::new(),
            last_kept: None,
        };
        world.resource::<Disk>().run(
            move || read_folder(&folder),
            |read, world| {
                for design in read {
                    match design {
                        Ok((variant, path)) => world.resource_mut::<Designs>().add(variant, path),
                        Err(problem) => world.resource_mut::<Notices>().report(problem),
                    }
                }
            },
        );
        designs
    }
}

pub fn read_design(path: &Path) -> Result<Variant, Phrase> {
    let unreadable = |cause: String| phrase!("file-unreadable", cause = cause);
    let design = read_rules_file(path).map_err(|error| unreadable(error.to_string()))?;
    design
        .variant()
        .map_err(|error| unreadable(error.to_string()))
}

fn read_folder(folder: &Path) -> Vec<Result<(Variant, PathBuf), Phrase>> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let files = paths.filter(|path| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
            && path.is_file()
    });
    let mut files = Vec::from_iter(files);
    files.sort();
    let read = files
        .into_iter()
        .take(MOST_FILES + 1)
        .enumerate()
        .map(|(count, path)| match count < MOST_FILES {
            true => Ok((read_design(&path)?, path)),
            false => Err(phrase!("too-many-designs-kept", most = MOST_FILES)),
        });
    read.collect()
}

impl Designs {
    pub fn all(&self) -> impl Iterator<Item = Variant> {
        self.kept.iter().map(|kept| kept.0)
    }

    pub fn path_of(&self, variant: Variant) -> Option<&Path> {
        self.kept
            .iter()
            .find(|kept| kept.0 == variant)
            .map(|kept| kept.1.as_path())
    }

    /// The latest that this window has kept, unless it has been deleted.
    pub fn last_kept(&self) -> Option<Variant> {
        self.last_kept.filter(|&kept| self.path_of(kept).is_some())
    }

    fn add(&mut self, variant: Variant, path: PathBuf) {
        if self.path_of(variant).is_none() {
            self.kept.push((variant, path));
            self.kept.sort_by_key(|kept| kept.0.name().to_lowercase());
        }
    }

    /// Keeps `variant`. The file of the one that it `replaces` goes once the new one is written.
    pub fn keep(
        &mut self,
        disk: &Disk,
        variant: Variant,
        replaces: Option<Variant>,
    ) -> Result<(), Phrase> {
        if self.path_of(variant).is_some() {
            return Ok(());
        }
        if replaces.is_none() && self.kept.len() >= MOST_KEPT {
            return Err(phrase!("no-room-for-design", most = MOST_KEPT));
        }
        let old = self
            .kept
            .extract_if(.., |kept| Some(kept.0) == replaces)
            .next();
        let (folder, path) = (
            self.folder.clone(),
            self.folder.join(format!("{}.toml", variant.file_stem())),
        );
        self.add(variant, path.clone());
        self.last_kept = Some(variant);
        disk.save(path.clone(), Earlier::Dropped, move || {
            let failed =
                |cause: String| Failure::MayPass(phrase!("design-not-kept", cause = cause));
            fs::create_dir_all(&folder).map_err(|error| failed(error.to_string()))?;
            replace_bytes(&path, variant.design().to_toml().as_bytes())
                .map_err(|error| failed(error.to_string()))?;
            old.as_ref()
                .filter(|old| old.1 != path)
                .map_or(Ok(()), |old| remove(&old.1))
        });
        Ok(())
    }

    pub fn delete(&mut self, disk: &Disk, variant: Variant) {
        for (_, path) in self.kept.extract_if(.., |kept| kept.0 == variant) {
            disk.save(path.clone(), Earlier::Dropped, move || remove(&path));
        }
    }
}

fn remove(path: &Path) -> Result<(), Failure> {
    match remove_file(path) {
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(Failure::Final(phrase!(
            "not-deleted",
            cause = error.to_string()
        ))),
        _ => Ok(()),
    }
}
