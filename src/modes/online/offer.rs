//! The rules that this player offers in a challenge, a game code or a quick match.

use bevy::prelude::*;
use inarow_engine::Variant;
use inarow_online::wire::Rules;

use super::session::chosen_rules;
use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::game::wording;
use crate::settings::Setting;
use crate::storage::Designs;
use crate::ui::{ChangeSettings, El, Prompt, Ui};

const OFFER: Screen = Screen("online-rules");

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(OFFER)).in_set(FrameSet::DrawPage),
    );
}

pub fn describe(rules: Rules, has_opening: bool) -> Phrase {
    let facts = [
        Some(Phrase::game(rules.variant)),
        rules.clock.map(Phrase::verbatim),
        (rules.swap && !has_opening).then_some(phrase!("with-swap")),
        has_opening.then_some(phrase!("with-opening")),
    ];
    let joined = facts
        .into_iter()
        .flatten()
        .reduce(|first, second| phrase!("comma-list", first = first, second = second));
    joined.unwrap_or_default()
}

/// Says what they are, and opens them.
pub fn row(ui: &Ui) -> El {
    let rules = describe(chosen_rules(&ui.settings), ui.settings.online_opening);
    ui.list_row(
        "offer",
        ui.label(phrase!("you-offer")),
        Navigate::Open(OFFER),
    )
    .with(ui.label(rules).bold().fit(420.0))
}

fn page(designs: Res<Designs>, mut ui: Ui) {
    let games = Vec::from_iter(Variant::in_menus().chain(designs.all()));
    let index = games
        .iter()
        .position(|&game| game == ui.settings.online_game)
        .unwrap_or(0);
    let step = |by: usize| {
        let game = games[(index + by) % games.len()];
        ChangeSettings::new(move |settings| settings.online_game = game)
    };
    let rows = vec![
        ui.title(phrase!("you-offer")),
        ui.step_row(
            "online_game",
            Setting::ONLINE_GAME.label(),
            Phrase::game(ui.settings.online_game),
            [step(games.len() - 1), step(1)],
            step(1),
        ),
        ui.setting_row(Setting::ONLINE_CLOCK),
        ui.stepper(Setting::ONLINE_OPENING, phrase!("start-from")),
        ui.setting_row(Setting::SWAP_RULE),
        El::column(0.0).height(40.0).with(
            El::text(
                wording::swap_rule(&ui.settings, ui.settings.online_opening),
                14.0,
                ui.palette.muted,
            )
            .wrapped(436.0),
        ),
    ];
    ui.show(ui.dialog(rows, Prompt::for_buttons([Prompt::back()])));
}
