//! Each setting's name, label and values: the one table behind the file and the screens.

use std::sync::LazyLock;

use inarow_engine::Variant;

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
/// In the order of `Starter`, and of `Theme`.
pub(super) const STARTERS: &[&str] = &["alternate", "first", "second", "loser"];
pub(super) const THEMES: &[&str] = &["dark", "light"];
static GAMES: LazyLock<Vec<&str>> = LazyLock::new(|| Variant::all().map(Variant::id).collect());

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

    /// Its key, its label and its steps.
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
            Setting::Starter => ("who_starts", "Who starts", STARTERS),
            Setting::Clock => ("clock", "Clock", CLOCKS),
            Setting::SwapRule => ("swap_rule", "Swap rule", SWITCH),
            Setting::ConfirmMoves => ("confirm_moves", "Confirm each move", SWITCH),
            Setting::AutoNextGame => ("auto_next_game", "Next game starts by itself", SWITCH),
            Setting::Theme => ("theme", "Theme", THEMES),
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

    /// In the file.
    pub fn key(self) -> &'static str {
        self.row().0
    }

    pub(super) fn label(self) -> &'static str {
        self.row().1
    }

    /// The values that its row steps through. One that is typed has none.
    pub(super) fn steps(self) -> &'static [&'static str] {
        self.row().2
    }
}
