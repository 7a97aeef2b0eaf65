//! Trains the network by self-play, in rounds. A folder keeps the samples and the weights.

mod fit;
mod sample;
mod self_play;

use std::fs::{self, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use fastrand::Rng;

use super::evaluator::Weights;
use super::lines::Lines;
use super::network::Network;
use super::table::Table;
use fit::Fitter;
pub use fit::Losses;
use sample::Sample;
use self_play::SelfPlay;

const NETWORK_FILE: &str = "five-network.bin";
const SAMPLES_FILE: &str = "samples.bin";

pub struct Trainer {
    folder: PathBuf,
    network: Network,
    samples: Vec<Sample>,
    samples_file: fs::File,
    fitter: Fitter,
    rng: Rng,
}

impl Trainer {
    /// Goes on from what `folder` holds, if anything.
    pub fn open(folder: &Path, mut rng: Rng) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut samples_file = (OpenOptions::new().read(true).append(true).create(true))
            .open(folder.join(SAMPLES_FILE))?;
        let mut bytes = Vec::new();
        samples_file.read_to_end(&mut bytes)?;
        let (samples, whole) = Sample::read_all(&bytes);
        samples_file.set_len(whole as u64)?;
        let network = match fs::read(folder.join(NETWORK_FILE)) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => fit::unlearnt(&mut rng),
            file => Network::from_bytes(&file?)
                .ok_or_else(|| io::Error::other(format!("{NETWORK_FILE} has the wrong size")))?,
        };
        Ok(Self {
            folder: folder.to_owned(),
            network,
            samples,
            samples_file,
            fitter: Fitter::new(),
            rng,
        })
    }

    pub fn samples(&self) -> usize {
        self.samples.len()
    }

    /// Plays until it has `count` more samples, with `nodes` for each move.
    pub fn play(&mut self, count: usize, nodes: u64) -> io::Result<()> {
        let first = self.samples.len();
        let mut players = SelfPlay {
            weights: &[false, true]
                .map(|is_exact| Weights::new(&self.network, Lines::of(is_exact))),
            table: &mut Table::new(8)?,
            nodes,
            rng: &mut self.rng,
        };
        while self.samples.len() < first + count {
            players.play(&mut self.samples);
        }
        let mut bytes = Vec::new();
        self.samples[first..]
            .iter()
            .for_each(|sample| sample.write(&mut bytes));
        self.samples_file.write_all(&bytes)
    }

    /// Fits the network to `draws` of the `latest` samples, from a learning `rate` down, and saves it.
    pub fn fit(&mut self, latest: usize, draws: usize, rate: f32) -> io::Result<Losses> {
        let samples = &self.samples[self.samples.len().saturating_sub(latest)..];
        let losses = self
            .fitter
            .fit(&mut self.network, samples, draws, rate, &mut self.rng);
        let unfinished = self.folder.join("network.part");
        fs::write(&unfinished, self.network.to_bytes())?;
        fs::rename(&unfinished, self.folder.join(NETWORK_FILE))?;
        Ok(losses)
    }
}
