//! The kinds of value that a setting can have: how each is read, stored, shown and stepped through.

use std::ops::RangeInclusive;

use inarow_coach::Level;
use inarow_engine::{TimeControl, Variant};
use inarow_players::Who;
use inarow_progress::LONGEST_NAME;
use toml_edit::Value;

use super::Settings;
use crate::core::{LANGUAGES, Language, Phrase, phrase};

pub trait Kind: Send + Sync {
    type Value: Clone + PartialEq;
    const IS_SCALE: bool = false;

    /// The error says what to write instead.
    fn parse(&self, text: &str) -> Result<Self::Value, Phrase>;
    fn stored(&self, value: &Self::Value) -> Value;
    fn shown(&self, value: &Self::Value, settings: &Settings) -> Phrase;

    /// The values that its row steps through.
    fn steps(&self) -> Vec<Self::Value> {
        Vec::new()
    }

    /// A value from the file need not be among the steps.
    fn nearest_step(&self, value: &Self::Value) -> usize {
        self.steps()
            .iter()
            .position(|step| step == value)
            .unwrap_or(0)
    }
}

pub struct Switch;

impl Kind for Switch {
    type Value = bool;

    fn parse(&self, text: &str) -> Result<bool, Phrase> {
        match text.to_ascii_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(true),
            "false" | "off" | "no" => Ok(false),
            _ => Err(phrase!("write-one-of", choices = "true, false")),
        }
    }

    fn stored(&self, &is_on: &bool) -> Value {
        is_on.into()
    }

    fn shown(&self, &is_on: &bool, _: &Settings) -> Phrase {
        if is_on { phrase!("on") } else { phrase!("off") }
    }

    fn steps(&self) -> Vec<bool> {
        vec![false, true]
    }
}

/// The values that the file may have, and the steps.
pub struct Percent(pub RangeInclusive<usize>, pub &'static [usize]);

impl Percent {
    pub const TENTHS: Percent = Percent(0..=100, &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
}

impl Kind for Percent {
    type Value = usize;
    const IS_SCALE: bool = true;

    fn parse(&self, text: &str) -> Result<usize, Phrase> {
        let number = text.trim_end_matches('%').trim().parse().ok();
        let advice = || {
            phrase!(
                "write-number",
                least = *self.0.start(),
                most = *self.0.end()
            )
        };
        number
            .filter(|number| self.0.contains(number))
            .ok_or_else(advice)
    }

    fn stored(&self, &number: &usize) -> Value {
        (number as i64).into()
    }

    fn shown(&self, &number: &usize, _: &Settings) -> Phrase {
        phrase!("percent", number = number)
    }

    fn steps(&self) -> Vec<usize> {
        self.1.to_vec()
    }

    fn nearest_step(&self, number: &usize) -> usize {
        (0..self.1.len())
            .min_by_key(|&index| self.1[index].abs_diff(*number))
            .unwrap_or(0)
    }
}

/// Any text, which the screen that asks for it checks.
pub struct Words;

impl Kind for Words {
    type Value = String;

    fn parse(&self, text: &str) -> Result<String, Phrase> {
        Ok(text.to_owned())
    }

    fn stored(&self, text: &String) -> Value {
        text.into()
    }

    fn shown(&self, text: &String, _: &Settings) -> Phrase {
        Phrase::verbatim(text)
    }
}

pub struct PlayerName;

impl Kind for PlayerName {
    type Value = String;

    fn parse(&self, text: &str) -> Result<String, Phrase> {
        let fits = (1..=LONGEST_NAME).contains(&text.chars().count());
        fits.then(|| text.to_owned())
            .ok_or(phrase!("write-name", most = LONGEST_NAME))
    }

    fn stored(&self, name: &String) -> Value {
        name.into()
    }

    fn shown(&self, name: &String, _: &Settings) -> Phrase {
        Phrase::verbatim(name)
    }
}

pub struct Clock;

impl Kind for Clock {
    type Value = Option<TimeControl>;

    fn parse(&self, text: &str) -> Result<Option<TimeControl>, Phrase> {
        match Switch.parse(text) {
            Ok(false) => Ok(None),
            _ => text.parse().map(Some).map_err(|_| phrase!("write-clock")),
        }
    }

    fn stored(&self, clock: &Option<TimeControl>) -> Value {
        clock.map_or("off".into(), |clock| clock.to_string().into())
    }

    fn shown(&self, clock: &Option<TimeControl>, _: &Settings) -> Phrase {
        match clock
            .map(|clock| clock.to_string())
            .as_deref()
            .and_then(|text| text.split_once('+'))
        {
            Some((minutes, seconds)) => {
                phrase!("time-control", minutes = minutes, seconds = seconds)
            }
            None => phrase!("off"),
        }
    }

    fn steps(&self) -> Vec<Option<TimeControl>> {
        ["off", "1+0", "3+2", "5+3", "10+5", "15+10"]
            .map(|text| text.parse().ok())
            .to_vec()
    }
}

/// A person or a level, and never an outside program.
pub struct PlayerChoice;

impl Kind for PlayerChoice {
    type Value = Who;

    fn parse(&self, text: &str) -> Result<Who, Phrase> {
        let who = text.parse().ok().filter(|who| self.steps().contains(who));
        who.ok_or(phrase!("write-player"))
    }

    fn stored(&self, who: &Who) -> Value {
        who.to_string().into()
    }

    fn shown(&self, who: &Who, _: &Settings) -> Phrase {
        match who {
            Who::Level(level) => phrase!("level-with-name", level = level.get()),
            _ => phrase!("person"),
        }
    }

    fn steps(&self) -> Vec<Who> {
        [Who::Human]
            .into_iter()
            .chain(Level::all().map(Who::Level))
            .collect()
    }
}

/// `None` follows the system.
pub struct LanguageChoice;

impl Kind for LanguageChoice {
    type Value = Option<&'static Language>;

    fn parse(&self, text: &str) -> Result<Self::Value, Phrase> {
        let codes = Vec::from_iter(
            ["system"]
                .into_iter()
                .chain(LANGUAGES.iter().map(|language| language.code)),
        );
        match Language::of(text) {
            None if !text.eq_ignore_ascii_case("system") => {
                Err(phrase!("write-one-of", choices = codes.join(", ")))
            }
            found => Ok(found),
        }
    }

    fn stored(&self, language: &Self::Value) -> Value {
        language.map_or("system", |language| language.code).into()
    }

    fn shown(&self, language: &Self::Value, _: &Settings) -> Phrase {
        language.map_or(phrase!("system-language"), |language| {
            Phrase::verbatim(language.own_name)
        })
    }

    fn steps(&self) -> Vec<Self::Value> {
        [None]
            .into_iter()
            .chain(LANGUAGES.iter().map(Some))
            .collect()
    }
}

pub struct GameChoice;

impl Kind for GameChoice {
    type Value = Variant;

    fn parse(&self, text: &str) -> Result<Variant, Phrase> {
        text.parse().map_err(Phrase::verbatim)
    }

    fn stored(&self, variant: &Variant) -> Value {
        variant.id().into()
    }

    fn shown(&self, &variant: &Variant, _: &Settings) -> Phrase {
        Phrase::game(variant)
    }
}

/// A kind whose values have fixed names in the file.
pub trait Choice: Send + Sync {
    type Value: Copy + PartialEq + 'static;
    const NAMES: &[(Self::Value, &str)];

    fn label(value: Self::Value, settings: &Settings) -> Phrase;

    fn name(value: Self::Value) -> &'static str {
        Self::NAMES
            .iter()
            .find(|entry| entry.0 == value)
            .unwrap_or(&Self::NAMES[0])
            .1
    }
}

impl<C: Choice> Kind for C {
    type Value = C::Value;

    fn parse(&self, text: &str) -> Result<C::Value, Phrase> {
        let found = C::NAMES
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(text));
        let names = Vec::from_iter(C::NAMES.iter().map(|entry| entry.1));
        found
            .map(|entry| entry.0)
            .ok_or(phrase!("write-one-of", choices = names.join(", ")))
    }

    fn stored(&self, value: &C::Value) -> Value {
        C::name(*value).into()
    }

    fn shown(&self, &value: &C::Value, settings: &Settings) -> Phrase {
        C::label(value, settings)
    }

    fn steps(&self) -> Vec<C::Value> {
        C::NAMES.iter().map(|entry| entry.0).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Dark,
    Light,
}

pub struct ThemeChoice;

impl Choice for ThemeChoice {
    type Value = Theme;
    const NAMES: &[(Theme, &str)] = &[(Theme::Dark, "dark"), (Theme::Light, "light")];

    fn label(theme: Theme, _: &Settings) -> Phrase {
        match theme {
            Theme::Dark => phrase!("theme-dark"),
            Theme::Light => phrase!("theme-light"),
        }
    }
}

/// Who begins the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Alternate,
    First,
    Second,
    Loser,
}

pub struct StarterChoice;

impl Choice for StarterChoice {
    type Value = Starter;
    const NAMES: &[(Starter, &str)] = &[
        (Starter::Alternate, "alternate"),
        (Starter::First, "first"),
        (Starter::Second, "second"),
        (Starter::Loser, "loser"),
    ];

    fn label(starter: Starter, settings: &Settings) -> Phrase {
        match starter {
            Starter::Alternate => phrase!("starter-alternate"),
            Starter::First => settings.player_title(0),
            Starter::Second => settings.player_title(1),
            Starter::Loser => phrase!("starter-loser"),
        }
    }
}
