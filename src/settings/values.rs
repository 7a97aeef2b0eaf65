//! A setting's value as text, which is how the file and the steppers set it.

use std::ops::RangeInclusive;

use inarow_engine::{TimeControl, Variant};
use inarow_players::Who;

use super::table::{STARTERS, Setting, THEMES};
use super::{LONGEST_NAME, Settings, Starter, Theme};

fn place_among(names: &[&str], text: &str) -> Result<usize, String> {
    let place = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(text));
    place.ok_or_else(|| format!("write {}", names.join(" or ")))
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
            Setting::Starter => STARTERS[self.starter as usize].to_owned(),
            Setting::Clock => clock(self.clock),
            Setting::SwapRule => self.swap_rule.to_string(),
            Setting::ConfirmMoves => self.confirm_moves.to_string(),
            Setting::AutoNextGame => self.auto_next_game.to_string(),
            Setting::Theme => THEMES[self.theme as usize].to_owned(),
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
        let switch = || match text.to_ascii_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(true),
            "false" | "off" | "no" => Ok(false),
            _ => Err("write true or false"),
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
            Setting::Starter => self.starter = Starter::ALL[place_among(STARTERS, text)?],
            Setting::Clock => self.clock = clock()?,
            Setting::SwapRule => self.swap_rule = switch()?,
            Setting::ConfirmMoves => self.confirm_moves = switch()?,
            Setting::AutoNextGame => self.auto_next_game = switch()?,
            Setting::Theme => self.theme = Theme::ALL[place_among(THEMES, text)?],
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
        let (values, current) = (setting.steps(), self.get(setting));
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
}
