//! Colours and fonts.

mod palette;

use bevy::prelude::*;
pub use palette::{Palette, Stuff, Surface};

use crate::Stage;
use crate::settings::{Settings, Theme};

pub fn plugin(app: &mut App) {
    app.insert_resource(Palette::new(false, false))
        .init_resource::<Fonts>()
        .add_systems(Update, follow_settings.in_set(Stage::Layout));
}

#[derive(Resource)]
pub struct Fonts {
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Fonts {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
        Fonts {
            regular: add(include_bytes!("../../assets/fonts/Inter-Medium.otf")),
            bold: add(include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
        }
    }
}

fn follow_settings(settings: Res<Settings>, mut palette: ResMut<Palette>) {
    palette.set_if_neq(Palette::new(
        settings.theme == Theme::Light,
        settings.high_contrast,
    ));
}
