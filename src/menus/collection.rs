//! The boards and the pieces that medals unlock.

use bevy::prelude::*;
use inarow_engine::{Side, Variant};

use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::game::Games;
use crate::settings::Look;
use crate::storage::Progress;
use crate::ui::art::PropImages;
use crate::ui::{ChangeSettings, El, Page, Palette, Prompt, ShowNotice, Ui};

const COLLECTION: Screen = Screen("collection");
const SAMPLE: &str = "....../.xo.x./..ox../.o.xo./.x..o./......";

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenCollection>, mut commands: Commands| {
        commands.trigger(Navigate::Open(COLLECTION))
    })
    .add_systems(
        Update,
        page.run_if(in_state(COLLECTION)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub struct OpenCollection;

fn page(progress: Res<Progress>, games: Res<Games>, mut props: PropImages, mut ui: Ui) {
    let medals = progress.player().medals();
    let (tab, tabs) = ui.tabs(&[phrase!("tab-boards"), phrase!("tab-pieces")]);
    let room = ui.canvas.body().size();
    let size = ((room.x - 32.0) / 4.0 - 34.0)
        .min((room.y - 170.0) / 2.0 - 80.0)
        .min(190.0)
        .floor();
    let listed = Look::UNLOCKS
        .into_iter()
        .filter(|(look, _)| matches!(look, Look::Pieces(_)) == (tab == 1));
    let tiles = listed.map(|(look, needed)| {
        let mut settings = ui.settings.clone();
        look.apply(&mut settings);
        let (game, tried) = (games.get(Variant::PENTAGOLE), Palette::of(&settings));
        let picture = match look {
            Look::Board(_) => {
                game.style
                    .place_picture(&game.position(SAMPLE), size, &tried, &mut props)
            }
            Look::Pieces(_) => El::empty()
                .size(size, size)
                .with_all(Side::BOTH.map(|side| {
                    game.style
                        .piece_icon(side, 0.52 * size, &tried)
                        .around(Vec2::splat([0.3, 0.7][side.index()] * size))
                })),
        };
        let (palette, name) = (&ui.palette, look.label(&ui.settings));
        let tile = ui.choosable(El::column(4.0).centred().pad(10.0, 10.0));
        let (tile, state, colour) = match (medals >= needed, look.is_in_use(&ui.settings)) {
            (_, true) => (
                tile.button(&name, ChangeSettings::new(|_| {})),
                phrase!("in-use"),
                palette.good,
            ),
            (true, _) => (
                tile.button(
                    &name,
                    ChangeSettings::new(move |settings| look.apply(settings)),
                ),
                phrase!("unlocked"),
                palette.muted,
            ),
            _ => (
                tile.button(
                    &name,
                    ShowNotice(phrase!("medals-to-go", count = needed - medals)),
                ),
                phrase!("medals", count = needed),
                palette.accent,
            ),
        };
        let veil = (medals < needed).then(|| El::sheet().fill(palette.panel.with_alpha(0.6)));
        tile.with(picture.with_all(veil))
            .with(El::text(name, 15.0, palette.text).bold().fit(size))
            .with(El::text(state, 13.0, colour))
    });
    let width = 4.0 * (size + 34.0);
    let name = ui.shortened(&Phrase::verbatim(&ui.settings.first_name), 160.0);
    let content = El::column(8.0).width(width).with_all([
        ui.title(phrase!("collection")),
        El::row(0.0).centred().with(ui.small(phrase!(
            "collection-explained",
            name = name,
            count = medals
        ))),
        tabs,
        El::column(0.0)
            .height(2.0 * size + 146.0)
            .with(El::row(10.0).centred().flowing().with_all(tiles)),
    ]);
    ui.show(Page::new(
        ui.middle(content),
        Prompt::for_buttons([Prompt::back()]),
    ));
}
