//! Tells an earlier state of a study from another study, since each save may rename its file.

use inarow_engine::{Annotation, NodeId, Record};

pub(crate) struct StudyState {
    record: Record,
    modified: u32,
}

impl StudyState {
    /// `None` unless `text` is one record.
    pub(crate) fn read(text: &str, modified: u32) -> Option<StudyState> {
        let record = text.parse().ok()?;
        Some(StudyState { record, modified })
    }

    /// Whether `later` is no older, and has the same tags, and every move and note of this one.
    pub(crate) fn has_grown_into(&self, later: &StudyState) -> bool {
        let (old, new) = (self.record.tree(), later.record.tree());
        let is_same_study =
            old.initial() == new.initial() && self.record.tags().eq(later.record.tags());
        if !is_same_study || self.modified > later.modified {
            return false;
        }
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((before, after)) = pairs.pop() {
            let said = old.annotation(before);
            if said != new.annotation(after) && *said != Annotation::default() {
                return false;
            }
            for &child in old.children(before) {
                match old
                    .last_move(child)
                    .and_then(|(mv, _)| new.child(after, mv))
                {
                    Some(same) => pairs.push((child, same)),
                    None => return false,
                }
            }
        }
        true
    }
}
