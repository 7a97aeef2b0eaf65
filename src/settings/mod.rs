//! The player's preferences.

mod file;
mod labels;
mod table;
mod values;

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use inarow_engine::{TimeControl, Variant};
use inarow_players::Who;
pub use table::Setting;

use crate::Stage;
use crate::command::{Command, Issued};
use crate::input::{Action, Bindings, CurrentInput, Intent};
use crate::ui::Notices;

pub const LONGEST_NAME: usize = 24;

pub fn plugin(app: &mut App) {
    file::load(app.world_mut());
    app.add_systems(Update, adjust.in_set(Stage::Commands))
        .add_systems(
            Update,
            (follow_full_screen, file::save)
                .run_if(resource_changed::<Settings>)
                .in_set(Stage::Layout),
        );
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub names: [String; 2],
    /// People and levels only.
    pub players: [Who; 2],
    pub starter: Starter,
    pub clock: Option<TimeControl>,
    pub swap_rule: bool,
    pub confirm_moves: bool,
    pub auto_next_game: bool,
    pub theme: Theme,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// These three are percentages.
    pub animation_speed: u32,
    pub text_size: u32,
    pub volume: u32,
    pub mute: bool,
    pub full_screen: bool,
    /// Empty until it has been asked for.
    pub online_name: String,
    /// The last one joined.
    pub server: String,
    pub online_game: Variant,
    pub online_clock: Option<TimeControl>,
    pub bindings: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Dark,
    Light,
}

impl Theme {
    const ALL: [Theme; 2] = [Theme::Dark, Theme::Light];
}

/// Who begins the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Alternate,
    First,
    Second,
    Loser,
}

impl Starter {
    const ALL: [Starter; 4] = [
        Starter::Alternate,
        Starter::First,
        Starter::Second,
        Starter::Loser,
    ];
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            names: ["Player 1", "Player 2"].map(String::from),
            players: [
                Who::Human,
                inarow_ai::Level::new(3).map_or(Who::Human, Who::Level),
            ],
            starter: Starter::Alternate,
            clock: None,
            swap_rule: false,
            confirm_moves: false,
            auto_next_game: false,
            theme: Theme::Dark,
            high_contrast: false,
            reduced_motion: false,
            animation_speed: 100,
            text_size: 100,
            volume: 80,
            mute: false,
            full_screen: false,
            online_name: String::new(),
            server: String::new(),
            online_game: Variant::all().last().expect("there are games"),
            online_clock: Some(inarow_online::wire::Rules::USUAL_CLOCK),
            bindings: Bindings::default(),
        }
    }
}

fn adjust(
    issued: Res<Issued>,
    input: Res<CurrentInput>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    match (issued.command, input.0.as_ref().map(|press| press.intent)) {
        (Some(Command::Adjust(setting)), _) => settings.step(setting, 1, true),
        (Some(Command::Nudge(setting, by)), _) => settings.step(setting, by, false),
        // These two work on every screen.
        (_, Some(Intent::Action(Action::FullScreen))) => settings.full_screen ^= true,
        (_, Some(Intent::Action(Action::Mute))) => {
            settings.mute ^= true;
            notices.tell(if settings.mute {
                "Sound off"
            } else {
                "Sound on"
            });
        }
        _ => {}
    }
}

fn follow_full_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
