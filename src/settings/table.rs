//! Each setting's name, label and values: the one table behind the file and the screens.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use inarow_engine::{TimeControl, Variant};
use inarow_players::Who;

use super::{LONGEST_NAME, Settings, Starter, Theme};
use crate::ui::shortened;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Name(usize),
    Player(usize),
    Starter,
    Clock,
    SwapRule,
    ConfirmMoves,
    AutoNextGame,
    Theme,
    HighContrast,
    ReducedMotion,
    AnimationSpeed,
    TextSize,
    Volume,
    Mute,
    FullScreen,
    OnlineName,
    Server,
    OnlineGame,
    OnlineClock,
}

const SWITCH: &[&str] = &["false", "true"];
const CLOCKS: &[&str] = &["off", "1+0", "3+2", "5+3", "10+5", "15+10"];
static GAMES: LazyLock<Vec<&str>> = LazyLock::new(|| Variant::all().map(Variant::id).collect());
const STARTERS: [(&str, Starter); 4] = [
    ("alternate", Starter::Alternate),
    ("first", Starter::First),
    ("second", Starter::Second),
    ("loser", Starter::Loser),
];
const THEMES: [(&str, Theme); 2] = [("dark", Theme::Dark), ("light", Theme::Light)];
const LEVEL_NAMES: [&str; 8] = [
    "Novice", "Easy", "Casual", "Steady", "Sharp", "Strong", "Expert", "Master",
];

impl Setting {
    pub const ALL: [Setting; 21] = {
        use Setting::*;
        [
            Name(0),
            Name(1),
            Player(0),
            Player(1),
            Starter,
            Clock,
            SwapRule,
            ConfirmMoves,
            AutoNextGame,
            Theme,
            HighContrast,
            ReducedMotion,
            AnimationSpeed,
            TextSize,
            Volume,
            Mute,
            FullScreen,
            OnlineName,
            Server,
            OnlineGame,
            OnlineClock,
        ]
    };

    /// Its key in the file, its label, and the values that its row steps through.
    fn row(self) -> (&'static str, &'static str, &'static [&'static str]) {
        const PLAYERS: &[&str] = &[
            "human", "level:1", "level:2", "level:3", "level:4", "level:5", "level:6", "level:7",
            "level:8",
        ];
        match self {
            Setting::Name(0) => ("first_name", "First player's name", &[]),
            Setting::Name(_) => ("second_name", "Second player's name", &[]),
            Setting::Player(0) => ("first_player", "Player 1", PLAYERS),
            Setting::Player(_) => ("second_player", "Player 2", PLAYERS),
            Setting::Starter => (
                "who_starts",
                "Who starts",
                &["alternate", "first", "second", "loser"],
            ),
            Setting::Clock => ("clock", "Clock", CLOCKS),
            Setting::SwapRule => ("swap_rule", "Swap rule", SWITCH),
            Setting::ConfirmMoves => ("confirm_moves", "Confirm each move", SWITCH),
            Setting::AutoNextGame => ("auto_next_game", "Next game starts by itself", SWITCH),
            Setting::Theme => ("theme", "Theme", &["dark", "light"]),
            Setting::HighContrast => ("high_contrast", "High contrast", SWITCH),
            Setting::ReducedMotion => ("reduced_motion", "Reduced motion", SWITCH),
            Setting::AnimationSpeed => (
                "animation_speed",
                "Animation speed",
                &["50", "75", "100", "150", "200"],
            ),
            Setting::TextSize => ("text_size", "Text size", &["90", "100", "110", "120"]),
            Setting::Volume => (
                "volume",
                "Volume",
                &[
                    "0", "10", "20", "30", "40", "50", "60", "70", "80", "90", "100",
                ],
            ),
            Setting::Mute => ("mute", "Mute", SWITCH),
            Setting::FullScreen => ("full_screen", "Full screen", SWITCH),
            Setting::OnlineName => ("online_name", "Your name", &[]),
            Setting::Server => ("server", "Address or link", &[]),
            Setting::OnlineGame => ("online_game", "Game", &GAMES),
            Setting::OnlineClock => ("online_clock", "Clock", CLOCKS),
        }
    }

    pub fn key(self) -> &'static str {
        self.row().0
    }
}

fn named<T: Copy>(text: &str, values: &[(&str, T)]) -> Result<T, String> {
    let found = values
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text));
    let names: Vec<&str> = values.iter().map(|(name, _)| *name).collect();
    found
        .map(|(_, value)| *value)
        .ok_or_else(|| format!("write {}", names.join(" or ")))
}

fn name_of<T: PartialEq>(value: T, values: &[(&str, T)]) -> String {
    values
        .iter()
        .filter(|(_, other)| *other == value)
        .map(|(name, _)| *name)
        .collect()
}

fn percentage(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = text.trim_end_matches('%').trim().parse().ok();
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            format!(
                "write a whole number from {} to {}",
                range.start(),
                range.end()
            )
        })
}

impl Settings {
    /// The value as the file has it.
    pub fn get(&self, setting: Setting) -> String {
        let clock =
            |clock: Option<TimeControl>| clock.map_or("off".to_owned(), |clock| clock.to_string());
        match setting {
            Setting::Name(index) => self.names[index].clone(),
            Setting::Player(index) => self.players[index].to_string(),
            Setting::Starter => name_of(self.starter, &STARTERS),
            Setting::Clock => clock(self.clock),
            Setting::SwapRule => self.swap_rule.to_string(),
            Setting::ConfirmMoves => self.confirm_moves.to_string(),
            Setting::AutoNextGame => self.auto_next_game.to_string(),
            Setting::Theme => name_of(self.theme, &THEMES),
            Setting::HighContrast => self.high_contrast.to_string(),
            Setting::ReducedMotion => self.reduced_motion.to_string(),
            Setting::AnimationSpeed => self.animation_speed.to_string(),
            Setting::TextSize => self.text_size.to_string(),
            Setting::Volume => self.volume.to_string(),
            Setting::Mute => self.mute.to_string(),
            Setting::FullScreen => self.full_screen.to_string(),
            Setting::OnlineName => self.online_name.clone(),
            Setting::Server => self.server.clone(),
            Setting::OnlineGame => self.online_game.to_string(),
            Setting::OnlineClock => clock(self.online_clock),
        }
    }

    /// The error says what to write instead.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), String> {
        let text = text.trim();
        let switch = || {
            let words = [
                ("true", true),
                ("false", false),
                ("on", true),
                ("off", false),
                ("yes", true),
                ("no", false),
            ];
            named(text, &words).map_err(|_| "write true or false".to_owned())
        };
        let clock = || match switch() {
            Ok(false) => Ok(None),
            _ => text
                .parse()
                .map(Some)
                .map_err(|_| "write off, or MINUTES+SECONDS as in 5+3"),
        };
        match setting {
            Setting::Name(_) if !(1..=LONGEST_NAME).contains(&text.chars().count()) => {
                return Err(format!("write 1 to {LONGEST_NAME} characters"));
            }
            Setting::Name(index) => self.names[index] = text.to_owned(),
            Setting::Player(index) => match text.parse() {
                Ok(who @ (Who::Human | Who::Level(_))) => self.players[index] = who,
                _ => return Err("write human, or level:1 to level:8".to_owned()),
            },
            Setting::Starter => self.starter = named(text, &STARTERS)?,
            Setting::Clock => self.clock = clock()?,
            Setting::SwapRule => self.swap_rule = switch()?,
            Setting::ConfirmMoves => self.confirm_moves = switch()?,
            Setting::AutoNextGame => self.auto_next_game = switch()?,
            Setting::Theme => self.theme = named(text, &THEMES)?,
            Setting::HighContrast => self.high_contrast = switch()?,
            Setting::ReducedMotion => self.reduced_motion = switch()?,
            Setting::AnimationSpeed => self.animation_speed = percentage(text, 25..=400)?,
            Setting::TextSize => self.text_size = percentage(text, 75..=200)?,
            Setting::Volume => self.volume = percentage(text, 0..=100)?,
            Setting::Mute => self.mute = switch()?,
            Setting::FullScreen => self.full_screen = switch()?,
            Setting::OnlineName => self.online_name = text.to_owned(),
            Setting::Server => self.server = text.to_owned(),
            Setting::OnlineGame => {
                self.online_game = text.parse::<Variant>().map_err(|error| error.to_string())?
            }
            Setting::OnlineClock => self.online_clock = clock()?,
        }
        Ok(())
    }

    /// Steps through a setting's values. A scale stops at its ends, unless `wraps`.
    pub fn step(&mut self, setting: Setting, by: i32, wraps: bool) {
        let (values, current) = (setting.row().2, self.get(setting));
        // A value from the file may lie between the steps.
        let number = |text: &str| text.parse::<i32>().ok();
        let gap = |value: &str| match (number(value), number(&current)) {
            (Some(a), Some(b)) => (a - b).abs(),
            _ => i32::from(value != current),
        };
        let Some(index) = (0..values.len()).min_by_key(|&index| gap(values[index])) else {
            return;
        };
        let (next, count) = (index as i32 + by, values.len() as i32);
        let next = if wraps || number(&current).is_none() {
            next.rem_euclid(count)
        } else {
            next.clamp(0, count - 1)
        };
        self.set(setting, values[next as usize])
            .expect("the table's own values are valid");
    }

    pub fn label(&self, setting: Setting) -> String {
        match setting {
            Setting::Player(index) if self.players[index] == Who::Human => {
                shortened(&self.names[index], 14)
            }
            Setting::Player(_) => "Computer".to_owned(),
            _ => setting.row().1.to_owned(),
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
            _ => value[..1].to_uppercase() + &value[1..],
        }
    }
}
