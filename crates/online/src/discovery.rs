//! Finding the servers on the local network, by DNS service discovery over multicast DNS.
//!
//! Where there is no multicast, nothing is announced and nothing is listed.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use inarow_support::{Wake, lock, printable};
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::Link;

const SERVICE: &str = "_inarow._tcp.local.";
/// A server that has crashed stays on the lists for this many seconds at most.
const LIFETIME: u32 = 60;
/// In characters. As UTF-8 it fits the 255 bytes of a DNS text record.
const LONGEST_NAME: usize = 60;
const MOST_HOSTS: usize = 100;

fn daemon() -> Option<ServiceDaemon> {
    if std::env::var_os("INAROW_NO_DISCOVERY").is_some_and(|value| !value.is_empty()) {
        return None;
    }
    let daemon = ServiceDaemon::new().ok()?;
    let _ = daemon.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6]);
    Some(daemon)
}

fn fit_name(name: &str) -> String {
    printable(name).chars().take(LONGEST_NAME).collect()
}

/// Keeps a server on the lists until it is dropped.
pub struct Announcer(ServiceDaemon);

impl Announcer {
    /// `None` for a listener that only this machine can reach.
    pub fn start(name: &str, listener: SocketAddr) -> Option<Announcer> {
        let ip = Some(listener.ip()).filter(|ip| !ip.to_canonical().is_loopback())?;
        // The name may be any text and need not be unique, so it is not the DNS name.
        let id = format!("inarow-{:08x}", fastrand::u32(..));
        let (host, text) = (format!("{id}.local."), [("name", fit_name(name))]);
        let info = ServiceInfo::new(SERVICE, &id, &host, (), listener.port(), &text[..]);
        // It follows the interfaces, so a network that comes up later is served too.
        let mut info = info.ok()?.enable_addr_auto();
        info.set_host_ttl(LIFETIME).ok()?;
        info.set_other_ttl(LIFETIME).ok()?;
        if !ip.is_unspecified() {
            info.set_interfaces(vec![IfKind::Addr(ip)]);
        }
        let announcer = Announcer(daemon()?);
        if ip.is_ipv4() {
            announcer.0.disable_interface(IfKind::IPv6).ok()?;
        }
        announcer.0.register(info).ok()?;
        Some(announcer)
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        // The goodbye must be sent before the process exits.
        if let Ok(stopped) = self.0.shutdown() {
            let _ = stopped.recv_timeout(Duration::from_millis(500));
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    /// Whatever the host says it is, with no control characters.
    pub name: String,
    pub link: Link,
}

impl Host {
    fn of(service: &ResolvedService) -> Option<Host> {
        // A link cannot hold the scope that a link-local IPv6 address needs.
        let is_usable = |ip: &IpAddr| match ip {
            IpAddr::V4(ip) => !ip.is_loopback(),
            IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
        };
        let addresses = service.get_addresses().iter().map(|ip| ip.to_ip_addr());
        let address = SocketAddr::new(addresses.filter(is_usable).min()?, service.get_port());
        Some(Host {
            name: fit_name(service.get_property_val_str("name")?),
            link: format!("http://{address}").parse().ok()?,
        })
    }
}

/// Lists the hosts on this machine's networks until it is dropped. No method blocks.
pub struct HostBrowser {
    daemon: Option<ServiceDaemon>,
    /// By DNS name.
    hosts: Arc<Mutex<HashMap<String, Host>>>,
}

impl HostBrowser {
    /// `wake` is called, on another thread, whenever the list changes.
    pub fn start(wake: Wake) -> HostBrowser {
        let browser = HostBrowser {
            daemon: daemon(),
            hosts: Arc::default(),
        };
        if let Some(Ok(events)) = browser.daemon.as_ref().map(|daemon| daemon.browse(SERVICE)) {
            let hosts = browser.hosts.clone();
            std::thread::spawn(move || {
                for event in events {
                    let has_changed = apply(&mut lock(&hosts), event);
                    if has_changed {
                        wake();
                    }
                }
            });
        }
        browser
    }

    /// In order of name.
    pub fn hosts(&self) -> Vec<Host> {
        let mut hosts = Vec::from_iter(lock(&self.hosts).values().cloned());
        hosts.sort_by_cached_key(|host| (host.name.to_lowercase(), host.link.to_string()));
        // A host that has crashed and started again is known by two DNS names for a while.
        hosts.dedup();
        hosts
    }
}

impl Drop for HostBrowser {
    fn drop(&mut self) {
        let _ = self.daemon.as_ref().map(ServiceDaemon::shutdown);
    }
}

/// Whether `hosts` has changed.
fn apply(hosts: &mut HashMap<String, Host>, event: ServiceEvent) -> bool {
    match event {
        ServiceEvent::ServiceResolved(service) if hosts.len() < MOST_HOSTS => Host::of(&service)
            .is_some_and(|host| {
                hosts.insert(service.get_fullname().to_owned(), host.clone()) != Some(host)
            }),
        ServiceEvent::ServiceRemoved(_, name) => hosts.remove(&name).is_some(),
        _ => false,
    }
}
