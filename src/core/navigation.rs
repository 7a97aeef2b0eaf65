//! Screens as Bevy states. They form a stack over the title screen, and the top one is on show.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;

use super::{FrameSet, Pacing};

pub fn plugin(app: &mut App) {
    let is_pending = |next: Res<NextState<ScreenStack>>| !matches!(*next, NextState::Unchanged);
    app.init_state::<ScreenStack>()
        .add_computed_state::<Screen>()
        .add_observer(navigate)
        .add_systems(
            Update,
            transition_now.run_if(is_pending).in_set(FrameSet::Navigate),
        );
}

/// The screen on show. Each feature declares its own as a constant, so no list of them exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

impl Screen {
    pub const TITLE: Screen = Screen("title");
}

impl ComputedStates for Screen {
    type SourceStates = ScreenStack;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(stack: ScreenStack) -> Option<Screen> {
        Some(stack.0.last().copied().unwrap_or(Screen::TITLE))
    }
}

/// The open screens above the title, each at most once.
#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScreenStack(Vec<Screen>);

impl ScreenStack {
    pub fn contains(&self, screen: Screen) -> bool {
        screen == Screen::TITLE || self.0.contains(&screen)
    }

    pub fn under_top(&self) -> Screen {
        self.0.iter().copied().nth_back(1).unwrap_or(Screen::TITLE)
    }

    fn close(&mut self, screen: Screen) {
        if let Some(depth) = self.0.iter().position(|&open| open == screen) {
            self.0.truncate(depth);
        }
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Navigate {
    /// Puts a screen on top. If it is open already, those above it close.
    Open(Screen),
    /// Closes a screen if it is open, with those above it.
    Close(Screen),
    Back,
    ToTitle,
}

#[derive(Event, Clone)]
pub struct Quit;

fn navigate(
    request: On<Navigate>,
    current: Res<State<ScreenStack>>,
    mut next: ResMut<NextState<ScreenStack>>,
) {
    let mut stack = match &*next {
        NextState::Pending(stack) => stack.clone(),
        _ => current.get().clone(),
    };
    match *request {
        Navigate::Open(screen) => {
            stack.close(screen);
            stack.0.push(screen);
        }
        Navigate::Close(screen) => stack.close(screen),
        Navigate::Back => _ = stack.0.pop(),
        Navigate::ToTitle => stack.0.clear(),
    }
    next.set(stack);
}

/// Left to Bevy, a change made during `Update` would show a frame late.
fn transition_now(world: &mut World) {
    world.run_schedule(StateTransition);
    // The new screen's earlier systems have yet to run.
    world.resource_mut::<Pacing>().keep_drawing();
}

/// On the entity that holds a screen's data.
#[derive(Component)]
struct DataOf(Screen);

pub trait OpenScreen {
    /// Opens `screen` with an entity that holds `data`, in place of any that it had. The entity
    /// lasts while other screens lie on top, and goes when the screen closes.
    fn open_screen(&mut self, screen: Screen, data: impl Bundle);
}

impl OpenScreen for Commands<'_, '_> {
    fn open_screen(&mut self, screen: Screen, data: impl Bundle) {
        self.queue(move |world: &mut World| {
            let mut owners = world.query_filtered::<(Entity, &DataOf), Allow<Disabled>>();
            if let Some((old, _)) = owners.iter(world).find(|(_, owner)| owner.0 == screen) {
                world.despawn(old);
            }
            let has_closed = move |change: &StateTransitionEvent<ScreenStack>| {
                change
                    .entered
                    .as_ref()
                    .is_some_and(|stack| !stack.contains(screen))
            };
            world.spawn((data, DataOf(screen), DespawnWhen::new(has_closed)));
            world.trigger(Navigate::Open(screen));
        });
    }
}
