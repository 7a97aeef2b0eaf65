//! Once the stone is placed, a quadrant is turned: by its arrows, by dragging or rolling it, or by the keys.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use inarow_engine::{self as engine, Direction, Move, Turn};

use super::rolling;
use super::turning_marks::{draw_choices, draw_last_turn};
use crate::animation::{self, PoseMoves};
use crate::board::{
    Board, Cell, ChoosingTurn, Grabbed, Hovered, Landing, Quadrant, Selected, geometry, set_mark,
};
use crate::core::FrameSet;
use crate::game::{ActiveGame, BoardPointer, MarkHovered, MoveInput};
use crate::input::Intent;
use crate::settings::Action;

/// In radians. A drag that is let go beyond this makes the turn.
const DRAG_TO_TURN: f32 = 0.45;
/// In cells. A press that is let go within this is a click, and no drag.
const CLICK_SLOP: f32 = 0.15;

#[derive(Component, Clone)]
pub struct Turning;

impl Plugin for Turning {
    fn build(&self, app: &mut App) {
        let systems = (
            choose_by_buttons.in_set(FrameSet::ChooseMove),
            choose_by_pointer
                .after(MarkHovered)
                .in_set(FrameSet::ChooseMove),
            (rolling::roll, rolling::let_go)
                .chain()
                .in_set(FrameSet::ChooseMove),
            select_quadrant.in_set(FrameSet::MarkCursor),
            (animation::turn::pose, animation::turn::rock_marbles).in_set(PoseMoves),
            draw_choices.in_set(FrameSet::DrawMarks),
            draw_last_turn.in_set(FrameSet::DrawMarks),
        );
        app.add_systems(
            Update,
            systems.distributive_run_if(any_with_component::<Turning>),
        );
    }
}

type Quadrants<'w, 's> = Query<'w, 's, (Entity, &'static Quadrant, Option<&'static Selected>)>;

fn select(
    wanted: Option<(engine::Quadrant, Option<Direction>)>,
    quadrants: &Quadrants,
    commands: &mut Commands,
) {
    for (entity, quadrant, selected) in quadrants {
        let own = wanted.filter(|(id, _)| *id == quadrant.id);
        set_mark(
            commands,
            entity,
            selected,
            own.map(|(_, direction)| Selected(direction)),
        );
    }
}

fn choose_by_buttons(
    mut input: MoveInput,
    placed: Single<&ChoosingTurn>,
    quadrants: Quadrants,
    mut commands: Commands,
) {
    let Some(press) = input.press() else {
        return;
    };
    let variant = input.game.game().variant();
    let selected = quadrants
        .iter()
        .find_map(|(_, quadrant, selected)| Some((quadrant.id, selected?.0)));
    let (mut quadrant, mut direction) = selected.unwrap_or((variant.quadrant_of(placed.0), None));
    match (press.intent, direction) {
        (Intent::Action(Action::Choose), Some(direction)) => {
            input.propose(Move::new(placed.0, Some(Turn::new(quadrant, direction))))
        }
        (Intent::Action(Action::Choose), _) if press.is_double => {}
        // With no direction yet, choosing previews one, so that no turn is made unseen.
        (Intent::Action(Action::Choose | Action::Clockwise), _) => {
            direction = Some(Direction::Clockwise)
        }
        (Intent::Action(Action::Anticlockwise), _) => direction = Some(Direction::Anticlockwise),
        (Intent::Action(action), _) => {
            let tiles = geometry::Quadrants::of(variant);
            quadrant = tiles.nearest(tiles.place(quadrant) + action.direction().unwrap_or_default())
        }
        (Intent::Digit(digit @ 1..), _) => {
            quadrant = *variant
                .quadrants()
                .get(usize::from(digit) - 1)
                .unwrap_or(&quadrant)
        }
        _ => return,
    }
    select(Some((quadrant, direction)), &quadrants, &mut commands);
}

fn choose_by_pointer(
    mut input: MoveInput,
    pointer: BoardPointer,
    board: Single<(&Board, &ChoosingTurn)>,
    quadrants: Query<(Entity, &Quadrant, Option<&Grabbed>)>,
    hovered: Option<Single<(&Cell, &Landing), With<Hovered>>>,
    mut commands: Commands,
) {
    let (Some(press), Some(point), (board, placed)) = (input.press(), pointer.position(), *board)
    else {
        return;
    };
    let is_click = press.intent == Intent::Click && !input.is_slip(&press);
    if let Some(turn) = geometry::Quadrants::of(board.0)
        .arrow_at(point)
        .filter(|_| is_click)
    {
        return input.propose(Move::new(placed.0, Some(turn)));
    }
    for (entity, quadrant, grabbed) in &quadrants {
        if is_click && geometry::Quadrants::of(board.0).at(point) == Some(quadrant.id) {
            commands.entity(entity).insert(Grabbed {
                at: point,
                angle: 0.0,
            });
        }
        let Some(grabbed) = grabbed.filter(|_| press.intent == Intent::Release) else {
            continue;
        };
        commands.entity(entity).remove::<Grabbed>();
        // A plain click takes the stone back, or moves it.
        let clicked = hovered
            .as_deref()
            .filter(|_| point.distance(grabbed.at) < CLICK_SLOP);
        match (
            direction_of(dragged_angle(board, quadrant.id, grabbed.at, point)),
            clicked,
        ) {
            (Some(direction), _) => {
                input.propose(Move::new(placed.0, Some(Turn::new(quadrant.id, direction))))
            }
            (_, Some((cell, _))) if cell.0 == placed.0 => input.game.take_back(),
            (_, Some((_, Landing(free @ Some(_))))) => input.place(*free),
            _ => {}
        }
    }
}

/// Selects what the pointer is over or drags, or else the quadrant of a newly placed stone.
fn select_quadrant(
    board: Single<(&Board, Option<Ref<ChoosingTurn>>)>,
    game: Option<Single<&ActiveGame>>,
    pointer: BoardPointer,
    quadrants: Quadrants,
    grabbed: Option<Single<(Entity, &Quadrant, &mut Grabbed)>>,
    mut commands: Commands,
) {
    let (board, placed) = board.into_inner();
    let point = pointer.position().filter(|_| placed.is_some());
    let dragged = grabbed
        .map(Single::into_inner)
        .and_then(|(entity, quadrant, mut grabbed)| {
            let Some(point) = point else {
                commands.entity(entity).remove::<Grabbed>();
                return None;
            };
            grabbed.angle = dragged_angle(board, quadrant.id, grabbed.at, point);
            Some((quadrant.id, direction_of(grabbed.angle)))
        });
    let wanted = match placed {
        None => None,
        Some(_) if pointer.is_in_use() => {
            let arrow = point
                .and_then(|point| geometry::Quadrants::of(board.0).arrow_at(point))
                .or(game.and_then(|game| game.confirming?.turn()));
            let under = point.and_then(|point| geometry::Quadrants::of(board.0).at(point));
            dragged
                .or(arrow.map(|turn| (turn.quadrant, Some(turn.direction))))
                .or(under.map(|quadrant| (quadrant, None)))
        }
        Some(placed) if placed.is_changed() => Some((board.0.quadrant_of(placed.0), None)),
        Some(_) => return,
    };
    select(wanted, &quadrants, &mut commands);
}

fn dragged_angle(board: &Board, quadrant: engine::Quadrant, grabbed_at: Vec2, point: Vec2) -> f32 {
    let centre = geometry::Quadrants::of(board.0).centre(quadrant);
    let (from, to) = (grabbed_at - centre, point - centre);
    // Near the middle a small movement would be a large angle.
    let leverage = from.length().min(to.length()).min(0.6) / 0.6;
    (from.perp_dot(to).atan2(from.dot(to)) * leverage).clamp(-FRAC_PI_2, FRAC_PI_2)
}

pub(super) fn direction_of(angle: f32) -> Option<Direction> {
    let direction = if angle > 0.0 {
        Direction::Clockwise
    } else {
        Direction::Anticlockwise
    };
    (angle.abs() > DRAG_TO_TURN).then_some(direction)
}
