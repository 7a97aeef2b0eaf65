//! The ways to a new study: the title screen's card, and the choice of a game.

use bevy::prelude::*;
use inarow_engine::{Game, Record, Variant};

use super::OpenStudy;
use crate::core::{FrameSet, Navigate, Screen, phrase};
use crate::game::Games;
use crate::menus::{BoardTiles, CardGrid, FLAGSHIP, LastPlace, MenuCard, TITLE_CARDS};
use crate::storage::Designs;
use crate::ui::{El, Page, Prompt, Ui};

const GAMES: Screen = Screen("study-games");

pub fn plugin(app: &mut App) {
    let systems = (
        add_title_card
            .run_if(in_state(Screen::TITLE))
            .in_set(FrameSet::FillSlots),
        page.run_if(in_state(GAMES)).in_set(FrameSet::DrawPage),
    );
    app.add_observer(|_: On<ChooseGame>, mut commands: Commands| {
        commands.trigger(Navigate::Open(GAMES))
    })
    .add_systems(Update, systems);
}

/// Asks which game a new study is of.
#[derive(Event, Clone, Copy)]
pub struct ChooseGame;

fn empty_board(variant: Variant) -> OpenStudy {
    OpenStudy::at_start(Record::new(Game::new(variant)))
}

fn add_title_card(place: LastPlace, games: Res<Games>, mut ui: Ui) {
    let (grid, pictured) = (CardGrid::on_title(&ui), games.get(Variant::PENTAGO));
    let card = MenuCard {
        id: "study".into(),
        picture: pictured.picture(pictured.showcase, grid.picture_size(), &ui.palette),
        name: phrase!("study"),
        caption: phrase!("study-caption"),
        progress: None,
    };
    let open = empty_board(place.get().map_or(FLAGSHIP, |(_, variant)| variant));
    ui.add_to_slot(TITLE_CARDS, 4, grid.card(card, open, &ui));
}

fn page((games, designs): (Res<Games>, Res<Designs>), mut ui: Ui) {
    let all = Vec::from_iter(Variant::in_menus().chain(designs.all()));
    let grid = BoardTiles::new(all.len(), 110.0, &ui);
    let paged = ui.paged(all.len(), grid.per_page());
    let tiles = paged.items.map(|index| {
        let game = games.get(all[index]);
        let picture = game.picture(game.showcase, grid.picture_size(), &ui.palette);
        grid.tile(
            picture,
            ui.shortened(&game.name(), 230.0),
            ui.palette.text,
            &ui,
        )
        .button(format!("game-{index}"), empty_board(all[index]))
    });
    let content = El::column(8.0).centred().with_all([
        ui.title(phrase!("new-study")),
        grid.arrange(tiles),
        paged.page_number,
    ]);
    let prompts = Prompt::for_buttons(paged.prompts.into_iter().chain([Prompt::back()]));
    ui.show(Page::new(ui.middle(content), prompts));
}
