//! The labels by which Bevy's UI places its pass. Only `Core2d` is ever run.

use bevy_ecs::schedule::{ScheduleLabel, SystemSet};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Core2d;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Core3d;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Core2dSystems {
    PostProcess,
}

pub type Core3dSystems = Core2dSystems;
