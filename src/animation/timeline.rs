//! Plays the board's steps in order, and announces each as it happens on screen.

use bevy::prelude::*;
use inarow_engine::Cell;

use super::{turn, win};
use crate::board::{
    AnimationStep, Backdrop, BoardSnapshot, BoardStyle, ShownBoard, TargetBoard, geometry, mirror,
};
use crate::core::{Ending, GameEvent, Pacing, SoundPosition};
use crate::input::CurrentPress;
use crate::settings::Settings;

/// In seconds, so that the first frame after a rest, or a slow one, skips no animation.
const LONGEST_FRAME: f32 = 0.05;

#[derive(Resource, Default)]
pub struct Timeline {
    playing: Option<Playing>,
    /// This frame's share of time, at normal speed. Infinite under reduced motion.
    pub(super) frame_seconds: f32,
}

/// On the board: the timing of the steps that differ by mechanic.
#[derive(Component, Clone, Copy)]
pub struct StepTiming {
    pub place: fn(&BoardStyle, Cell) -> Timing,
    pub jump_seconds: f32,
}

#[derive(Clone)]
pub struct Timing {
    pub seconds: f32,
    /// Each event, and how far through the step it comes.
    pub events: Vec<(f32, GameEvent)>,
}

#[derive(Clone)]
struct Playing {
    step: AnimationStep,
    timing: Timing,
    /// From 0 to 1.
    progress: f32,
}

impl Timeline {
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Whether stones or quadrants are on their way, as opposed to a win being lit.
    pub fn is_moving(&self) -> bool {
        !matches!(self.now(), None | Some((AnimationStep::End(_), _)))
    }

    pub fn is_turning(&self) -> bool {
        matches!(self.now(), Some((AnimationStep::Turn(_), _)))
    }

    /// The end of the game that is playing out, and for how many seconds it has.
    pub(super) fn ending(&self) -> Option<(Ending, f32)> {
        match self.now()? {
            (AnimationStep::End(ending), t) => Some((ending, t * win::seconds(ending))),
            _ => None,
        }
    }

    pub(super) fn now(&self) -> Option<(AnimationStep, f32)> {
        self.playing
            .as_ref()
            .map(|playing| (playing.step, playing.progress))
    }
}

impl StepTiming {
    fn of(self, step: AnimationStep, style: &BoardStyle, is_deciding: bool) -> Timing {
        let (seconds, events) = match step {
            AnimationStep::Place(cell) => return (self.place)(style, cell),
            AnimationStep::Jump => (self.jump_seconds, Vec::new()),
            AnimationStep::TakeBack(_) => (0.18, vec![(0.0, GameEvent::TakenBack)]),
            AnimationStep::Turn(_) => return turn::timing(is_deciding),
            AnimationStep::End(ending) => {
                (win::seconds(ending), vec![(0.0, GameEvent::Ended(ending))])
            }
        };
        Timing { seconds, events }
    }
}

pub(super) fn approach_target(world: &mut World) {
    let target = world.resource::<TargetBoard>().snapshot().cloned();
    let mut shown = world.resource_mut::<ShownBoard>().snapshot.take();
    let was_moving = world.resource::<Timeline>().is_moving();
    let mut playing = world.resource_mut::<Timeline>().playing.take();
    let variant = |snapshot: &Option<BoardSnapshot>| {
        snapshot.as_ref().map(|snapshot| snapshot.initial.variant())
    };
    let is_backdrop = world.resource::<TargetBoard>().is_backdrop();
    if variant(&shown) != variant(&target) || is_backdrop != has_backdrop(world) {
        mirror::rebuild(world, target.as_ref(), is_backdrop);
        (shown, playing) = (target.clone(), None);
    }

    let settings = world.resource::<Settings>();
    let speed = if settings.reduced_motion {
        f32::INFINITY
    } else {
        settings.animation_speed as f32 / 100.0
    };
    let frame = world
        .resource::<Time<Real>>()
        .delta_secs()
        .clamp(1e-3, LONGEST_FRAME);
    let press = world.resource::<CurrentPress>().0.as_ref();
    let is_skipping = press.is_some_and(|press| !press.intent.ends_click() && !press.is_double);
    let mut is_same_step = false;
    if let (Some(shown), Some(target)) = (&mut shown, &target) {
        // A board that has fallen behind catches up, and a celebration holds nothing up.
        let hurry = match playing.as_ref().map(|playing| playing.step) {
            Some(AnimationStep::End(_)) if shown != target || is_skipping => f32::INFINITY,
            _ => 1.0 + 0.6 * shown.distance(target).saturating_sub(2) as f32,
        };
        playing = playing.and_then(|playing| play_on(world, playing, frame * speed * hurry));
        is_same_step = playing.is_some();
        while playing.is_none()
            && let Some(next) = begin(world, shown, target)
        {
            // A step shows some movement on its very first frame.
            playing = play_on(world, next, frame.min(1.0 / 60.0) * speed);
        }
    }
    if was_moving && is_same_step {
        world.resource_mut::<Pacing>().keep_moving();
    } else if was_moving || playing.is_some() {
        // The systems that wait for a move's end have run by now, and need the next frame.
        world.resource_mut::<Pacing>().keep_drawing();
    }
    let timeline = Timeline {
        playing,
        frame_seconds: frame * speed,
    };
    let is_lighting = timeline
        .ending()
        .is_some_and(|(ending, now)| ending != Ending::Reviewed && now < win::LIGHTING_SECONDS)
        && shown
            .as_ref()
            .is_some_and(|shown| !shown.position().shape_cells().is_empty());
    world.insert_resource(ShownBoard {
        snapshot: shown,
        is_lighting,
    });
    world.insert_resource(timeline);
}

fn has_backdrop(world: &mut World) -> bool {
    world.query::<&Backdrop>().iter(world).next().is_some()
}

fn begin(world: &mut World, shown: &mut BoardSnapshot, target: &BoardSnapshot) -> Option<Playing> {
    let step = shown.advance(target)?;
    if let AnimationStep::Turn(turn) = step {
        mirror::turn(world, shown.initial.variant(), turn);
    }
    mirror::match_stones(world, shown);
    let (&timing, &style) = world
        .query::<(&StepTiming, &BoardStyle)>()
        .single(world)
        .expect("a game's plugin gives the board its timing and its style");
    let across = match step {
        AnimationStep::Place(cell) | AnimationStep::TakeBack(cell) => {
            geometry::cell_centre(style.variant, cell).x
        }
        AnimationStep::Turn(turn) => geometry::plate_centre(style.variant, Some(turn.quadrant)).x,
        AnimationStep::Jump | AnimationStep::End(_) => 0.0,
    };
    world.insert_resource(SoundPosition(
        2.0 * across / geometry::size(style.variant).x,
    ));
    let is_deciding = shown.steps == target.steps
        && target
            .ending
            .is_some_and(|ending| ending != Ending::Reviewed)
        && !shown.position().shape_cells().is_empty();
    Some(Playing {
        step,
        timing: timing.of(step, &style, is_deciding),
        progress: 0.0,
    })
}

/// Moves a step on by `seconds`. `None` once it is over.
fn play_on(world: &mut World, playing: Playing, seconds: f32) -> Option<Playing> {
    let progress = playing.progress + seconds / playing.timing.seconds;
    let mut events = playing.timing.events.iter();
    if let Some(&(_, event)) = events.rfind(|(at, _)| (playing.progress..progress).contains(at))
        && !has_backdrop(world)
    {
        world.write_message(event);
    }
    if progress >= 1.0 {
        mirror::finish_step(world);
    }
    (progress < 1.0).then_some(Playing {
        progress,
        ..playing
    })
}
