//! The screens, and the way between them.

pub mod cards;
pub mod games;
mod help;
pub mod hud;
mod keyboard;
mod menu;
mod pause;
mod play;
mod rebinding;
mod results;
mod settings;
mod setup;
pub mod typing;

use bevy::prelude::*;
use inarow_ai::Grade;
use inarow_engine::Variant;

pub use self::settings::Tab;
use crate::Stage;
use crate::board::Company;
use crate::command::{Command, Issued};
use crate::ui::Focus;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .add_systems(Update, navigate.in_set(Stage::Navigate))
        .add_systems(
            Update,
            (
                setup::page,
                help::page,
                play::page,
                pause::page,
                results::page,
            )
                .in_set(Stage::Draw),
        )
        .add_plugins((
            menu::plugin,
            settings::plugin,
            rebinding::plugin,
            typing::plugin,
            games::plugin,
        ));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu,
    Setup(Variant),
    Help(Variant),
    Play,
    Pause,
    Settings(Tab),
    Typing(typing::Field),
    Games,
    Results,
    /// The games of a file or of the clipboard.
    Records,
    Review,
    Lesson(Variant, usize),
    Puzzles(Variant, Grade),
    Puzzle,
    /// Hosting or joining.
    Online,
    Lobby(crate::online::Tab),
    OnlineGame,
    OnlineMenu,
}

impl Screen {
    pub const SETTINGS: Screen = Screen::Settings(Tab::Play);

    /// What stands beside the board, on a screen that has one.
    pub fn company(self) -> Option<Company> {
        match self {
            Screen::Play | Screen::Pause | Screen::OnlineGame | Screen::OnlineMenu => {
                Some(Company::Players)
            }
            Screen::Review | Screen::Lesson(..) | Screen::Puzzle => Some(Company::Panel),
            _ => None,
        }
    }

    pub fn takes_moves(self) -> bool {
        matches!(
            self,
            Screen::Play | Screen::Lesson(..) | Screen::Puzzle | Screen::OnlineGame
        )
    }

    pub fn shows_table(self) -> bool {
        self.takes_moves() || matches!(self, Screen::Pause | Screen::OnlineMenu)
    }
}

/// A stack over the menu. It is no Bevy state, since those change a frame late.
#[derive(Resource, Default)]
pub struct Screens {
    stack: Vec<Entry>,
}

struct Entry {
    screen: Screen,
    /// The command that opened it, where the focus returns to.
    from: Option<Command>,
    page: usize,
}

impl Screens {
    pub fn top(&self) -> Screen {
        self.stack.last().map_or(Screen::Menu, |entry| entry.screen)
    }

    pub fn any(&self, is_wanted: impl Fn(Screen) -> bool) -> bool {
        self.stack.iter().any(|entry| is_wanted(entry.screen))
    }

    /// Of the top screen's list.
    pub fn page(&self) -> usize {
        self.stack.last().map_or(0, |entry| entry.page)
    }

    pub fn open(&mut self, screen: Screen, from: Option<Command>) {
        self.stack.push(Entry {
            screen,
            from,
            page: 0,
        });
    }

    /// Gives the command that had opened it.
    pub fn close(&mut self) -> Option<Command> {
        self.stack.pop()?.from
    }

    /// Leaves `screen` alone over the menu.
    pub fn reset_to(&mut self, screen: Screen) {
        self.stack.clear();
        self.open(screen, None);
    }
}

fn navigate(
    issued: Res<Issued>,
    mut screens: ResMut<Screens>,
    mut focus: ResMut<Focus>,
    mut exit: MessageWriter<AppExit>,
) {
    match issued.command {
        Some(Command::Open(screen)) => {
            screens.open(screen, issued.command);
            focus.command = None;
        }
        Some(Command::Switch(screen)) => {
            let from = screens.close();
            screens.open(screen, from);
            focus.command = issued.command;
        }
        Some(Command::Page(page)) => screens
            .stack
            .last_mut()
            .into_iter()
            .for_each(|entry| entry.page = page),
        Some(Command::Back) => focus.command = screens.close(),
        Some(Command::MainMenu) => screens.stack.clear(),
        Some(Command::Quit) => _ = exit.write(AppExit::Success),
        _ => {}
    }
}
