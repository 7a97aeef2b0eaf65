//! Gives each [`Art`] its material. Equal ones share it, so that any number of stones are one draw call.

use std::collections::HashMap;

use bevy::asset::uuid_handle;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::{ShaderDefVal, ShaderRef};
use bevy::sprite_render::{
    AlphaMode2d, Material2d, Material2dKey, Material2dPlugin, check_entities_needing_specialization,
};

use super::{Art, Figure, OPAQUE, Parameters, Pattern};
use crate::core::FrameSet;

const FIGURES: Handle<Shader> = uuid_handle!("6d1c0b0e-57a4-4b0c-9a55-1b7c3f0e9d21");

macro_rules! shader {
    ($file:literal) => {
        Shader::from_wgsl(
            include_str!(concat!("../../../assets/shaders/", $file)),
            $file,
        )
    };
}

pub fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&FIGURES, shader!("figures.wgsl"))
        .expect("a fixed id is always valid");
    let libraries = [
        shader!("art.wgsl"),
        shader!("boards.wgsl"),
        shader!("pieces.wgsl"),
        shader!("marks.wgsl"),
    ];
    let shared = Shared {
        _libraries: libraries.map(|library| shaders.add(library)),
        square: app.world_mut().add_asset(Rectangle::default()),
        patterns: HashMap::new(),
    };
    app.insert_resource(shared)
        .add_plugins((
            UiMaterialPlugin::<ArtMaterial>::default(),
            Material2dPlugin::<ArtMaterial>::default(),
        ))
        .add_systems(Update, (paint_nodes, paint_meshes).in_set(FrameSet::Paint))
        .add_systems(
            PostUpdate,
            sort_again
                .after(TransformSystems::Propagate)
                .before(check_entities_needing_specialization::<ArtMaterial>),
        );
}

#[derive(Resource)]
struct Shared {
    _libraries: [Handle<Shader>; 4],
    /// Every figure's mesh, which the vertex shader stretches.
    square: Handle<Mesh>,
    patterns: HashMap<Pattern, Handle<Image>>,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(Figure)]
pub struct ArtMaterial {
    figure: Figure,
    #[uniform(0)]
    parameters: Parameters,
    #[texture(1)]
    #[sampler(2)]
    pattern: Option<Handle<Image>>,
}

impl From<&ArtMaterial> for Figure {
    fn from(material: &ArtMaterial) -> Figure {
        material.figure
    }
}

impl Figure {
    fn specialize(self, descriptor: &mut RenderPipelineDescriptor) {
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(self.entry_point.into());
            fragment
                .shader_defs
                .push(ShaderDefVal::UInt("FINISH".into(), self.finish.into()));
            let is_blended = ![OPAQUE, "table"].contains(&self.entry_point);
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = is_blended.then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            }
        }
    }
}

impl UiMaterial for ArtMaterial {
    fn fragment_shader() -> ShaderRef {
        FIGURES.into()
    }

    fn specialize(descriptor: &mut RenderPipelineDescriptor, key: UiMaterialKey<Self>) {
        key.bind_group_data.specialize(descriptor);
    }
}

impl Material2d for ArtMaterial {
    fn vertex_shader() -> ShaderRef {
        FIGURES.into()
    }

    fn fragment_shader() -> ShaderRef {
        FIGURES.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        if self.figure.entry_point == OPAQUE {
            AlphaMode2d::Opaque
        } else {
            AlphaMode2d::Blend
        }
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        key.bind_group_data.specialize(descriptor);
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.push("ON_MESH".into());
            // The same for both stages, so that they are one module.
            descriptor
                .vertex
                .shader_defs
                .clone_from(&fragment.shader_defs);
        }
        Ok(())
    }
}

#[derive(SystemParam)]
struct Paints<'w> {
    shared: ResMut<'w, Shared>,
    materials: ResMut<'w, Assets<ArtMaterial>>,
    images: ResMut<'w, Assets<Image>>,
}

impl Paints<'_> {
    fn material(&mut self, art: &Art, tag: u32) -> ArtMaterial {
        let pattern = art.pattern.map(|pattern| {
            let decode = || self.images.add(pattern.texture());
            self.shared
                .patterns
                .entry(pattern)
                .or_insert_with(decode)
                .clone()
        });
        ArtMaterial {
            figure: art.figure,
            parameters: Parameters {
                tag,
                ..art.parameters
            },
            pattern,
        }
    }

    fn share(&mut self, wanted: ArtMaterial) -> Handle<ArtMaterial> {
        let equal = self
            .materials
            .iter()
            .find(|(_, material)| **material == wanted)
            .map(|(id, _)| id);
        equal
            .and_then(|id| self.materials.get_strong_handle(id))
            .unwrap_or_else(|| self.materials.add(wanted))
    }
}

fn paint_nodes(
    changed: Query<(Entity, &Art), (Changed<Art>, With<Node>)>,
    mut paints: Paints,
    mut commands: Commands,
) {
    for (entity, art) in &changed {
        let material = paints.material(art, art.appearance.packed());
        commands
            .entity(entity)
            .insert(MaterialNode(paints.share(material)));
    }
}

fn paint_meshes(
    mut changed: Query<
        (
            Entity,
            &Art,
            Option<(&mut MeshTag, &MeshMaterial2d<ArtMaterial>)>,
        ),
        (Changed<Art>, Without<Node>),
    >,
    mut paints: Paints,
    mut commands: Commands,
) {
    for (entity, art, painted) in &mut changed {
        let (wanted, tag) = (paints.material(art, 0), MeshTag(art.appearance.packed()));
        match painted {
            Some((mut current, material)) if paints.materials.get(material) == Some(&wanted) => {
                *current = tag
            }
            _ => {
                let mesh = (
                    Mesh2d(paints.shared.square.clone()),
                    NoFrustumCulling,
                    SortedAt(f32::NAN),
                );
                commands
                    .entity(entity)
                    .insert((mesh, MeshMaterial2d(paints.share(wanted)), tag));
            }
        }
    }
}

/// The depth at which a mesh was last sorted.
#[derive(Component)]
struct SortedAt(f32);

/// Bevy reads a blended mesh's depth only when the mesh or its material changes.
fn sort_again(
    mut moved: Query<(&GlobalTransform, &mut SortedAt, &mut Mesh2d), Changed<GlobalTransform>>,
) {
    for (transform, mut sorted, mut mesh) in &mut moved {
        if sorted.0 != transform.translation().z {
            sorted.0 = transform.translation().z;
            mesh.set_changed();
        }
    }
}
