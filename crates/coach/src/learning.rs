//! Learning a design, and the folder that keeps what has been learnt.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use inarow_engine::Variant;
use inarow_search::learning::{self, Learner, Network, NetworkError};
use inarow_search::{Budget, Limits, Stop};
use inarow_solvers::five;
use inarow_support::{FileError, create_folder, printable, read_bytes, replace_bytes};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(200);
const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(5);

/// The built-in games, and five in a row on any large board, have engines that are stronger.
pub fn is_learnable(variant: Variant) -> bool {
    variant.restates().is_none() && !five::serves(variant)
}

/// Goes on from the best network that this process has for `variant`.
pub(crate) fn learner(variant: Variant) -> Learner {
    const SEED: u64 = 1;
    match learning::learnt(variant) {
        Some(network) => Learner::resume(Network::clone(&network), SEED),
        None => Learner::new(variant, SEED),
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LearningError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: {cause}", printable(&path.to_string_lossy()))]
    Unusable { path: PathBuf, cause: NetworkError },
}

/// How much is known of a design.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Learnt {
    /// Of self-play.
    pub positions: u64,
    /// About how long a fast processor takes over those.
    pub effort: Duration,
    /// Whether the searches use it yet.
    pub is_ready: bool,
}

impl Learnt {
    fn of(network: &Network) -> Self {
        Self {
            positions: network.positions,
            effort: network.effort(),
            is_ready: network.is_ready(),
        }
    }
}

/// It holds a file for each design, by its rules alone.
#[derive(Clone, Debug)]
pub struct LearntFolder(PathBuf);

impl LearntFolder {
    pub fn under(data_folder: &Path) -> Self {
        Self(data_folder.join("learnt"))
    }

    pub fn path_of(&self, variant: Variant) -> PathBuf {
        self.0.join(learning::file_name(variant))
    }

    /// Has every search of this process use its files. One that cannot be read counts as none.
    pub fn serve(self) {
        learning::set_source(move |variant| self.read(variant).ok()?);
    }

    /// Learns `variant` for `time`, or until `stop` is set or `report` says no. It goes on from the
    /// best network so far, offers each better one to the searches, and saves every few seconds.
    pub fn learn(
        &self,
        variant: Variant,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Learnt) -> bool,
    ) -> Result<Learnt, LearningError> {
        let budget = Budget::new(Limits::time(time), stop);
        let stored = self.read(variant)?;
        let mut saved = (Instant::now(), stored.as_ref().map_or(0, |it| it.positions));
        stored.into_iter().for_each(learning::offer);
        let mut learner = learner(variant);
        let first = learner.network().positions;
        while report(Learnt::of(learner.network())) && !budget.is_spent() {
            let slice = TIME_BETWEEN_REPORTS.min(time.saturating_sub(budget.elapsed()));
            learner.learn(&Budget::new(Limits::time(slice), stop));
            learning::offer(learner.network().clone());
            // The first comes at once, so that a folder which cannot be written wastes no work.
            if saved.1 == 0 || saved.0.elapsed() >= TIME_BETWEEN_SAVES {
                self.save(learner.network())?;
                saved = (Instant::now(), learner.network().positions);
            }
        }
        // The Workshop's verdict may have learnt it all, without saving it.
        let is_shipped = learning::is_shipped(variant) && learner.network().positions == first;
        if learner.network().positions > saved.1 && !is_shipped {
            self.save(learner.network())?;
        }
        Ok(Learnt::of(learner.network()))
    }

    /// A damaged file counts as none, since nothing in it can be used, and it can be learnt again.
    fn read(&self, variant: Variant) -> Result<Option<Network>, LearningError> {
        let path = self.path_of(variant);
        let bytes = match read_bytes(&path, Network::MAX_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes?,
        };
        match Network::from_bytes(variant, &bytes) {
            Ok(network) => Ok(Some(network)),
            Err(NetworkError::Damaged) => Ok(None),
            Err(cause) => Err(LearningError::Unusable { path, cause }),
        }
    }

    /// Unless another program has meanwhile saved one that has learnt more.
    fn save(&self, network: &Network) -> Result<(), LearningError> {
        let stored = self.read(network.variant())?;
        if stored.is_none_or(|stored| stored.positions < network.positions) {
            create_folder(&self.0)?;
            replace_bytes(&self.path_of(network.variant()), &network.to_bytes())?;
        }
        Ok(())
    }
}
