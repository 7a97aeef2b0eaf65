//! Counting connections against their limits.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use inarow_support::lock;

use crate::Limits;

#[derive(Default)]
pub(super) struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts one connection against the limits until it is dropped.
pub(super) struct ConnectionPermit {
    pub address: IpAddr,
    counts: Arc<Mutex<Counts>>,
}

impl ConnectionPermit {
    pub(super) fn issue(
        counts: &Arc<Mutex<Counts>>,
        address: IpAddr,
        limits: &Limits,
    ) -> Result<ConnectionPermit, String> {
        let mut now = lock(counts);
        let (all, each) = (limits.connections, limits.connections_per_address);
        if now.all >= all {
            return Err(format!("The server is full: it takes {all} connections."));
        } else if now
            .by_address
            .get(&address)
            .is_some_and(|&count| count >= each)
        {
            return Err(format!("One address may have {each} connections."));
        }
        now.all += 1;
        *now.by_address.entry(address).or_default() += 1;
        let counts = counts.clone();
        Ok(ConnectionPermit { address, counts })
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.all -= 1;
        if let Some(count) = counts
            .by_address
            .remove(&self.address)
            .filter(|&count| count > 1)
        {
            counts.by_address.insert(self.address, count - 1);
        }
    }
}
