//! Rations the designs that clients bring, since each one stays in memory until the server stops.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use inarow_engine::Design;
use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_support::lock;
use serde_json::Value;

use crate::limits::{Limits, RateLimit};

/// Only an address that has brought a design is listed, so the list is bounded too.
#[derive(Default)]
pub(crate) struct DesignQuota(Mutex<HashMap<IpAddr, RateLimit>>);

impl DesignQuota {
    /// Registers `design`, unless it is new and one too many.
    pub fn admit(&self, design: &Design, from: IpAddr, limits: &Limits) -> Result<(), Notice> {
        if design.registered().is_some() {
            return Ok(());
        } else if Design::registered_count() >= limits.designs {
            return Err(say::too_many_designs());
        }
        let most = limits.designs_per_address_per_day;
        let new_limit = || RateLimit::new(most, Duration::from_secs(24 * 3600));
        if !lock(&self.0).entry(from).or_insert_with(new_limit).take() {
            return Err(say::too_many_new_designs(most));
        }
        design
            .variant()
            .map(drop)
            .map_err(|_| say::too_many_designs())
    }

    /// The same for `text` if it is a design's code. Parsing it as a game would register it.
    pub fn admit_text(&self, text: &str, from: IpAddr, limits: &Limits) -> Result<(), Notice> {
        Design::from_code(text).map_or(Ok(()), |design| self.admit(&design, from, limits))
    }

    /// The same for every string in a request.
    pub fn admit_all(&self, json: &Value, from: IpAddr, limits: &Limits) -> Result<(), Notice> {
        let admit = |part| self.admit_all(part, from, limits);
        match json {
            Value::String(text) => self.admit_text(text, from, limits),
            Value::Array(parts) => parts.iter().try_for_each(admit),
            Value::Object(parts) => parts.values().try_for_each(admit),
            _ => Ok(()),
        }
    }
}
