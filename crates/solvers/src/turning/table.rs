//! The transposition table, which threads share.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::fence;

use inarow_search::memory::TableMemory;

use super::rotations::ProvedRotations;
use super::vector::Vector;

/// Words in a cache line.
const LINE: usize = 8;
/// A bucket's first line holds a key for each entry, and then the header.
const WAYS: usize = 7;
/// In a header, each entry has four bits of replacement priority above these bits of version.
const VERSION_BITS: usize = 36;
const VERSION: u64 = (1 << VERSION_BITS) - 1;

/// Keys are not hashed, so a hit is never another position's. A miss reads one cache line, a hit
/// two.
///
/// A bucket is a sequence lock: its version is odd while a thread writes to it.
pub(super) struct TranspositionTable {
    words: TableMemory,
    buckets: usize,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> io::Result<Self> {
        let buckets = megabytes.saturating_mul(1 << 20) / (8 * LINE * (WAYS + 1));
        let buckets = buckets.max(1);
        let words = TableMemory::zeroed(buckets * LINE * (WAYS + 1))?;
        Ok(Self { words, buckets })
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        let hash = (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.buckets as u128) >> 64) as usize
    }

    #[inline(always)]
    fn line(&self, index: usize) -> &[AtomicU64; LINE] {
        &self.words.as_chunks().0[index]
    }

    #[inline(always)]
    fn entry(&self, bucket: usize, way: usize) -> &[AtomicU64; LINE] {
        self.line(self.buckets + bucket * WAYS + way)
    }

    pub fn clear(&mut self) {
        for word in &self.words[..self.buckets * LINE] {
            word.store(0, Relaxed);
        }
    }

    /// What is stored for `key`, which is never 0.
    #[inline(always)]
    pub fn get<V: Vector>(&self, key: u64) -> Option<ProvedRotations<V>> {
        let bucket = self.bucket(key);
        let keys = self.line(bucket);
        let header = keys[WAYS].load(Acquire);
        let entry = self.entry(bucket, find(keys, key)?);
        let half = |first: usize| [0, 1, 2, 3].map(|word| entry[first + word].load(Relaxed));
        let (succeeds, fails) = (half(0), half(4));
        fence(Acquire);
        if header & 1 == 1 || keys[WAYS].load(Relaxed) != header {
            return None;
        }
        Some(ProvedRotations {
            succeeds: V::from_words(succeeds),
            fails: V::from_words(fails),
        })
    }

    /// Stores what `nodes` nodes of search found, in place of the cheapest entry if need be.
    #[inline(always)]
    pub fn put<V: Vector>(&self, key: u64, known: ProvedRotations<V>, nodes: u64) {
        let bucket = self.bucket(key);
        let keys = self.line(bucket);
        let header = keys[WAYS].load(Relaxed) & !1;
        if keys[WAYS]
            .compare_exchange(header, header | 1, Acquire, Relaxed)
            .is_err()
        {
            return;
        }
        fence(Release);

        let shift = |way: usize| VERSION_BITS + 4 * way;
        let priority_of = |way: usize| header >> shift(way) & 15;
        let mut priorities = header & !VERSION;
        let mut priority = u64::from(nodes.max(1).ilog2() + 1).min(15);
        let way = match find(keys, key) {
            Some(way) => {
                priority = priority.max(priority_of(way));
                way
            }
            None => {
                // One entry ages at each insertion, so that old searches give way to new ones.
                let aging = (header & VERSION) as usize / 2 % WAYS;
                priorities -= u64::from(priority_of(aging) > 1) << shift(aging);
                let ranks = (0..WAYS).map(|way| priority_of(way) << 3 | way as u64);
                ranks.fold(u64::MAX, Ord::min) as usize & 7
            }
        };
        keys[way].store(key, Relaxed);
        let entry = self.entry(bucket, way);
        let (succeeds, fails) = (known.succeeds.words(), known.fails.words());
        for word in 0..4 {
            entry[word].store(succeeds[word], Relaxed);
            entry[4 + word].store(fails[word], Relaxed);
        }
        let priorities = priorities & !(15 << shift(way)) | priority << shift(way);
        keys[WAYS].store(priorities | header.wrapping_add(2) & VERSION, Release);
    }
}

#[inline(always)]
fn find(keys: &[AtomicU64; LINE], key: u64) -> Option<usize> {
    let mut matches = 0u32;
    for (way, stored) in keys[..WAYS].iter().enumerate() {
        matches |= u32::from(stored.load(Relaxed) == key) << way;
    }
    (matches != 0).then_some(matches.trailing_zeros() as usize)
}
