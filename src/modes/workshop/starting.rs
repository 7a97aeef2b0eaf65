//! The ways into the Workshop: from any game, or from a rules file dropped on the window.

use bevy::prelude::*;
use inarow_engine::{Design, Variant};

use super::{OpenDesign, START};
use crate::core::{FrameSet, Navigate, Notices, Screen, Translations, phrase};
use crate::game::{ActiveGame, Games};
use crate::menus::{BoardTiles, CardGrid, MenuCard, TITLE_CARDS};
use crate::modes::local::{ChosenGame, PAUSE, PAUSE_BUTTONS, SETUP, SETUP_BUTTONS};
use crate::settings::Action;
use crate::storage::{Designs, Disk, read_design};
use crate::ui::{El, Page, Paste, Prompt, Ui};

pub fn plugin(app: &mut App) {
    let buttons = (
        add_title_card.run_if(in_state(Screen::TITLE)),
        add_setup_button.run_if(in_state(SETUP)),
        add_pause_button.run_if(in_state(PAUSE)),
    );
    app.add_observer(start_from)
        .add_observer(leave_game)
        .add_systems(
            Update,
            open_dropped_file
                .run_if(on_message::<FileDragAndDrop>)
                .in_set(FrameSet::React),
        )
        .add_systems(Update, buttons.in_set(FrameSet::FillSlots))
        .add_systems(
            Update,
            page.run_if(in_state(START)).in_set(FrameSet::DrawPage),
        );
}

#[derive(Event, Clone)]
struct StartDraft(Variant);

/// A game that is not the player's own is copied under a new name.
fn start_from(
    start: On<StartDraft>,
    (designs, translations): (Res<Designs>, Res<Translations>),
    mut commands: Commands,
) {
    let mut design = start.0.design();
    if start.0.is_built_in() {
        design.look = Some(start.0.id().to_owned());
    }
    if designs.path_of(start.0).is_none() {
        design.name = translations
            .format(&phrase!("my-game", game = design.name))
            .chars()
            .take(Design::MAX_NAME)
            .collect();
    }
    commands.trigger(OpenDesign(design));
}

fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    (screen, disk): (Res<State<Screen>>, Res<Disk>),
) {
    for drop in drops.read() {
        if let (FileDragAndDrop::DroppedFile { path_buf, .. }, START) = (drop, **screen) {
            let path = path_buf.clone();
            disk.run(
                move || read_design(&path),
                |read, world| match read {
                    Ok(variant) => world.trigger(OpenDesign(variant.design())),
                    Err(problem) => world.resource_mut::<Notices>().tell(problem),
                },
            );
        }
    }
}

fn add_title_card(games: Res<Games>, mut ui: Ui) {
    let (grid, game) = (
        CardGrid::on_title(&ui),
        games.get(Variant::presets().next().unwrap_or(Variant::PENTAGO)),
    );
    let card = MenuCard {
        id: "workshop".into(),
        picture: game.picture(game.showcase, grid.picture_size(), &ui.palette),
        name: phrase!("workshop"),
        caption: phrase!("workshop-caption"),
        progress: None,
    };
    ui.add_to_slot(TITLE_CARDS, 5, grid.card(card, Navigate::Open(START), &ui));
}

fn add_setup_button(chosen: Single<&ChosenGame>, mut ui: Ui) {
    if !chosen.0.is_built_in() {
        ui.add_to_slot(
            SETUP_BUTTONS,
            3,
            ui.button(phrase!("open-in-workshop"), StartDraft(chosen.0)),
        );
    }
}

#[derive(Event, Clone)]
struct LeaveForWorkshop(Variant);

fn leave_game(leave: On<LeaveForWorkshop>, mut commands: Commands) {
    commands.trigger(Navigate::ToTitle);
    commands.trigger(OpenDesign(leave.0.design()));
}

fn add_pause_button(game: Single<&ActiveGame>, mut ui: Ui) {
    let variant = game.game().variant();
    if !variant.is_built_in() && !variant.is_preset() {
        let button = ui.button(phrase!("open-in-workshop"), LeaveForWorkshop(variant));
        ui.add_to_slot(PAUSE_BUTTONS, 0, button);
    }
}

fn page((games, designs): (Res<Games>, Res<Designs>), mut ui: Ui) {
    let all = Vec::from_iter(designs.all().chain(Variant::in_menus()));
    let grid = BoardTiles::new(all.len(), 130.0, &ui);
    let paged = ui.paged(all.len(), grid.per_page());
    let tiles = paged.items.map(|index| {
        let game = games.get(all[index]);
        let colour = if designs.path_of(all[index]).is_some() {
            ui.palette.accent
        } else {
            ui.palette.text
        };
        let picture = game.picture(game.showcase, grid.picture_size(), &ui.palette);
        grid.tile(picture, ui.shortened(&game.name(), 230.0), colour, &ui)
            .button(format!("design-{index}"), StartDraft(all[index]))
    });
    let content = El::column(8.0).centred().with_all([
        ui.title(phrase!("workshop")),
        ui.small(phrase!("workshop-advice")),
        grid.arrange(tiles),
        paged.page_number,
    ]);
    // A pad has no key for pasting.
    let paste = if ui.device().is_pad() {
        Action::Undo
    } else {
        Action::Paste
    };
    let own = [
        Prompt::new(paste, phrase!("paste-a-code"), Paste(None)),
        Prompt::back(),
    ];
    ui.show(Page::new(
        ui.middle(content),
        Prompt::for_buttons(paged.prompts.into_iter().chain(own)),
    ));
}
