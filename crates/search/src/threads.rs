//! How threads share one search.
//!
//! Each searches the whole tree, through a shared table, and puts off what another is busy with.
//! The first to settle the root halts the rest.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::{panic, thread};

const CLAIM_BITS: u32 = 12;

/// What the threads know of each other.
pub struct Team {
    /// The hashes of nodes being searched. A collision costs only time. Empty for one thread.
    claims: Vec<AtomicU64>,
    is_halted: AtomicBool,
}

impl Team {
    pub fn new(threads: usize) -> Self {
        let claims = if threads > 1 { 1 << CLAIM_BITS } else { 0 };
        Self {
            claims: (0..claims).map(|_| AtomicU64::new(0)).collect(),
            is_halted: AtomicBool::new(false),
        }
    }

    /// Runs `lead` here, and `help` on a thread for each of `helpers`. If the system refuses a
    /// thread, the others do its share. A panic of any is passed on.
    pub fn run<H: Send, T: Send>(
        &self,
        lead: impl FnOnce() -> T,
        helpers: impl IntoIterator<Item = H>,
        help: impl Fn(H) -> T + Sync,
    ) -> Vec<T> {
        thread::scope(|scope| {
            let spawn = |helper| {
                let work = || self.halt_after(|| help(helper));
                thread::Builder::new().spawn_scoped(scope, work).ok()
            };
            let threads = Vec::from_iter(helpers.into_iter().map_while(spawn));
            let first = self.halt_after(lead);
            let others = (threads.into_iter()).map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause))
            });
            [first].into_iter().chain(others).collect()
        })
    }

    fn halt_after<T>(&self, work: impl FnOnce() -> T) -> T {
        /// So that a panic halts the others too.
        struct Halt<'a>(&'a AtomicBool);
        impl Drop for Halt<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        let _halt = Halt(&self.is_halted);
        work()
    }

    #[inline]
    pub fn is_halted(&self) -> bool {
        self.is_halted.load(Relaxed)
    }

    /// Only then may nodes be claimed.
    #[inline(always)]
    pub fn has_several_threads(&self) -> bool {
        !self.claims.is_empty()
    }

    #[inline(always)]
    pub fn is_claimed(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    /// Tells the others that this thread searches the node with `hash`, until the claim is dropped.
    #[inline(always)]
    pub fn claim(&self, hash: u64) -> Claim<'_> {
        let slot = self.slot(hash);
        // Two threads may both get it, which is rarer and cheaper than a locked exchange.
        match slot.load(Relaxed) {
            0 => {
                slot.store(hash, Relaxed);
                Claim::Held(slot)
            }
            holder if holder == hash => Claim::Contested,
            _ => Claim::Unneeded,
        }
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.claims[(hash >> 40) as usize % (1 << CLAIM_BITS)]
    }
}

pub enum Claim<'a> {
    Held(&'a AtomicU64),
    Contested,
    Unneeded,
}

impl Claim<'_> {
    #[inline(always)]
    pub fn is_contested(&self) -> bool {
        matches!(self, Self::Contested)
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Self::Held(slot) = self {
            slot.store(0, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_seen_until_it_is_dropped() {
        let team = Team::new(2);
        let claim = team.claim(7);
        assert!(!claim.is_contested() && team.is_claimed(7) && team.claim(7).is_contested());
        drop(claim);
        assert!(!team.is_claimed(7));
    }

    #[test]
    fn the_first_to_end_halts_the_rest_and_a_helpers_panic_is_passed_on() {
        let wait = |team: &Team| {
            while !team.is_halted() {
                thread::yield_now();
            }
            0
        };
        let team = Team::new(3);
        let help = |helper| if helper == 1 { wait(&team) } else { helper };
        assert_eq!(team.run(|| wait(&team), [1, 2], help), [0, 0, 2]);

        let team = Team::new(2);
        let run = || team.run(|| wait(&team), [()], |()| panic!("a fault in a helper"));
        assert!(panic::catch_unwind(run).is_err());
    }
}
