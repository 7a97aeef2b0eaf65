//! The rest of a set-up: the clock, the swap rule, help, and a handicap.

use bevy::prelude::*;

use crate::core::{FrameSet, OpenScreen, Phrase, Screen, phrase};
use crate::game::wording;
use crate::series::handicap_clocks;
use crate::settings::{Handicap, Setting, Settings};
use crate::ui::{El, Prompt, Ui};

const OPTIONS: Screen = Screen("options");

pub fn plugin(app: &mut App) {
    app.add_observer(|open: On<OpenOptions>, mut commands: Commands| {
        commands.open_screen(OPTIONS, open.0)
    })
    .add_systems(
        Update,
        page.run_if(in_state(OPTIONS)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
struct OpenOptions(Pairing);

#[derive(Component, Clone, Copy)]
struct Pairing {
    is_friend: bool,
    /// The set-up asks for fair openings, and the game has some.
    is_fair: bool,
}

impl Pairing {
    fn has_opening(self, settings: &Settings) -> bool {
        self.is_fair || (self.is_friend && matches!(settings.handicap, Handicap::Start(_)))
    }
}

/// Opens the options, and names those that are in force.
pub(super) fn row(is_friend: bool, is_fair: bool, ui: &Ui) -> El {
    let pairing = Pairing { is_friend, is_fair };
    let settings = &*ui.settings;
    let shown = |setting: Setting| setting.value.shown(settings);
    let in_force = [
        (is_friend && settings.handicap != Handicap::None).then(|| shown(Setting::HANDICAP)),
        match settings.handicap {
            Handicap::Time(favoured) if is_friend => {
                let [first, second] = handicap_clocks(favoured, settings).map(wording::clock);
                Some(phrase!("versus", first = first, second = second))
            }
            _ => settings.clock.map(Phrase::verbatim),
        },
        settings
            .swap_rule
            .then(|| match pairing.has_opening(settings) {
                true => phrase!("no-swap-after-opening"),
                false => phrase!("with-swap"),
            }),
        (!settings.allow_hints).then_some(phrase!("no-hints")),
        (!settings.allow_undo).then_some(phrase!("no-undo")),
    ];
    let summary = match in_force.iter().any(Option::is_some) {
        true => Phrase::list(in_force.into_iter().flatten()),
        false if is_friend => phrase!("options-for-friends"),
        false => phrase!("options-against-computer"),
    };
    ui.list_row(
        "options",
        ui.label(phrase!("options")),
        OpenOptions(pairing),
    )
    .with(ui.small(summary).fit(320.0))
}

fn page(pairing: Single<&Pairing>, mut ui: Ui) {
    let note = |text| {
        El::column(0.0).height(40.0).with(
            El::text(text, 14.0, ui.palette.muted)
                .wrapped(436.0)
                .lines(2),
        )
    };
    let mut rows = vec![
        ui.title(phrase!("options")),
        ui.setting_row(Setting::CLOCK),
        ui.setting_row(Setting::ALLOW_HINTS),
        ui.setting_row(Setting::ALLOW_UNDO),
        ui.setting_row(Setting::SWAP_RULE),
        note(wording::swap_rule(
            &ui.settings,
            pairing.has_opening(&ui.settings),
        )),
    ];
    if pairing.is_friend {
        let name =
            |player: usize| ui.shortened(&Phrase::verbatim(ui.settings.names()[player]), 130.0);
        let explanation = match ui.settings.handicap {
            Handicap::None => phrase!("handicap-explained"),
            Handicap::Time(favoured) => {
                let clocks = handicap_clocks(favoured, &ui.settings).map(wording::clock);
                phrase!(
                    "handicap-time-explained",
                    name = name(favoured),
                    more = &clocks[favoured],
                    other = name(1 - favoured),
                    less = &clocks[1 - favoured]
                )
            }
            Handicap::Hints(favoured) => phrase!("handicap-hints-explained", name = name(favoured)),
            Handicap::Start(favoured) => phrase!("handicap-start-explained", name = name(favoured)),
        };
        rows.extend([ui.setting_row(Setting::HANDICAP), note(explanation)]);
    }
    ui.show(ui.dialog(rows, Prompt::for_buttons([Prompt::back()])));
}
