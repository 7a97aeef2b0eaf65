//! Who an HTTP request comes from, and whether they ask too often.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::HeaderMap;
use inarow_support::lock;

use crate::limits::{Limits, RateLimit};

/// Beyond this many addresses the counts begin again, so that memory is bounded.
const MOST_ADDRESSES: usize = 50_000;

/// The client's address, which behind a proxy is not the connection's.
#[derive(Clone, Copy)]
pub(super) struct ClientAddress(pub IpAddr);

/// The address that a reverse proxy passes on. Only one on this machine is believed.
pub(super) fn forwarded_for(peer: IpAddr, headers: &HeaderMap) -> Option<IpAddr> {
    let value = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = value.to_str().ok()?.rsplit(',').next()?.trim();
    // A proxy on the local network carries many clients too, but could be one of them.
    match peer {
        _ if peer.is_loopback() => Some(last.parse().unwrap_or(peer)),
        IpAddr::V4(ip) => ip.is_private().then_some(peer),
        IpAddr::V6(ip) => ip.is_unique_local().then_some(peer),
    }
}

/// A proxy sends many clients' requests down one connection, so those are counted by address.
#[derive(Clone, Default)]
pub(super) struct ProxiedLimits(Arc<Mutex<HashMap<IpAddr, RateLimit>>>);

impl ProxiedLimits {
    pub fn take(&self, address: IpAddr, limits: &Limits) -> bool {
        let mut by_address = lock(&self.0);
        if by_address.len() > MOST_ADDRESSES {
            by_address.clear();
        }
        let burst = limits.proxied_requests_per_second().saturating_mul(5);
        let limit = || RateLimit::new(burst, Duration::from_secs(5));
        by_address.entry(address).or_insert_with(limit).take()
    }
}
