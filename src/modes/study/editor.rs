//! Setting up a position. The stones may lie anyhow meanwhile, and the engine says when they are one.

use std::mem::replace;

use bevy::prelude::*;
use inarow_engine::{
    Cell, Cells, Direction, Game, Mechanic, Position, PositionError, Record, Side, Turn, Variant,
};

use super::OpenStudy;
use super::document::Study;
use super::keeping::StudyFile;
use super::moving::unbound_key;
use crate::aids::CheckSpoilers;
use crate::board::{BoardSnapshot, BoardView, SetUp, SidePanels, TargetBoard};
use crate::core::{FrameSet, GameEvent, Navigate, OpenScreen, Screen, ScreenStack};
use crate::input::CurrentPress;
use crate::ui::QUESTION;

/// Its data is an [`Editor`].
pub(super) const EDITOR: Screen = Screen("board-editor");

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(edit)
        .add_observer(finish)
        .add_systems(
            Update,
            read_editing_keys
                .run_if(in_state(EDITOR))
                .in_set(FrameSet::ChooseMove),
        )
        .add_systems(Update, show_stones.in_set(FrameSet::Layout));
}

#[derive(Event, Clone, Copy)]
pub(super) struct OpenEditor;

/// Studies the position that was set up.
#[derive(Event, Clone, Copy)]
pub(super) struct Finish;

#[derive(Event, Clone, Copy)]
pub(super) enum Edit {
    Take(Tool),
    /// Uses the tool in hand.
    Apply(Cell),
    Turn(Turn),
    SetToMove(Side),
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    /// Puts a stone on a cell, or takes the same away.
    Stone(Side),
    Eraser,
    /// Turns the cell's tile clockwise.
    Turner,
}

#[derive(Clone, Copy, PartialEq)]
struct Arrangement {
    stones: [Cells; 2],
    neutral: Cells,
    /// Until one is chosen, the counts decide.
    to_move: Option<Side>,
}

#[derive(Component)]
pub(super) struct Editor {
    pub variant: Variant,
    pub tool: Tool,
    now: Arrangement,
    earlier: Vec<Arrangement>,
    undone: Vec<Arrangement>,
    /// Counts the changes, with the turn that the last one was.
    last_change: (u32, Option<Turn>),
}

impl Editor {
    pub fn tools(&self) -> Vec<Tool> {
        let turner = (self.variant.mechanic() == Mechanic::PlaceAndTurn).then_some(Tool::Turner);
        Side::BOTH
            .map(Tool::Stone)
            .into_iter()
            .chain([Tool::Eraser])
            .chain(turner)
            .collect()
    }

    pub fn count(&self, side: Side) -> usize {
        self.now.stones[side.index()].len()
    }

    pub fn has_changed(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        let Arrangement {
            stones,
            neutral,
            to_move,
        } = self.now;
        match Position::from_all_stones(self.variant, stones, neutral, to_move) {
            Err(PositionError::Counts { .. }) => Position::from_all_stones(
                self.variant,
                stones,
                neutral,
                Some(self.side_with_fewer()),
            ),
            other => other,
        }
    }

    pub fn to_move(&self) -> Side {
        let derived = || {
            self.position()
                .map_or(self.side_with_fewer(), |position| position.to_move())
        };
        self.now.to_move.unwrap_or_else(derived)
    }

    fn side_with_fewer(&self) -> Side {
        if self.count(Side::X) > self.count(Side::O) {
            Side::O
        } else {
            Side::X
        }
    }

    /// The board with only its neutral stones.
    pub fn bare_board(&self) -> Position {
        Position::from_all_stones(self.variant, [Cells::NONE; 2], self.now.neutral, None)
            .expect("neutral stones move only with their tiles")
    }

    /// `None` if the cell is not the player's to change.
    fn after(&self, edit: Edit) -> Option<Arrangement> {
        let mut next = self.now;
        match edit {
            Edit::Apply(cell) if next.neutral.contains(cell) => return None,
            Edit::Apply(cell) => {
                let only = Cells::only(cell);
                for side in Side::BOTH {
                    let stones = &mut next.stones[side.index()];
                    let is_put = self.tool == Tool::Stone(side) && !stones.contains(cell);
                    *stones = if is_put {
                        *stones | only
                    } else {
                        *stones - only
                    };
                }
            }
            Edit::Turn(turn) => {
                next.stones = next.stones.map(|stones| self.variant.turned(stones, turn));
                next.neutral = self.variant.turned(next.neutral, turn);
            }
            Edit::SetToMove(side) => next.to_move = Some(side),
            Edit::Clear => next = Arrangement::of(&Position::new(self.variant)),
            Edit::Take(_) | Edit::Undo | Edit::Redo => {}
        }
        Some(next)
    }
}

impl Arrangement {
    fn of(position: &Position) -> Arrangement {
        Arrangement {
            stones: Side::BOTH.map(|side| position.stones(side)),
            neutral: position.neutral(),
            to_move: (!position.has_regular_counts()).then_some(position.to_move()),
        }
    }
}

fn open(_: On<OpenEditor>, study: Single<&Study>, mut commands: Commands) {
    let position = study.position();
    let editor = Editor {
        variant: position.variant(),
        tool: Tool::Stone(position.to_move()),
        now: Arrangement::of(&position),
        earlier: Vec::new(),
        undone: Vec::new(),
        last_change: (1, None),
    };
    commands.open_screen(EDITOR, editor);
}

fn edit(edit: On<Edit>, editor: Single<&mut Editor>, mut events: MessageWriter<GameEvent>) {
    let editor = editor.into_inner().into_inner();
    let edit = match *edit {
        Edit::Take(tool) => return editor.tool = tool,
        Edit::Apply(cell) if editor.tool == Tool::Turner => Edit::Turn(Turn::new(
            editor.variant.quadrant_of(cell),
            Direction::Clockwise,
        )),
        other => other,
    };
    match (edit, editor.after(edit)) {
        (_, None) => {
            events.write(GameEvent::Refused);
            return;
        }
        (Edit::Undo, _) if let Some(earlier) = editor.earlier.pop() => {
            editor.undone.push(replace(&mut editor.now, earlier))
        }
        (Edit::Redo, _) if let Some(undone) = editor.undone.pop() => {
            editor.earlier.push(replace(&mut editor.now, undone))
        }
        (_, Some(next)) if next != editor.now => {
            editor.undone.clear();
            editor.earlier.push(replace(&mut editor.now, next));
        }
        _ => {}
    }
    let turn = match edit {
        Edit::Turn(turn) => Some(turn),
        _ => None,
    };
    editor.last_change = (editor.last_change.0 + 1, turn);
    if let Edit::Apply(_) = edit {
        events.write(GameEvent::TakenBack);
    }
}

fn read_editing_keys(current: Res<CurrentPress>, mut commands: Commands) {
    match unbound_key(&current) {
        "Ctrl+Z" => commands.trigger(Edit::Undo),
        "Ctrl+Y" => commands.trigger(Edit::Redo),
        _ => {}
    }
}

/// Another position begins another study. The one that was open is saved, if it had a change.
fn finish(_: On<Finish>, editor: Single<&Editor>, study: Single<&Study>, mut commands: Commands) {
    match editor.position() {
        Ok(position) if position == study.position() => commands.trigger(Navigate::Close(EDITOR)),
        Ok(position) => {
            let game = Game::from_position(position);
            let mut open = OpenStudy::at_start(Record::new(game.clone()));
            if position != Position::new(position.variant()) {
                open.file = StudyFile::due();
            }
            commands.trigger(CheckSpoilers::of(&game, open));
        }
        Err(_) => {}
    }
}

fn show_stones(
    editor: Single<&Editor>,
    (screen, stack): (Res<State<Screen>>, Res<State<ScreenStack>>),
    mut target: ResMut<TargetBoard>,
) {
    if **screen == EDITOR || (**screen == QUESTION && stack.under_top() == EDITOR) {
        let (change, turn) = editor.last_change;
        let snapshot = BoardSnapshot {
            set_up: SetUp {
                stones: editor.now.stones,
                change,
                turn,
            },
            ..BoardSnapshot::of(&Game::from_position(editor.bare_board()), 0)
        };
        target.0 = Some(BoardView {
            snapshot,
            panels: SidePanels::One,
            allows_aids: false,
        });
    }
}
