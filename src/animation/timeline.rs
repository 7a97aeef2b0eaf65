//! Plays the board's beats in order, and cues their sounds.

use bevy::prelude::*;
use inarow_engine::{Mechanic, Variant};

use super::drop;
use crate::audio::SoundCue;
use crate::board::mirror::{self};
use crate::board::{Beat, Scene, Shown, Wanted};
use crate::pacing::Pacing;
use crate::settings::Settings;

/// So that the first frame after a rest, or a slow one, skips no animation.
const LONGEST_STEP: f32 = 0.05;

#[derive(Resource, Default)]
pub struct Timeline {
    playing: Option<Playing>,
    /// This frame's share of time, in seconds at normal speed. Endless under reduced motion.
    pub(super) step: f32,
}

#[derive(Clone, Copy)]
struct Playing {
    beat: Beat,
    variant: Variant,
    /// From 0 to 1.
    progress: f32,
}

impl Timeline {
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Whether stones or quadrants are on their way, as opposed to a win being lit.
    pub fn is_moving(&self) -> bool {
        self.playing
            .is_some_and(|playing| !matches!(playing.beat, Beat::End(_)))
    }

    pub fn is_turning(&self) -> bool {
        matches!(self.now(), Some((Beat::Turn(_), _)))
    }

    pub(super) fn now(&self) -> Option<(Beat, f32)> {
        self.playing.map(|playing| (playing.beat, playing.progress))
    }
}

impl Playing {
    fn seconds(&self) -> f32 {
        match (self.beat, self.variant.mechanic()) {
            (Beat::Place(cell), Mechanic::Drop) => drop::seconds(self.variant, cell),
            (Beat::Jump, Mechanic::Drop) => 0.45,
            (Beat::Jump, _) => 0.25,
            (Beat::Place(_), _) => 0.16,
            (Beat::TakeBack(_), _) => 0.12,
            (Beat::Turn(_), _) => 0.45,
            (Beat::End(_), _) => 0.9,
        }
    }

    /// Each sound, and how far through the beat it comes.
    fn cues(&self) -> Vec<(f32, SoundCue)> {
        match (self.beat, self.variant.mechanic()) {
            (Beat::Place(cell), Mechanic::Drop) => {
                vec![(drop::impact(self.variant, cell), SoundCue::Drop)]
            }
            (Beat::Place(_), _) => vec![(0.0, SoundCue::Place)],
            (Beat::TakeBack(_), _) => vec![(0.0, SoundCue::Tick)],
            (Beat::Turn(_), _) => vec![(0.0, SoundCue::Slide), (0.93, SoundCue::Settle)],
            (Beat::Jump, _) => Vec::new(),
            (Beat::End(cue), _) => vec![(0.0, cue)],
        }
    }
}

pub(super) fn follow_script(world: &mut World) {
    let wanted = world.resource::<Wanted>().0.clone();
    let mut shown = world.resource_mut::<Shown>().0.take();
    let mut playing = world.resource::<Timeline>().playing;
    let variant = |scene: &Option<Scene>| scene.as_ref().map(|scene| scene.initial.variant());
    if variant(&shown) != variant(&wanted) {
        mirror::rebuild(world, variant(&wanted));
        (shown, playing) = (wanted.clone(), None);
        if let Some(scene) = &shown {
            mirror::match_stones(world, scene);
            mirror::tidy(world);
        }
    }

    let settings = world.resource::<Settings>();
    let instant = settings.reduced_motion;
    let speed = if instant {
        f32::INFINITY
    } else {
        settings.animation_speed as f32 / 100.0
    };
    let frame = world
        .resource::<Time<Real>>()
        .delta_secs()
        .clamp(1e-3, LONGEST_STEP);
    if let (Some(shown), Some(wanted)) = (&mut shown, &wanted) {
        // A board that has fallen behind catches up, and a win's lighting waits for nobody.
        let hurry = match playing {
            Some(Playing {
                beat: Beat::End(_), ..
            }) if shown != wanted => f32::INFINITY,
            _ => 1.0 + 0.6 * shown.distance(wanted).saturating_sub(2) as f32,
        };
        let mut step = frame * speed * hurry;
        loop {
            let is_new = playing.is_none();
            let Some(current) = playing.or_else(|| begin(world, shown, wanted)) else {
                break;
            };
            // A beat shows some movement on its very first frame.
            step = if is_new {
                frame.min(1.0 / 60.0) * speed
            } else {
                step
            };
            playing = play_on(world, current, step);
            if playing.is_some() {
                world.resource_mut::<Pacing>().keep_drawing();
                break;
            }
        }
    }
    world.resource_mut::<Shown>().0 = shown;
    world.insert_resource(Timeline {
        playing,
        step: frame * speed,
    });
}

fn begin(world: &mut World, shown: &mut Scene, wanted: &Scene) -> Option<Playing> {
    let beat = shown.advance(wanted)?;
    if let Beat::Turn(turn) = beat {
        mirror::turn(world, turn);
    }
    mirror::match_stones(world, shown);
    Some(Playing {
        beat,
        variant: shown.initial.variant(),
        progress: 0.0,
    })
}

/// Moves a beat on by `step` seconds. `None` once it is over.
fn play_on(world: &mut World, playing: Playing, step: f32) -> Option<Playing> {
    let progress = playing.progress + step / playing.seconds();
    let passed = playing
        .cues()
        .into_iter()
        .rfind(|(at, _)| (playing.progress..progress).contains(at));
    if let Some((_, cue)) = passed {
        world.write_message(cue);
    }
    if progress >= 1.0 {
        mirror::tidy(world);
    }
    (progress < 1.0).then_some(Playing {
        progress,
        ..playing
    })
}
