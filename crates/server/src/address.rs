//! The addresses at which a listener can be reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// From this machine.
pub(crate) fn local(listener: SocketAddr) -> SocketAddr {
    match listener.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => (Ipv4Addr::LOCALHOST, listener.port()).into(),
        IpAddr::V6(ip) if ip.is_unspecified() => (Ipv6Addr::LOCALHOST, listener.port()).into(),
        _ => listener,
    }
}

/// From other machines, the likeliest first. With no network, it is the local one.
pub(crate) fn for_others(listener: SocketAddr) -> Vec<SocketAddr> {
    let mut interfaces = Vec::new();
    if listener.ip().is_unspecified() {
        interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    }
    interfaces.retain(|interface| {
        let is_same_family = interface.ip().is_ipv4() == listener.is_ipv4();
        is_same_family && !interface.is_loopback() && !interface.is_link_local()
    });
    interfaces.sort_by_key(|interface| (is_virtual(&interface.name), !interface.is_oper_up()));
    let mut addresses = Vec::from_iter(interfaces.iter().map(|i| (i.ip(), listener.port()).into()));
    if addresses.is_empty() {
        addresses.push(local(listener));
    }
    addresses
}

/// Containers, virtual machines and tunnels, which a friend in the room is not on.
fn is_virtual(interface: &str) -> bool {
    let prefixes = [
        "docker",
        "br-",
        "bridge",
        "veth",
        "vEthernet",
        "virbr",
        "vmnet",
        "tun",
        "utun",
        "wg",
    ];
    prefixes.iter().any(|prefix| interface.starts_with(prefix))
}
