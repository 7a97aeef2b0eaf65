//! The pictures that `crates/art` makes. Each is decoded when it is first needed.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{
    CompressedImageFormats, ImageAddressMode, ImageFilterMode, ImageSampler,
    ImageSamplerDescriptor, ImageType,
};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

macro_rules! pictures {
    ($(#[$doc:meta])* $kind:ident in $folder:literal: $($name:ident $file:literal),*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $kind { $($name),* }

        impl $kind {
            fn decode(self) -> Image {
                let bytes: &[u8] = match self {
                    $($kind::$name => include_bytes!(concat!("../../../assets/", $folder, "/", $file, ".png"))),*
                };
                let (png, usage) = (ImageType::Extension("png"), RenderAssetUsages::RENDER_WORLD);
                Image::from_buffer(bytes, png, CompressedImageFormats::NONE, true, ImageSampler::linear(), usage)
                    .expect("the embedded pictures are PNG files")
            }
        }
    };
}

pictures! {
    /// A grey picture that repeats, which a material colours.
    Pattern in "patterns": Wood "wood", Driftwood "driftwood", Birch "birch", Planks "planks", Felt "felt",
    Linen "linen", Knit "knit", Leather "leather", Slate "slate", Clay "clay", Veins "veins",
    Mosaic "mosaic", Moss "moss", Sand "sand", Stars "stars", Water "water"
}

pictures! {
    /// A thing that lies on a table.
    Prop in "props": Cup "cup", Pencil "pencil", Leaves "leaves", Pebbles "pebbles", Starfish "starfish",
    Shell "shell", Lemons "lemons", Compass "compass", Candle "candle", Book "book"
}

impl Pattern {
    /// One channel, with the smaller copies that keep a thumbnail's grain from glittering.
    pub(super) fn texture(self) -> Image {
        let mut image = self.decode();
        let rgba = image.data.take().unwrap_or_default();
        let mut levels = Vec::from_iter(rgba.chunks(4).map(|pixel| pixel[0]));
        let mut side = image.width() as usize;
        while side > 1 {
            let larger = levels.len() - side * side;
            for index in 0..side * side / 4 {
                let corner = larger + 2 * (index / (side / 2) * side + index % (side / 2));
                let sum: u16 = [0, 1, side, side + 1]
                    .map(|step| u16::from(levels[corner + step]))
                    .iter()
                    .sum();
                levels.push((sum / 4) as u8);
            }
            side /= 2;
        }
        image.data = Some(levels);
        image.texture_descriptor.format = TextureFormat::R8Unorm;
        image.texture_descriptor.mip_level_count = image.width().ilog2() + 1;
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            address_mode_u: ImageAddressMode::Repeat,
            address_mode_v: ImageAddressMode::Repeat,
            mipmap_filter: ImageFilterMode::Nearest,
            ..ImageSamplerDescriptor::linear()
        });
        image
    }
}

#[derive(SystemParam)]
pub struct PropImages<'w, 's> {
    images: ResMut<'w, Assets<Image>>,
    decoded: Local<'s, HashMap<Prop, Handle<Image>>>,
}

impl PropImages<'_, '_> {
    pub fn get(&mut self, prop: Prop) -> Handle<Image> {
        let decode = || self.images.add(prop.decode());
        self.decoded.entry(prop).or_insert_with(decode).clone()
    }
}
