//! The ways to play. Each owns its screens, its data and its actions, and none knows another.

pub mod career;
pub mod lesson;
pub mod local;
pub mod online;
pub mod puzzle;
pub mod review;
pub mod workshop;
