//! `progress.toml`: the lessons finished and the puzzles solved.

use std::collections::HashSet;

use bevy::prelude::*;
use toml_edit::{Array, DocumentMut, Value};

use super::document::entry;
use super::{Disk, Document, Folders, key_as_written};
use crate::core::{Notices, phrase};

#[derive(Clone, Copy)]
pub enum Achievement {
    Lesson,
    Puzzle,
    PuzzleWithHelp,
}

/// In the order of [`Achievement`].
const KEYS: [&str; 3] = ["lessons", "puzzles", "puzzles_with_help"];

#[derive(Resource)]
pub struct Progress {
    document: Document,
    done: [HashSet<String>; KEYS.len()],
}

fn listed(contents: &DocumentMut, key: &str) -> HashSet<String> {
    let list = entry(contents, key)
        .and_then(|item| item.as_array())
        .into_iter()
        .flatten();
    list.filter_map(Value::as_str).map(str::to_owned).collect()
}

impl FromWorld for Progress {
    fn from_world(world: &mut World) -> Progress {
        let document = Document::new(world.resource::<Folders>().data.join("progress.toml"));
        let mut notices = world.resource_mut::<Notices>();
        let contents = document.read(&mut notices);
        for key in KEYS
            .into_iter()
            .filter(|key| entry(&contents, key).is_some_and(|item| !item.is_array()))
        {
            notices.report(document.describe(phrase!("file-not-a-list", key = key)));
        }
        Progress {
            document,
            done: KEYS.map(|key| listed(&contents, key)),
        }
    }
}

impl Progress {
    pub fn has(&self, achievement: Achievement, id: &str) -> bool {
        self.done[achievement as usize].contains(id)
    }

    pub fn add(&mut self, achievement: Achievement, id: String, disk: &Disk) {
        if !self.done[achievement as usize].insert(id.clone()) {
            return;
        }
        self.document.edit(disk, move |contents| {
            let key = &key_as_written(contents.as_table(), KEYS[achievement as usize]);
            let is_new = !listed(contents, key).contains(&id);
            let list = contents
                .entry(key)
                .or_insert(toml_edit::value(Array::new()));
            if let Some(list) = list.as_array_mut().filter(|_| is_new) {
                list.push_formatted(Value::from(id).decorated("\n  ", ""));
                list.set_trailing_comma(true);
                list.set_trailing("\n");
            }
        });
    }
}
