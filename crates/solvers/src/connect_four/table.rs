//! Transposition tables: bounds on scores, under whole keys, so that a match is never wrong.
//!
//! Threads share a [`TranspositionTable`], which starts small enough for the processor's cache and grows in
//! place as it fills. Late positions cost less to search than a cache miss does, so they go in
//! each thread's own small table of single entries.

use std::hint::select_unpredictable as select;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use inarow_search::memory::{TableMemory, prefetch};

use super::score::Bounds;

/// Entries of two words in a bucket of one cache line.
const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 12;
const GROWTH: usize = 4;

/// An entry's first word: 3 bits of effort, 6 of the lower bound, and the key's first word.
const EFFORT_SHIFT: u32 = 61;
const LOWER_SHIFT: u32 = 55;
const FIRST_KEY: u64 = (1 << LOWER_SHIFT) - 1;
/// Its second word: the upper bound and the key's second word, scrambled by the first, so that
/// halves written by different threads match no position.
const UPPER_SHIFT: u32 = 56;
const SECOND_KEY: u64 = (1 << UPPER_SHIFT) - 1;
const SCORE_OFFSET: i32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key {
    first: u64,
    scrambled: u64,
}

impl Key {
    #[inline(always)]
    pub fn new(first: u64, second: u64) -> Self {
        let scrambled = first.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ second;
        Self { first, scrambled }
    }

    /// For words of up to 64 cells. A key holds 111 bits, so on a board of over 55 cells the rest
    /// are hashed in: two positions that agree in `first`'s 55 bits match once in 2^56.
    #[inline(always)]
    pub fn of_full_words(first: u64, second: u64) -> Self {
        /// A stone over an empty cell, so that an empty entry matches no position.
        const FLOATING: u64 = 2;
        let rest = (first >> LOWER_SHIFT) << 8 | second >> UPPER_SHIFT;
        let hashed = rest.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        Self::new((first & FIRST_KEY) ^ FLOATING, second ^ hashed)
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        (self.scrambled << 8).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }

    /// Finds this key's slot in a table, and starts to fetch it.
    #[inline(always)]
    pub fn slot_in<const N: usize>(self, table: &[[Entry; N]]) -> &[Entry; N] {
        let index = (u128::from(self.hash()) * table.len() as u128) >> 64;
        let slot = &table[index as usize];
        prefetch(&slot[0][0]);
        slot
    }
}

pub type Entry = [AtomicU64; 2];
pub type Bucket = [Entry; WAYS];

pub struct TranspositionTable {
    memory: TableMemory,
    /// How many buckets are in use.
    buckets: usize,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> io::Result<Self> {
        let words = megabytes
            .max(1)
            .saturating_mul((1 << 20) / size_of::<u64>());
        Ok(Self {
            memory: TableMemory::zeroed(words)?,
            buckets: FIRST_BUCKETS,
        })
    }

    #[inline(always)]
    fn all_buckets(&self) -> &[Bucket] {
        self.memory.as_chunks().0.as_chunks().0
    }

    /// How many entries it holds at its present size, or `None` once it cannot grow.
    pub fn room_before_growing(&self) -> Option<u64> {
        (self.buckets < self.all_buckets().len()).then_some((self.buckets * WAYS) as u64)
    }

    #[inline(always)]
    pub fn buckets(&self) -> &[Bucket] {
        &self.all_buckets()[..self.buckets]
    }

    pub fn grow(&mut self) {
        let old = self.buckets;
        self.buckets = (old * GROWTH).min(self.all_buckets().len());
        // Entries only move up, so going down never meets one twice.
        for bucket in self.buckets()[..old].iter().rev() {
            let entries = bucket.each_ref().map(read);
            erase(bucket);
            for words in entries.into_iter().filter(|words| words[0] != 0) {
                let key = Key {
                    first: words[0] & FIRST_KEY,
                    scrambled: words[1],
                };
                write(victim(key.slot_in(self.buckets()), key), words);
            }
        }
    }

    /// Forgets everything, and shrinks to its first size.
    pub fn clear(&mut self) {
        erase(self.buckets().as_flattened());
        self.buckets = FIRST_BUCKETS;
    }
}

pub fn erase(entries: &[Entry]) {
    entries.iter().for_each(|entry| write(entry, [0, 0]));
}

#[inline(always)]
pub fn probe<const N: usize>(entries: &[Entry; N], key: Key) -> Bounds {
    let [mut first, mut second] = read(&entries[0]);
    for entry in &entries[1..] {
        let words = read(entry);
        let same = (words[1] ^ key.scrambled) & SECOND_KEY == 0;
        first = select(same, words[0], first);
        second = select(same, words[1], second);
    }
    second ^= key.scrambled;
    let found = ((first ^ key.first) & FIRST_KEY) | (second & SECOND_KEY) == 0;
    let lower = (first >> LOWER_SHIFT) as i32 % 64 - SCORE_OFFSET;
    let upper = (second >> UPPER_SHIFT) as i32 - SCORE_OFFSET;
    Bounds {
        lower: select(found, lower, Bounds::UNKNOWN.lower),
        upper: select(found, upper, Bounds::UNKNOWN.upper),
    }
}

/// Keeps `bounds`, which took `nodes` to find, in place of the cheapest of `entries`.
#[inline(always)]
pub fn store<const N: usize>(entries: &[Entry; N], key: Key, bounds: Bounds, nodes: u64) {
    let effort = u64::from((nodes | 1).ilog2() / 2).min(7);
    let lower = (bounds.lower + SCORE_OFFSET) as u64;
    let upper = (bounds.upper + SCORE_OFFSET) as u64;
    let first = (effort << EFFORT_SHIFT) | (lower << LOWER_SHIFT) | key.first;
    let second = (upper << UPPER_SHIFT) ^ key.scrambled;
    write(victim(entries, key), [first, second]);
}

#[inline(always)]
fn victim<const N: usize>(entries: &[Entry; N], key: Key) -> &Entry {
    // Prefers the same key, then an empty entry, then the cheapest. A rank's low bits hold the
    // index.
    let mut least = u64::MAX;
    for (way, entry) in entries.iter().enumerate() {
        let old = entry[0].load(Relaxed);
        let rank = select(old & FIRST_KEY == key.first, 0, old | 4);
        least = least.min((rank & !3) | way as u64);
    }
    &entries[least as usize % N]
}

#[inline(always)]
fn read(entry: &Entry) -> [u64; 2] {
    [entry[0].load(Relaxed), entry[1].load(Relaxed)]
}

#[inline(always)]
fn write(entry: &Entry, words: [u64; 2]) {
    entry[0].store(words[0], Relaxed);
    entry[1].store(words[1], Relaxed);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_outlive_growth_and_match_only_their_own_key() {
        let mut table = TranspositionTable::new(3).unwrap();
        let entry = |n: u64| {
            let lower = (n % 43) as i32 - 21;
            (Key::new(n * 977 + 1, n << 30), Bounds { lower, upper: 21 })
        };
        for (key, bounds) in (0..500).map(entry) {
            store(key.slot_in(table.buckets()), key, bounds, 1);
        }
        while table.room_before_growing().is_some() {
            table.grow();
        }
        for (key, bounds) in (0..500).map(entry) {
            let bucket = key.slot_in(table.buckets());
            assert_eq!(probe(bucket, key), bounds);
            assert_eq!(probe(bucket, Key::new(key.first, 1)), Bounds::UNKNOWN);
        }
    }
}
