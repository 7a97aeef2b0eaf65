//! The fonts, and the palette and the language that the settings ask for.

use bevy::prelude::*;

use super::Palette;
use crate::core::{FrameSet, Language, Translations};
use crate::settings::{BoardMaterial, Settings};

/// The regular one, and the bold one.
pub(super) const FONT_FILES: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/Inter-Medium.otf"),
    include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
];

pub fn plugin(app: &mut App) {
    let fonts = FONT_FILES.map(|bytes| app.world_mut().add_asset(Font::from_bytes(bytes.to_vec())));
    app.insert_resource(Palette::of(&Settings::default()))
        .insert_resource(Fonts(fonts))
        .add_systems(
            Update,
            follow_settings
                .run_if(resource_changed::<Settings>)
                .in_set(FrameSet::Layout),
        )
        .add_systems(Update, follow_venue.in_set(FrameSet::Layout));
}

/// In the order of [`FONT_FILES`].
#[derive(Resource)]
pub(super) struct Fonts(pub [Handle<Font>; 2]);

/// On a screen's data: the place where it is played, whichever the player has chosen.
#[derive(Component)]
pub struct Venue(pub BoardMaterial);

fn follow_settings(settings: Res<Settings>, mut translations: ResMut<Translations>) {
    let language = settings.language.unwrap_or_else(Language::of_system);
    if translations.language.code != language.code {
        *translations = Translations::new(language);
    }
}

fn follow_venue(
    settings: Res<Settings>,
    venue: Option<Single<&Venue>>,
    mut palette: ResMut<Palette>,
) {
    let mut wanted = Palette::of(&settings);
    wanted.place = venue.map(|venue| venue.0).or(wanted.place);
    palette.set_if_neq(wanted);
}
