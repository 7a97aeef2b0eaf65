//! What the search remembers of each position. Threads share it.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::{Pod, Zeroable};
use inarow_search::memory::{TableMemory, prefetch};

/// Two entries, each as its key xor its data, and its data. A torn one matches no key.
const WORDS_PER_BUCKET: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    pub score: i16,
    /// The network's.
    pub estimate: i16,
    /// The best point, or 0, in the low ten bits. Then the bounds, and then the table's age.
    packed: u16,
    /// In steps of [`Entry::DEPTH_STEP`].
    depth: u8,
    /// The depth that the best move takes.
    pub cost: u8,
}

impl Entry {
    const DEPTH_STEP: i32 = 8;
    pub const MAX_DEPTH: i32 = Self::DEPTH_STEP * u8::MAX as i32;
    pub const AT_LEAST: u16 = 1 << 10;
    pub const AT_MOST: u16 = 1 << 11;
    pub const EXACT: u16 = Self::AT_LEAST | Self::AT_MOST;
    const AGE_STEP: u16 = 1 << 12;

    #[inline(always)]
    pub fn new(
        score: i32,
        bounds: u16,
        depth: i32,
        estimate: i32,
        (best, cost): (usize, i32),
    ) -> Self {
        Self {
            score: score as i16,
            estimate: estimate as i16,
            packed: best as u16 | bounds,
            depth: ((depth.clamp(0, Self::MAX_DEPTH) + Self::DEPTH_STEP - 1) / Self::DEPTH_STEP)
                as u8,
            cost: cost as u8,
        }
    }

    #[inline(always)]
    pub fn best(self) -> usize {
        usize::from(self.packed % Self::AT_LEAST)
    }

    #[inline(always)]
    pub fn depth(self) -> i32 {
        i32::from(self.depth) * Self::DEPTH_STEP
    }

    #[inline(always)]
    pub fn is(self, bound: u16) -> bool {
        self.packed & bound == bound
    }
}

pub(super) struct Table {
    memory: TableMemory,
    /// How many buckets are in use: a power of two.
    buckets: usize,
    age: u16,
}

impl Table {
    pub fn new(megabytes: usize) -> io::Result<Self> {
        let most = megabytes
            .max(1)
            .saturating_mul((1 << 20) / 8 / WORDS_PER_BUCKET);
        let buckets = 1 << most.ilog2();
        Ok(Self {
            memory: TableMemory::zeroed(buckets * WORDS_PER_BUCKET)?,
            buckets: 1,
            age: 0,
        })
    }

    /// Forgets everything, and uses only as much memory as a search of `nodes` needs.
    pub fn clear_for(&mut self, nodes: u64) {
        let most = self.memory.len() / WORDS_PER_BUCKET;
        self.buckets = (nodes.clamp(1, most as u64) as usize).next_power_of_two();
        let words = &self.memory[..self.buckets * WORDS_PER_BUCKET];
        words.iter().for_each(|word| word.store(0, Relaxed));
    }

    /// Makes room for a search of `nodes`, which prefers its own entries to the earlier ones.
    pub fn go_on_for(&mut self, nodes: u64) {
        // A key is checked in full, so an entry that is now in the wrong bucket is only lost.
        let most = self.memory.len() / WORDS_PER_BUCKET;
        self.buckets = (nodes.clamp(self.buckets as u64, most as u64) as usize).next_power_of_two();
        self.age = self.age.wrapping_add(Entry::AGE_STEP);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let first = (key as usize & (self.buckets - 1)) * WORDS_PER_BUCKET;
        self.memory[first..first + WORDS_PER_BUCKET].as_chunks().0
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.bucket(key)[0][0]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut slots = self.bucket(key).iter().map(read);
        slots.find(|&(held, _)| held == key).map(|(_, entry)| entry)
    }

    #[inline(always)]
    pub fn set(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let worth = |(held, old): (u64, Entry)| match held == key {
            true => -1,
            false => i32::from(old.depth) + 64 * i32::from(old.packed ^ self.age < Entry::AGE_STEP),
        };
        let slot = &bucket[usize::from(worth(read(&bucket[1])) < worth(read(&bucket[0])))];
        entry.packed |= self.age;
        let data: u64 = bytemuck::cast(entry);
        slot[0].store(key ^ data, Relaxed);
        slot[1].store(data, Relaxed);
    }
}

#[inline(always)]
fn read(slot: &[AtomicU64; 2]) -> (u64, Entry) {
    let data = slot[1].load(Relaxed);
    (slot[0].load(Relaxed) ^ data, bytemuck::cast(data))
}
