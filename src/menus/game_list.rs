//! Choosing a game to play: a card for each.

use bevy::prelude::*;

use crate::core::{FrameSet, Navigate, Screen, phrase};
use crate::play::{CardGrid, Games, MenuCard, OpenActivity};
use crate::storage::Activity;
use crate::ui::{El, Page, Prompt, Ui};

const GAMES: Screen = Screen("games");

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenGameList>, mut commands: Commands| {
        commands.trigger(Navigate::Open(GAMES))
    })
    .add_systems(
        Update,
        page.run_if(in_state(GAMES)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub(super) struct OpenGameList;

fn page(games: Res<Games>, mut ui: Ui) {
    let grid = CardGrid::new(&ui);
    let paged = ui.paged(games.0.len(), grid.per_page());
    let cards = games.0[paged.items].iter().map(|game| {
        let card = MenuCard {
            id: game.variant().id().into(),
            picture: game.picture(game.showcase, grid.picture_size(), &ui.palette),
            name: game.name(),
            caption: game.tagline.clone(),
            progress: None,
        };
        grid.card(card, OpenActivity(Activity::Play, game.variant()), &ui)
    });
    let content = El::column(24.0).centred().with_all([
        ui.title(phrase!("choose-a-game")),
        grid.arrange(cards),
        paged.page_number,
    ]);
    let prompts = Prompt::for_buttons(paged.prompts.into_iter().chain([Prompt::back()]));
    ui.show(Page::new(ui.middle(content), prompts).starting_on("pentagole"));
}
