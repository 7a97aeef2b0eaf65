//! Choosing a game to play: a card for each.

use bevy::prelude::*;
use inarow_engine::Variant;

use super::setup::OpenSetup;
use crate::core::{FrameSet, Navigate, Screen, phrase};
use crate::game::Games;
use crate::menus::{CardGrid, FLAGSHIP, MenuCard, TITLE_CARDS};
use crate::storage::Designs;
use crate::ui::{El, Page, Prompt, Ui};

const GAMES: Screen = Screen("games");
const PER_PAGE: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            add_title_card
                .run_if(in_state(Screen::TITLE))
                .in_set(FrameSet::FillSlots),
            page.run_if(in_state(GAMES)).in_set(FrameSet::DrawPage),
        ),
    );
}

fn add_title_card(games: Res<Games>, mut ui: Ui) {
    let (grid, game) = (CardGrid::on_title(&ui), games.get(FLAGSHIP));
    let card = MenuCard {
        id: "play".into(),
        picture: game.picture(game.showcase, grid.picture_size(), &ui.palette),
        name: phrase!("play"),
        caption: phrase!("play-caption"),
        progress: None,
    };
    ui.add_to_slot(TITLE_CARDS, 0, grid.card(card, Navigate::Open(GAMES), &ui));
}

fn page((games, designs): (Res<Games>, Res<Designs>), mut ui: Ui) {
    let (tab, tabs) = ui.tabs(&[
        phrase!("tab-games"),
        phrase!("tab-variations"),
        phrase!("tab-yours"),
    ]);
    let listed: Vec<Variant> = match tab {
        0 => Variant::all().collect(),
        1 => Variant::in_menus()
            .filter(|game| game.is_preset())
            .collect(),
        _ => designs.all().collect(),
    };
    let (grid, paged) = (
        CardGrid::of(PER_PAGE, &ui),
        ui.paged(listed.len(), PER_PAGE),
    );
    let cards = listed[paged.items].iter().map(|&variant| {
        let game = games.get(variant);
        let card = MenuCard {
            id: variant.file_stem().into(),
            picture: game.picture(game.showcase, grid.picture_size(), &ui.palette),
            name: game.name(),
            caption: game.tagline.clone(),
            progress: None,
        };
        grid.card(card, OpenSetup(variant), &ui)
    });
    let cards = if listed.is_empty() {
        ui.small(phrase!("no-designs"))
    } else {
        grid.arrange(cards)
    };
    let cards = El::column(0.0).centred().height(grid.height()).with(cards);
    let content = El::column(18.0).centred().with_all([
        ui.title(phrase!("choose-a-game")),
        tabs.width(480.0),
        cards,
        paged.page_number,
    ]);
    let prompts = Prompt::for_buttons(paged.prompts.into_iter().chain([Prompt::back()]));
    ui.show(Page::new(ui.middle(content), prompts).starting_on("pentagole"));
}
