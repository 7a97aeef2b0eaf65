//! The ratings that matches gave the rivals and the plain strengths.

use std::ops::RangeInclusive;

use inarow_engine::Variant;
use inarow_solvers::data_lines;

use super::Rival;
use crate::{Level, Personality};

/// The rows of `variant` in a file of tab-separated fields, without their first field.
pub(super) fn rows_of(file: &str, variant: Variant) -> impl Iterator<Item = &str> {
    data_lines(file).filter_map(move |line| line.strip_prefix(variant.id())?.strip_prefix('\t'))
}

/// Players, each a strength or a rival's id, with their ratings.
fn ratings(file: &str, variant: Variant) -> impl Iterator<Item = (&str, u16)> {
    rows_of(file, variant).filter_map(|row| {
        let (player, rating) = row.split_once('\t')?;
        Some((player, rating.parse().ok()?))
    })
}

pub(super) fn rival_rating(variant: Variant, rival: Rival) -> Option<u16> {
    ratings(include_str!("../../data/career/rivals.tsv"), variant)
        .find_map(|(player, rating)| (player == rival.id()).then_some(rating))
}

/// Strengths with their ratings, from 0 to 8. A game with none borrows Connect Four's.
fn scale(variant: Variant) -> Vec<(f32, u16)> {
    let file = include_str!("../../data/career/strengths.tsv");
    let measured = rows_of(file, variant).next().map(|_| variant);
    ratings(file, measured.unwrap_or(Variant::CONNECT_FOUR))
        .filter_map(|(player, rating)| Some((player.parse().ok()?, rating)))
        .collect()
}

pub fn level_rating(variant: Variant, level: Level) -> u16 {
    let mut scale = scale(variant).into_iter();
    let measured = scale.find(|&(strength, _)| strength == f32::from(level.get()));
    measured.expect("every level is measured").1
}

/// The ratings at which [`Personality::rated`] can play.
pub fn rating_range(variant: Variant) -> RangeInclusive<u16> {
    let scale = scale(variant);
    scale[0].1..=scale[scale.len() - 1].1
}

/// The rating at which the adaptive opponent plays someone of this rating.
pub fn adaptive_rating(variant: Variant, rating: f64) -> u16 {
    let range = rating_range(variant);
    (rating.round() as u16).clamp(*range.start(), *range.end())
}

impl Personality {
    /// A player with no style, of this rating or the nearest in [`rating_range`].
    pub fn rated(variant: Variant, rating: u16) -> Self {
        let scale = scale(variant);
        let strength = match scale.iter().position(|&(_, measured)| measured > rating) {
            None => Level::MAX.get().into(),
            Some(0) => 0.0,
            Some(above) => {
                let ((weak, low), (strong, high)) = (scale[above - 1], scale[above]);
                weak + (strong - weak) * f32::from(rating - low) / f32::from(high - low)
            }
        };
        Self {
            strength,
            style: None,
        }
    }
}
