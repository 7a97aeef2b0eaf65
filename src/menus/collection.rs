//! The places that rivals unlock, and the pieces that medals do.

use bevy::prelude::*;
use inarow_players::Who;

use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::game::Games;
use crate::series::Participant;
use crate::settings::{Look, Price};
use crate::storage::Progress;
use crate::ui::art::PropImages;
use crate::ui::{ChangeSettings, El, Page, Prompt, ShowNotice, Ui};

const COLLECTION: Screen = Screen("collection");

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
    let (medals, unlocked) = (
        progress.player().medals(),
        Look::unlocked(progress.player()),
    );
    let (tab, tabs) = ui.tabs(&[phrase!("tab-boards"), phrase!("tab-pieces")]);
    let room = ui.canvas.body().size();
    let (across, down) = if ui.canvas.is_portrait() {
        (3.0, 3.0)
    } else {
        (5.0, 2.0)
    };
    let size = ((room.x - 24.0) / across - 34.0)
        .min((room.y - 150.0) / down - 80.0)
        .min(190.0)
        .floor();
    let listed = Look::all().filter(|(look, _)| matches!(look, Look::Pieces(_)) == (tab == 1));
    let tiles = listed.map(|(look, price)| {
        let picture = games.picture_of_look(look, size, &mut props, &ui.settings);
        let (palette, name) = (&ui.palette, look.label(&ui.settings));
        let tile = ui.choosable(El::column(4.0).centred().width(size + 23.0).pad(0.0, 10.0));
        let is_usable = unlocked.contains(&look) || look.is_in_use(&ui.settings);
        let (tile, state, colour) = match price {
            _ if is_usable => {
                let tile = tile.button(
                    &name,
                    ChangeSettings::new(move |settings| look.apply(settings)),
                );
                match look.is_in_use(&ui.settings) {
                    true => (tile, phrase!("in-use"), palette.good),
                    false => (tile, phrase!("unlocked"), palette.muted),
                }
            }
            Price::Medals(needed) => (
                tile.button(
                    &name,
                    ShowNotice(phrase!("medals-to-go", count = needed - medals)),
                ),
                phrase!("medals", count = needed),
                palette.accent,
            ),
            Price::Rival(rival) => {
                let rival = Participant::program(Who::Rival(rival)).title();
                (
                    tile.button(&name, ShowNotice(phrase!("rival-unlocks", rival = &rival))),
                    phrase!("beat-rival", rival = rival),
                    palette.accent,
                )
            }
        };
        let veil = (!is_usable).then(|| El::sheet().fill(palette.panel.with_alpha(0.6)));
        tile.with(picture.with_all(veil))
            .with(El::text(name, 15.0, palette.text).bold().fit(size + 16.0))
            .with(El::text(state, 13.0, colour))
    });
    let width = (across * (size + 34.0)).max(570.0);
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
            .centred()
            .node(|node| node.justify_content = JustifyContent::Start)
            .height(down * (size + 78.0))
            .with(
                El::row(10.0)
                    .centred()
                    .flowing()
                    .width(across * (size + 34.0))
                    .with_all(tiles),
            ),
    ]);
    ui.show(Page::new(
        ui.middle(content),
        Prompt::for_buttons([Prompt::back()]),
    ));
}
