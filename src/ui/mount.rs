//! Makes entities match this frame's elements, touching only what differs.

use std::mem::{discriminant, take};

use bevy::prelude::*;

use super::element::{Content, Control, El, Style};
use super::focus::Focus;
use crate::command::Command;
use crate::theme::Fonts;

/// From back to front. The board's own entities lie between `Ground` and `Marks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Ground,
    Marks,
    Page,
    Notice,
}

pub const BOARD_DEPTH: GlobalZIndex = GlobalZIndex(1);

/// What the screens have asked for this frame, by layer.
#[derive(Resource, Default)]
pub struct Layers([Vec<El>; 4]);

impl Layers {
    pub fn add(&mut self, layer: Layer, element: El) {
        self.0[layer as usize].push(element);
    }
}

pub struct Mounted {
    entity: Entity,
    style: Style,
    children: Vec<Mounted>,
}

struct Mounter<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    fonts: &'a Fonts,
    focus: Option<Command>,
}

pub fn mount(
    mut layers: ResMut<Layers>,
    mut roots: Local<[Option<Mounted>; 4]>,
    fonts: Res<Fonts>,
    focus: Res<Focus>,
    mut commands: Commands,
) {
    for (index, (elements, root)) in layers.0.iter_mut().zip(roots.iter_mut()).enumerate() {
        let is_new = root.is_none();
        let mut mounter = Mounter {
            commands: &mut commands,
            fonts: &fonts,
            focus: focus.command,
        };
        let mounted = mounter.update(root.take(), El::sheet().with_all(take(elements)));
        if is_new {
            commands
                .entity(mounted.entity)
                .insert(GlobalZIndex(2 * index as i32));
        }
        *root = Some(mounted);
    }
}

impl Mounter<'_, '_, '_> {
    fn update(
        &mut self,
        old: Option<Mounted>,
        El {
            mut style,
            lit,
            children,
        }: El,
    ) -> Mounted {
        let focused = style
            .control
            .is_some_and(|control| Some(control.command) == self.focus);
        if let Some(colours) = lit.filter(|_| focused) {
            (style.fill, style.border) = colours;
        }
        let (entity, old_style, old_children) = match old {
            Some(old) if discriminant(&old.style.content) == discriminant(&style.content) => {
                (old.entity, Some(old.style), old.children)
            }
            other => {
                self.remove(other);
                (self.commands.spawn_empty().id(), None, Vec::new())
            }
        };
        if old_style.as_ref() != Some(&style) {
            self.restyle(entity, &style, old_style.as_ref());
        }

        let before: Vec<Entity> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let children: Vec<Mounted> = children
            .into_iter()
            .map(|child| self.update(old_children.next(), child))
            .collect();
        self.remove(old_children);
        let after: Vec<Entity> = children.iter().map(|child| child.entity).collect();
        if !before.starts_with(&after) {
            self.commands.entity(entity).replace_children(&after);
        }
        Mounted {
            entity,
            style,
            children,
        }
    }

    fn remove(&mut self, stale: impl IntoIterator<Item = Mounted>) {
        for mounted in stale {
            self.commands.entity(mounted.entity).despawn();
        }
    }

    fn restyle(&mut self, entity: Entity, style: &Style, old: Option<&Style>) {
        let mut entity = self.commands.entity(entity);
        // Setting a node or a text again lays the page out again, even with the same value.
        if old.is_none_or(|old| old.node != style.node) {
            entity.insert(style.node.clone());
        }
        let shadow = style
            .shadow
            .map(|colour| BoxShadow::new(colour, px(0), px(6), px(-4), px(10)));
        entity.insert((
            BackgroundColor(style.fill),
            BorderColor::all(style.border),
            UiTransform::from_rotation(Rot2::radians(style.angle)),
            shadow.unwrap_or_default(),
        ));
        match style.control {
            Some(control) => entity.insert(control),
            None => entity.remove::<Control>(),
        };
        if old.is_some_and(|old| old.content == style.content) {
            return;
        }
        match &style.content {
            Content::Box => {}
            Content::Art(art) => {
                entity.insert(*art);
            }
            Content::Text(words) => {
                // Blending in linear light thins dark strokes, and the heavier font makes up for it.
                let font = if words.bold || words.colour.luminance() < 0.15 {
                    &self.fonts.bold
                } else {
                    &self.fonts.regular
                };
                let justify = if words.centred {
                    Justify::Center
                } else {
                    Justify::Left
                };
                let breaks = if words.wraps {
                    LineBreak::WordOrCharacter
                } else {
                    LineBreak::NoWrap
                };
                entity.insert((
                    Text::new(&words.text),
                    TextFont {
                        font: font.clone().into(),
                        font_size: FontSize::Px(words.size),
                        ..default()
                    },
                    bevy::text::LineHeight::RelativeToFont(1.3),
                    TextColor(words.colour),
                    TextLayout::new(justify, breaks),
                ));
            }
        }
    }
}
