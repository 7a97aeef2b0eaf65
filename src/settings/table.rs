//! Every setting. A line here gives it a field, a key in the file and a row on its tab.

use std::collections::BTreeMap;

use bevy::prelude::*;
use inarow_coach::Level;
use inarow_engine::{TimeControl, Variant};
use inarow_online::wire::Rules;
use inarow_players::Who;
use inarow_progress::USUAL_NAMES;

use super::kinds::{
    Clock, GameChoice, LanguageChoice, Percent, PlayerChoice, PlayerName, Starter, StarterChoice,
    Switch, Theme, ThemeChoice, Words,
};
use super::looks::{BoardChoice, BoardMaterial, PieceSet, PiecesChoice};
use super::matches::{
    Handicap, HandicapChoice, LengthChoice, LevelsByGame, MatchLength, OpeningChoice, USUAL_LEVEL,
};
use super::setting::{Field, settings};
use super::{Bindings, Setting, Tab};
use crate::core::Language;

settings! {
    // Constant, field and key, default, kind, and the tab that lists it.
    LANGUAGE language: Option<&'static Language> = None, LanguageChoice, on Play;
    FIRST_NAME first_name: String = USUAL_NAMES[0].into(), PlayerName;
    SECOND_NAME second_name: String = USUAL_NAMES[1].into(), PlayerName;
    FIRST_PLAYER first_player: Who = Who::Human, PlayerChoice;
    SECOND_PLAYER second_player: Who = Who::Level(USUAL_LEVEL), PlayerChoice;
    LEVELS levels: BTreeMap<String, Level> = BTreeMap::new(), LevelsByGame;
    MATCH_LENGTH match_length: MatchLength = MatchLength::OneGame, LengthChoice;
    GAME_OPENING game_opening: bool = false, OpeningChoice;
    MATCH_OPENING match_opening: bool = true, OpeningChoice;
    ALLOW_HINTS allow_hints: bool = true, Switch;
    ALLOW_UNDO allow_undo: bool = true, Switch;
    HANDICAP handicap: Handicap = Handicap::None, HandicapChoice;
    WHO_STARTS who_starts: Starter = Starter::Alternate, StarterChoice, on Play;
    CLOCK clock: Option<TimeControl> = None, Clock;
    SWAP_RULE swap_rule: bool = false, Switch;
    CONFIRM_MOVES confirm_moves: bool = false, Switch, on Play;
    AUTO_NEXT_GAME auto_next_game: bool = false, Switch, on Play;
    LEARN_DESIGNS learn_designs: bool = true, Switch, on Play;

    SHOW_ANALYSIS show_analysis: bool = false, Switch, on Play;
    SHOW_THREATS show_threats: bool = false, Switch, on Play;
    SHOW_LINES show_lines: bool = true, Switch;
    BOARD board: Option<BoardMaterial> = None, BoardChoice;
    PIECES pieces: PieceSet = PieceSet::Classic, PiecesChoice;
    THEME theme: Theme = Theme::Dark, ThemeChoice, on Picture;
    HIGH_CONTRAST high_contrast: bool = false, Switch, on Picture;
    TEXT_SIZE text_size: usize = 100, Percent(75..=200, &[90, 100, 120, 150, 175, 200]), on Picture;
    FULL_SCREEN full_screen: bool = false, Switch, on Picture;
    ANIMATION_SPEED animation_speed: usize = 100, Percent(25..=400, &[50, 75, 100, 150, 200]), on Picture;
    REDUCED_MOTION reduced_motion: bool = false, Switch, on Picture;

    VOLUME volume: usize = 80, Percent::TENTHS, on Sound;
    MUSIC_VOLUME music_volume: usize = 50, Percent::TENTHS, on Sound;
    MUTE mute: bool = false, Switch, on Sound;

    ONLINE_NAME online_name: String = String::new(), Words;
    SERVER server: String = String::new(), Words;
    ONLINE_GAME online_game: Variant = Variant::PENTAGOLE, GameChoice;
    ONLINE_OPENING online_opening: bool = false, OpeningChoice;
    ONLINE_CLOCK online_clock: Option<TimeControl> = Some(Rules::USUAL_CLOCK), Clock;
}
