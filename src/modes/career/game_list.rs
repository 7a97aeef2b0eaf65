//! The career's card on the title screen, and each game's card with its progress.

use bevy::prelude::*;
use inarow_coach::Rival;
use inarow_players::Who;

use super::{GAMES, Ladders, OpenLadder, career_games};
use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::game::Games;
use crate::hud::{Portrait, rating_label};
use crate::menus::{CardGrid, MenuCard, TITLE_CARDS, most_played};
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        add_title_card
            .run_if(in_state(Screen::TITLE))
            .in_set(FrameSet::FillSlots),
    )
    .add_systems(
        Update,
        page.run_if(in_state(GAMES)).in_set(FrameSet::DrawPage),
    );
}

fn add_title_card(ladders: Res<Ladders>, progress: Res<Progress>, mut ui: Ui) {
    let (grid, profile) = (CardGrid::on_title(&ui), progress.player());
    let size = grid.picture_size();
    let faces = [Rival::Pip, Rival::Rusty, Rival::Hoot, Rival::Cog]
        .into_iter()
        .filter_map(|rival| Portrait::of(&Who::Rival(rival)));
    let faces = El::row(4.0)
        .flowing()
        .size(size, size)
        .with_all(faces.map(|face| face.draw((size / 2.0 - 2.5).floor())));
    let passed: usize = career_games()
        .map(|variant| ladders.passed(variant, profile.career(variant)))
        .sum();
    let rivals: usize = ladders.0.values().map(Vec::len).sum();
    let card = MenuCard {
        id: "career".into(),
        picture: faces,
        name: phrase!("career"),
        caption: match (passed, profile.medals()) {
            (0, 0) => phrase!("career-caption"),
            (_, medals) => Phrase::list([
                phrase!("rivals-passed", passed = passed, count = rivals),
                phrase!("medals", count = medals),
            ]),
        },
        progress: Some(passed as f32 / rivals as f32),
    };
    ui.add_to_slot(TITLE_CARDS, 1, grid.card(card, Navigate::Open(GAMES), &ui));
}

fn page(ladders: Res<Ladders>, (games, progress): (Res<Games>, Res<Progress>), mut ui: Ui) {
    let (grid, profile) = (CardGrid::of(ladders.0.len(), &ui), progress.player());
    let size = grid.picture_size();
    let cards = career_games().map(|variant| {
        let (game, career, rungs) = (
            games.get(variant),
            profile.career(variant),
            ladders.of(variant),
        );
        let passed = ladders.passed(variant, career);
        let next = rungs
            .get(passed)
            .and_then(|rung| Portrait::of(&Who::Rival(rung.rival)));
        let next = next.map(|face| face.draw(0.42 * size).around(Vec2::splat(0.84 * size)));
        let rating = (career.rating.results > 0).then(|| {
            phrase!(
                "rated",
                rating = rating_label(&career.rating, progress.today())
            )
        });
        let card = MenuCard {
            id: variant.id().into(),
            // A cropped board would clip a face that was its child.
            picture: El::empty()
                .size(size, size)
                .with(game.picture(game.showcase, size, &ui.palette))
                .with_all(next),
            name: game.name(),
            caption: Phrase::list(
                [phrase!(
                    "rivals-passed",
                    passed = passed,
                    count = rungs.len()
                )]
                .into_iter()
                .chain(rating),
            ),
            progress: Some(passed as f32 / rungs.len() as f32),
        };
        grid.card(card, OpenLadder(variant), &ui)
    });
    let name = ui.shortened(&Phrase::verbatim(&ui.settings.first_name), 200.0);
    let content = El::column(24.0).centred().with_all([
        ui.title(phrase!("career-of", name = name)),
        grid.arrange(cards),
    ]);
    let first = most_played(profile, career_games());
    ui.show(
        Page::new(ui.middle(content), Prompt::for_buttons([Prompt::back()]))
            .starting_on(first.id()),
    );
}
