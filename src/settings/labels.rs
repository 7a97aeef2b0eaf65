//! A setting as the screens show it.

use inarow_players::Who;

use super::{Setting, Settings};
use crate::ui::{capitalised, shortened};

const LEVEL_NAMES: [&str; 8] = [
    "Novice", "Easy", "Casual", "Steady", "Sharp", "Strong", "Expert", "Master",
];

impl Settings {
    pub fn label(&self, setting: Setting) -> String {
        match setting {
            Setting::Player(index) if self.players[index] == Who::Human => {
                shortened(&self.names[index], 14)
            }
            Setting::Player(_) => "Computer".to_owned(),
            _ => setting.label().to_owned(),
        }
    }

    /// The value as people read it.
    pub fn shown(&self, setting: Setting) -> String {
        let value = self.get(setting);
        match (setting, value.as_str()) {
            (Setting::Name(_) | Setting::OnlineName | Setting::Server, _) => shortened(&value, 20),
            (Setting::OnlineGame, _) => self.online_game.name().to_owned(),
            (Setting::Player(index), _) => match &self.players[index] {
                Who::Level(level) => format!(
                    "Level {} · {}",
                    level.get(),
                    LEVEL_NAMES[usize::from(level.get()) - 1]
                ),
                _ => "Person".to_owned(),
            },
            (Setting::AnimationSpeed | Setting::TextSize | Setting::Volume, _) => {
                format!("{value}%")
            }
            (_, "true") => "On".to_owned(),
            (_, "false" | "off") => "Off".to_owned(),
            (_, "alternate") => "Take turns".to_owned(),
            (_, "first") => self.label(Setting::Player(0)),
            (_, "second") => self.label(Setting::Player(1)),
            (Setting::Clock | Setting::OnlineClock, _) => {
                format!("{} s", value.replace('+', " min + "))
            }
            _ => capitalised(&value),
        }
    }
}
