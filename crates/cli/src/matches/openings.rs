//! Where each pair of games begins.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use fastrand::Rng;
use inarow_coach::{Stop, fairest_openings};
use inarow_engine::{Mechanic, Move, Position, Start, Variant};

use crate::error::{Error, Result, note};
use crate::input::start_lines;
use crate::options::leaves_room_to_swap;

const SIZE_LIMIT: u64 = 64 * 1024 * 1024;
const COUNT_LIMIT: usize = 100_000;
/// How many balanced openings are made for a design.
const GENERATED: usize = 10;

pub(crate) enum Openings {
    Random {
        variant: Variant,
        moves: usize,
        random: Rng,
    },
    /// Taken in order, and then again. Never empty.
    List {
        /// For each opening, the images of it that one is drawn from.
        images: Vec<Vec<Start>>,
        next: usize,
        random: Rng,
    },
}

impl Openings {
    /// `source` is the value of `--openings`.
    pub(crate) fn new(
        source: &Path,
        is_scored: bool,
        variant: Variant,
        swap: bool,
        mut random: Rng,
    ) -> Result<Self> {
        let images = match source.to_str() {
            Some("random") => {
                // Where stones go anywhere, a second random move often decides the game.
                let is_one = swap || variant.mechanic() == Mechanic::Place;
                return Ok(Openings::Random {
                    variant,
                    moves: if is_one { 1 } else { 4 },
                    random,
                });
            }
            Some("none") => vec![vec![Start::new(Position::new(variant))]],
            Some("balanced") => {
                let mut images = inarow_coach::balanced_opening_images(variant);
                if !inarow_coach::has_embedded_list(variant) {
                    note("note: looking for balanced openings, which takes a few seconds");
                    images = fairest_openings(variant, GENERATED, random.u64(..), &Stop::new());
                }
                random.shuffle(&mut images);
                images
            }
            _ => {
                let usage = "--openings takes none, random, balanced or a file";
                let starts = read_openings(source, is_scored, variant, usage)?;
                starts.into_iter().map(|start| vec![start]).collect()
            }
        };
        if images.is_empty() {
            let source = source.display();
            return Err(Error::Data(format!(
                "--openings {source}: that list has no opening of {variant}"
            )));
        }
        if swap && !images.iter().flatten().all(leaves_room_to_swap) {
            note("note: --swap has no effect after an opening of more than one move");
        }
        Ok(Openings::List {
            images,
            next: 0,
            random,
        })
    }

    pub(crate) fn next(&mut self) -> Start {
        match self {
            Openings::Random {
                variant,
                moves,
                random,
            } => {
                let mut start = Start::new(Position::new(*variant));
                for _ in 0..*moves {
                    let position = start.position();
                    let goes_on = |&mv: &Move| !position.after(mv).status().is_over();
                    let legal: Vec<_> = position.legal_moves().filter(goes_on).collect();
                    let Some(mv) = random.choice(legal) else {
                        break;
                    };
                    start.push(mv).expect("it is legal");
                }
                start
            }
            Openings::List {
                images,
                next,
                random,
            } => {
                let start = random.choice(&images[*next]).expect("it has an image");
                *next = (*next + 1) % images.len();
                start.clone()
            }
        }
    }
}

/// The STARTs of a file. `usage` is added to the message if it cannot be opened.
pub(crate) fn read_openings(
    path: &Path,
    is_scored: bool,
    variant: Variant,
    usage: &str,
) -> Result<Vec<Start>> {
    File::open(path)
        .map_err(|cause| io::Error::other(format!("{cause}; {usage}")))
        .and_then(|file| read(file, is_scored, variant))
        .map_err(|cause| Error::Data(format!("{}: {cause}", path.display())))
}

/// Whether the first word is rows of cells, however wrong they are for the game.
fn is_position(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.contains('/') && first.chars().all(|each| "#.xoXO/".contains(each))
}

fn read(file: File, is_scored: bool, variant: Variant) -> io::Result<Vec<Start>> {
    let too_large = || io::Error::other("the file is larger than the limit of 64 MiB");
    if file.metadata()?.len() > SIZE_LIMIT {
        return Err(too_large());
    }
    let mut input = BufReader::new(file).take(SIZE_LIMIT + 1);
    let mut starts = Vec::new();
    for line in start_lines(variant, is_scored, &mut input) {
        let line = line?;
        let text = line.text.trim();
        let cause = match line.start {
            Ok(_) if text.is_empty() => continue,
            // A position may begin with a neutral stone.
            Err(_) if text.starts_with('#') && !is_position(text) => continue,
            Ok(start) if start.position().status().is_over() => "the game is over".to_owned(),
            Ok(_) if starts.len() == COUNT_LIMIT => format!("the limit is {COUNT_LIMIT} openings"),
            Ok(start) => {
                starts.push(start);
                continue;
            }
            Err(cause) => cause,
        };
        return Err(io::Error::other(format!("line {}: {cause}", line.number)));
    }
    // A pipe tells no size.
    if input.limit() == 0 {
        return Err(too_large());
    }
    Ok(starts)
}
