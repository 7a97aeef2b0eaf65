//! The best network that this process has for each design. Every search looks here, so one that is
//! learnt in the background serves at once.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use inarow_engine::Variant;

use super::file::rules_code;
use super::network::Network;
use crate::Budget;

/// The Workshop makes a design with each edit, so only the latest are remembered.
const MOST_DESIGNS: usize = 32;

macro_rules! shipped {
    ($($id:literal),* $(,)?) => {
        &[$(($id, include_bytes!(concat!("../../data/", $id, ".learnt")))),*]
    };
}

const SHIPPED: &[(&str, &[u8])] = shipped![
    "heptagole",
    "octagole",
    "elude",
    "falling-ell",
    "four-8x7",
    "four-9x6",
    "avoid-four",
    "avoid-three",
    "connect-six",
    "double-dodge"
];

type Known = VecDeque<(Variant, Option<Arc<Network>>)>;
type Source = Box<dyn Fn(Variant) -> Option<Network> + Send + Sync>;

static KNOWN: Mutex<Known> = Mutex::new(VecDeque::new());
static SOURCE: OnceLock<Source> = OnceLock::new();

/// Has `source` asked for each design's stored network, when that is first needed.
/// Only a process's first call counts.
pub fn set_source(source: impl Fn(Variant) -> Option<Network> + Send + Sync + 'static) {
    SOURCE.get_or_init(|| Box::new(source));
}

/// Of the shipped, the stored and the offered, the one that has learnt most.
pub fn learnt(variant: Variant) -> Option<Arc<Network>> {
    if let Some((_, network)) = known().iter().find(|(known, _)| *known == variant) {
        return network.clone();
    }
    let stored = SOURCE.get().and_then(|source| source(variant));
    let shipped = shipped_file(variant).and_then(|file| Network::from_bytes(variant, file).ok());
    let best = (shipped.into_iter().chain(stored)).max_by_key(|it| it.positions);
    remember(variant, best.map(Arc::new))
}

/// The [`learnt`] network if it is ready, unless `budget` has a depth, which its search cannot keep to.
pub fn guiding(variant: Variant, budget: &Budget) -> Option<Arc<Network>> {
    let network = budget.limits().depth.is_none().then(|| learnt(variant))?;
    network.filter(|network| network.is_ready())
}

/// Makes `network` the one in use, unless that has learnt more.
pub fn offer(network: Network) {
    learnt(network.variant);
    remember(network.variant, Some(Arc::new(network)));
}

/// A name for the design's file, which is the same whatever the design is called.
pub fn file_name(variant: Variant) -> String {
    format!(
        "{:08x}.learnt",
        crc32fast::hash(rules_code(variant).as_bytes())
    )
}

fn remember(variant: Variant, network: Option<Arc<Network>>) -> Option<Arc<Network>> {
    let mut known = known();
    let index = known.iter().position(|(known, _)| *known == variant);
    let earlier = index.and_then(|index| known.remove(index)?.1);
    let best = (earlier.into_iter().chain(network)).max_by_key(|it| it.positions);
    known.push_front((variant, best.clone()));
    known.truncate(MOST_DESIGNS);
    best
}

fn known() -> MutexGuard<'static, Known> {
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a network for these rules comes with the program.
pub fn is_shipped(variant: Variant) -> bool {
    shipped_file(variant).is_some()
}

fn shipped_file(variant: Variant) -> Option<&'static [u8]> {
    let code = rules_code(variant);
    let has_rules = |id: &str| id.parse().is_ok_and(|game| rules_code(game) == code);
    SHIPPED
        .iter()
        .find(|(id, _)| has_rules(id))
        .map(|&(_, file)| file)
}
