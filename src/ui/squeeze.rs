//! Fits a line of text to its place: smaller where that is too narrow, as it may be in a longer
//! language, and against its right edge in a right-to-left one.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::UiSystems;

use crate::core::Pacing;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, squeeze.after(UiSystems::PostLayout));
}

type Resized = Or<(
    Changed<TextLayoutInfo>,
    Changed<ComputedNode>,
    Changed<UiTransform>,
)>;

fn squeeze(
    mut texts: Query<
        (
            &Node,
            &TextLayout,
            &ComputedNode,
            &TextLayoutInfo,
            &mut UiTransform,
        ),
        (With<Text>, Resized),
    >,
    mut pacing: ResMut<Pacing>,
) {
    for (style, layout, node, glyphs, mut transform) in &mut texts {
        let (room, needed) = (node.size.x * node.inverse_scale_factor, glyphs.size.x);
        let factor = if needed > room + 1.5 {
            room / needed
        } else {
            1.0
        };
        let starts_right =
            style.direction == InlineDirection::Rtl && layout.linebreak == LineBreak::NoWrap;
        let indent = if starts_right {
            (room - needed).max(0.0).floor()
        } else {
            0.0
        };
        // A node is scaled about its middle, and its text starts at its left edge.
        let wanted = UiTransform {
            translation: Val2::px(indent + room * (factor - 1.0) / 2.0, 0.0),
            scale: Vec2::splat(factor),
            ..*transform
        };
        if transform.set_if_neq(wanted) {
            pacing.keep_drawing();
        }
    }
}
