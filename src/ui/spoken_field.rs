//! A text field's words and caret, for a screen reader.

use accesskit::{NodeId, Role, TextPosition, TextSelection};
use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextSystems};

use super::screen_reader::is_listening;
use crate::core::FrameSet;

pub fn plugin(app: &mut App) {
    let describe = describe
        .after(EditableTextSystems)
        .before(AccessibilitySystems::Update);
    app.add_systems(
        Update,
        add_runs.run_if(is_listening).in_set(FrameSet::Feedback),
    )
    .add_systems(PostUpdate, describe.run_if(is_listening));
}

/// On a field: its child that holds its text. On Linux a field with none reads as empty.
#[derive(Component)]
struct TextRun(Entity);

fn add_runs(fields: Query<Entity, (With<EditableText>, Without<TextRun>)>, mut commands: Commands) {
    for field in &fields {
        let node = AccessibilityNode::from(accesskit::Node::new(Role::TextRun));
        let run = commands.spawn((node, ChildOf(field))).id();
        commands.entity(field).insert(TextRun(run));
    }
}

fn describe(
    mut fields: Query<(&EditableText, &TextRun, &mut AccessibilityNode)>,
    mut runs: Query<&mut AccessibilityNode, Without<TextRun>>,
) {
    for (field, &TextRun(run), mut node) in &mut fields {
        let (text, selection) = (field.editor.raw_text(), field.editor.raw_selection());
        if let Ok(mut run) = runs.get_mut(run) {
            let lengths = text.chars().map(|letter| letter.len_utf8() as u8);
            run.set_character_lengths(Vec::from_iter(lengths));
            run.set_value(text);
        }
        let [anchor, focus] = [selection.anchor(), selection.focus()].map(|caret| TextPosition {
            node: NodeId(run.to_bits()),
            character_index: (text.char_indices())
                .take_while(|letter| letter.0 < caret.index())
                .count(),
        });
        node.set_text_selection(TextSelection { anchor, focus });
        node.set_value(text);
    }
}
