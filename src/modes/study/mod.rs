//! The study board: any position with its variations, notes and best lines. A review is the same
//! board, with a verdict on each move of its game.

mod board_marks;
mod changes;
mod document;
mod editor;
mod editor_page;
mod gif;
mod keeping;
mod lines;
mod lines_view;
mod menu;
mod move_list;
mod move_rows;
mod moving;
mod page;
mod panel;
mod picking;
mod playback;
mod practice;
mod prompts;
mod reopening;
mod sides;
mod starting;
mod summary;
mod verdicts;

use bevy::prelude::*;
use inarow_engine::{NodeId, Record, Side};
pub use keeping::study_name;
pub use sides::SideNames;
pub use starting::ChooseGame;
pub use verdicts::Reviewed;

use self::document::Study;
use self::keeping::StudyFile;
use self::verdicts::ReviewMainLine;
use crate::aids::Overlays;
use crate::board::SidePanels;
use crate::core::{OpenScreen, Screen};
use crate::game::{ActiveGame, BoardScreens, CoversGame, QuietEnding};
use crate::settings::Settings;
use crate::storage::{STUDY_NAME, SavedGame};

/// Its data is a [`Study`], with an `ActiveGame` that follows the line on the board.
pub const STUDY: Screen = Screen("study");
const MENU: Screen = Screen("study-menu");
const OPPONENTS: Screen = Screen("study-opponents");

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_plugins((
        (
            starting::plugin,
            keeping::plugin,
            reopening::plugin,
            changes::plugin,
            moving::plugin,
        ),
        (
            lines::plugin,
            verdicts::plugin,
            playback::plugin,
            picking::plugin,
        ),
        (
            page::plugin,
            move_list::plugin,
            board_marks::plugin,
            menu::plugin,
        ),
        (editor::plugin, editor_page::plugin, practice::plugin),
    ));
}

/// Opens the study board, in place of any that is open.
#[derive(Event, Clone)]
pub struct OpenStudy {
    record: Record,
    at: NodeId,
    is_reviewed: bool,
    file: StudyFile,
}

/// Asks for the list of saved studies.
#[derive(Event, Clone)]
pub struct ListStudies;

impl OpenStudy {
    pub fn at_start(record: Record) -> OpenStudy {
        OpenStudy {
            record,
            at: NodeId::ROOT,
            is_reviewed: false,
            file: StudyFile::default(),
        }
    }

    pub fn at_end(record: Record) -> OpenStudy {
        let at = record.tree().line_from(NodeId::ROOT).last();
        OpenStudy {
            at: at.unwrap_or(NodeId::ROOT),
            ..OpenStudy::at_start(record)
        }
    }

    pub fn review(record: Record) -> OpenStudy {
        OpenStudy {
            is_reviewed: !record.game().steps().is_empty(),
            ..OpenStudy::at_end(record)
        }
    }

    /// A record from a file or the clipboard: a review, unless it is a study that nobody played.
    pub fn of(record: Record) -> OpenStudy {
        match record.tag(STUDY_NAME).is_some() && record.player(Side::X).is_none() {
            true => OpenStudy::at_start(record),
            false => OpenStudy::review(record),
        }
    }

    pub fn saved(saved: &SavedGame) -> OpenStudy {
        OpenStudy {
            file: StudyFile::replacing(saved),
            ..OpenStudy::of(saved.record.clone())
        }
    }
}

/// What the arrows work on. In a narrow window it also decides whether the summary is on show.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
enum Pane {
    Summary,
    Moves,
    Lines,
    Board,
}

/// Beside a [`Study`], while a press on a cell marks it.
#[derive(Component)]
struct Marking;

fn open(open: On<OpenStudy>, settings: Res<Settings>, mut commands: Commands) {
    let OpenStudy {
        record,
        at,
        is_reviewed,
        file,
    } = open.clone();
    let pane = match record.game().steps().is_empty() {
        true => Pane::Board,
        false => Pane::Moves,
    };
    let study = Study::new(record, at);
    let active = ActiveGame::new(study.line().clone(), [true; 2]);
    let screens = BoardScreens {
        playing: STUDY,
        dialogs: &[MENU, OPPONENTS],
        panels: SidePanels::One,
        allows_aids: true,
    };
    let board = (
        moving::Followed(active.revision()),
        active,
        screens,
        Overlays::as_set(&settings),
        CoversGame::default(),
        QuietEnding,
    );
    commands.open_screen(
        STUDY,
        (study, file, pane, move_list::MoveList::default(), board),
    );
    if is_reviewed {
        commands.trigger(ReviewMainLine);
    }
}
