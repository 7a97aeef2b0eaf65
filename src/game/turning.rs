//! Choosing a quadrant and its direction, once the stone is placed.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use inarow_engine::{Direction, Move, Quadrant, Turn};

use super::hand::Hand;
use crate::board::geometry;
use crate::input::{Action, Intent};

/// A drag that is let go beyond this angle makes the turn.
const DRAG_TO_TURN: f32 = 0.45;

pub fn choose(mut hand: Hand) {
    let Some(press) = hand.press().filter(|_| hand.cursor.turning) else {
        return;
    };
    let quadrant = hand
        .cursor
        .quadrant
        .or(hand.table.pending.map(Quadrant::of));
    match (press.intent, quadrant) {
        (Intent::Click, _) if !press.is_double || hand.table.confirming.is_some() => {
            click(&mut hand)
        }
        (Intent::Release, _) => release(&mut hand),
        (Intent::Action(action), Some(quadrant)) => {
            hand.cursor.quadrant = Some(quadrant);
            match (action, action.direction(), hand.cursor.direction) {
                (Action::Choose, _, Some(direction)) => {
                    turn(&mut hand, Turn::new(quadrant, direction))
                }
                (Action::Choose, ..) if press.is_double => {}
                // With no direction yet, choosing previews one, so that no turn is made unseen.
                (Action::Choose | Action::Clockwise, ..) => {
                    hand.cursor.direction = Some(Direction::Clockwise)
                }
                (Action::Anticlockwise, ..) => {
                    hand.cursor.direction = Some(Direction::Anticlockwise)
                }
                (_, Some(way), _) => {
                    let towards = geometry::outward(quadrant) + 2.0 * way.as_vec2();
                    hand.cursor.quadrant = Some(geometry::quadrant_towards(towards));
                }
                _ => {}
            }
        }
        _ => {}
    }
}

fn turn(hand: &mut Hand, turn: Turn) {
    if let Some(cell) = hand.table.pending {
        hand.propose(Move::new(cell, Some(turn)));
    }
}

fn is_on_board(hand: &Hand, point: Vec2) -> bool {
    point
        .abs()
        .cmple(geometry::size(hand.table.game().variant()) / 2.0)
        .all()
}

fn click(hand: &mut Hand) {
    let Some(point) = hand.pointed() else {
        return;
    };
    match geometry::arrow_at(point) {
        Some(chosen) => turn(hand, chosen),
        None => hand.cursor.grip = is_on_board(hand, point).then_some(point),
    }
}

/// The quadrant that the mouse has hold of, and how far round it has been dragged.
fn drag(hand: &Hand) -> Option<(Quadrant, f32)> {
    let (grip, point) = (hand.cursor.grip?, hand.pointed()?);
    let quadrant = geometry::quadrant_towards(grip);
    let centre = geometry::quadrant_centre(quadrant);
    let (from, to) = (grip - centre, point - centre);
    // Near the middle a small movement would be a large angle.
    let leverage = from.length().min(to.length()).min(0.6) / 0.6;
    let angle = from.perp_dot(to).atan2(from.dot(to));
    Some((quadrant, (angle * leverage).clamp(-FRAC_PI_2, FRAC_PI_2)))
}

fn direction_of(angle: f32) -> Option<Direction> {
    let direction = if angle > 0.0 {
        Direction::Clockwise
    } else {
        Direction::Anticlockwise
    };
    (angle.abs() > DRAG_TO_TURN).then_some(direction)
}

/// Ends a drag. A plain click takes the stone back, or moves it.
fn release(hand: &mut Hand) {
    let dragged = drag(hand);
    let (Some(grip), Some((quadrant, angle))) = (hand.cursor.grip.take(), dragged) else {
        return;
    };
    if let Some(direction) = direction_of(angle) {
        return turn(hand, Turn::new(quadrant, direction));
    }
    let is_click = hand
        .pointed()
        .is_some_and(|point| point.distance(grip) < 0.15);
    let position = hand.table.game().position();
    match geometry::cell_at(position.variant(), grip).filter(|_| is_click) {
        Some(cell) if Some(cell) == hand.table.pending => hand.table.take_back(),
        Some(cell) if position.playable_cells().contains(cell) => hand.place(Some(cell)),
        _ => {}
    }
}

/// Previews what the mouse is over, or drags.
pub fn point(mut hand: Hand) {
    if !hand.cursor.turning || !hand.uses_mouse() {
        (hand.cursor.grip, hand.cursor.dragged) = (None, None);
        return;
    }
    let dragged = drag(&hand);
    let point = hand.pointed();
    let hovered = point
        .and_then(geometry::arrow_at)
        .or(hand.table.confirming.and_then(Move::turn));
    let (quadrant, direction) = match (dragged, hovered) {
        (Some((quadrant, angle)), _) => (Some(quadrant), direction_of(angle)),
        (_, Some(turn)) => (Some(turn.quadrant), Some(turn.direction)),
        _ => (
            point
                .filter(|&point| is_on_board(&hand, point))
                .map(geometry::quadrant_towards),
            None,
        ),
    };
    (hand.cursor.quadrant, hand.cursor.direction) = (quadrant, direction);
    hand.cursor.dragged = dragged.map(|(_, angle)| angle);
}
