//! Every setting. A line here gives it a field, a key in the file and a row on its tab.

use bevy::prelude::*;
use inarow_ai::Level;
use inarow_engine::{TimeControl, Variant};
use inarow_online::wire::Rules;
use inarow_players::Who;

use super::kinds::{
    Clock, GameChoice, Percent, PlayerChoice, PlayerName, Starter, StarterChoice, Switch, Theme,
    ThemeChoice, Words,
};
use super::setting::{Field, settings};
use super::{Bindings, Setting, Tab};

settings! {
    // Constant, field and key, default, kind, and the tab that lists it.
    FIRST_NAME first_name: String = "Player 1".into(), PlayerName, on Play;
    SECOND_NAME second_name: String = "Player 2".into(), PlayerName, on Play;
    FIRST_PLAYER first_player: Who = Who::Human, PlayerChoice;
    SECOND_PLAYER second_player: Who = Level::new(3).map_or(Who::Human, Who::Level), PlayerChoice;
    WHO_STARTS who_starts: Starter = Starter::Alternate, StarterChoice, on Play;
    CLOCK clock: Option<TimeControl> = None, Clock, on Play;
    SWAP_RULE swap_rule: bool = false, Switch, on Play;
    CONFIRM_MOVES confirm_moves: bool = false, Switch, on Play;
    AUTO_NEXT_GAME auto_next_game: bool = false, Switch, on Play;

    THEME theme: Theme = Theme::Dark, ThemeChoice, on Picture;
    HIGH_CONTRAST high_contrast: bool = false, Switch, on Picture;
    TEXT_SIZE text_size: usize = 100, Percent(75..=200, &[90, 100, 110, 120]), on Picture;
    FULL_SCREEN full_screen: bool = false, Switch, on Picture;
    ANIMATION_SPEED animation_speed: usize = 100, Percent(25..=400, &[50, 75, 100, 150, 200]), on Picture;
    REDUCED_MOTION reduced_motion: bool = false, Switch, on Picture;

    VOLUME volume: usize = 80, Percent::TENTHS, on Sound;
    MUTE mute: bool = false, Switch, on Sound;

    ONLINE_NAME online_name: String = String::new(), Words;
    SERVER server: String = String::new(), Words;
    ONLINE_GAME online_game: Variant = Variant::PENTAGOLE, GameChoice;
    ONLINE_CLOCK online_clock: Option<TimeControl> = Some(Rules::USUAL_CLOCK), Clock;
}
