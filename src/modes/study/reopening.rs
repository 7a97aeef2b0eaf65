//! A game that is reviewed again gets back the study that was made of it.

use bevy::prelude::*;
use inarow_engine::{NodeId, Record, Side};

use super::document::Study;
use super::keeping::StudyFile;
use super::{OpenStudy, STUDY};
use crate::core::{Screen, ScreenStack};
use crate::storage::{Disk, STUDY_NAME, Studies};

pub fn plugin(app: &mut App) {
    app.add_observer(look_for_study);
}

/// The review opens at once, and gives way when the disk has answered.
fn look_for_study(open: On<OpenStudy>, studies: Res<Studies>, disk: Res<Disk>) {
    let (reviewed, wanted) = (open.record.clone(), open.record.clone());
    // A record that has notes of its own is shown as it is.
    let is_bare = reviewed.tree() == Record::new(reviewed.game().clone()).tree();
    if !open.is_reviewed || !is_bare || reviewed.tag(STUDY_NAME).is_some() || open.file.is_saved() {
        return;
    }
    let is_wanted = move |study: &Record| is_study_of(study, &wanted);
    studies.find(&disk, is_wanted, move |saved, world| {
        let is_untouched = (world.query::<&Study>().single(world))
            .is_ok_and(|study| study.edits() == 0 && *study.opened() == reviewed);
        let is_covered = world.resource::<State<ScreenStack>>().contains(STUDY)
            && *world.resource::<State<Screen>>() != STUDY;
        if is_untouched && !is_covered {
            world.trigger(OpenStudy {
                file: StudyFile::replacing(&saved),
                ..OpenStudy::review(saved.record)
            });
            world.flush();
        }
    });
}

/// The times of its moves tell a game from any other, whoever has been renamed or promoted since.
fn is_study_of(study: &Record, reviewed: &Record) -> bool {
    let (tree, game) = (study.tree(), reviewed.game());
    if (0..game.steps().len()).all(|index| game.move_time(index).is_none()) {
        let has_same_player = |&side: &Side| study.player(side) == reviewed.player(side);
        return study.game().steps() == game.steps() && Side::BOTH.iter().all(has_same_player);
    }
    let follow = |node, index: usize| {
        tree.children(node).iter().copied().find(|&child| {
            tree.last_move(child)
                .is_some_and(|last| last.0 == game.steps()[index].mv)
                && tree.annotation(child).time == game.move_time(index)
        })
    };
    tree.initial() == game.initial()
        && (0..game.steps().len())
            .try_fold(NodeId::ROOT, follow)
            .is_some()
}
