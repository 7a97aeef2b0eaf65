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
    interfaces.sort_by_key(|i| (is_virtual(&i.name, i.ip()), !i.is_oper_up()));
    let mut addresses = Vec::from_iter(interfaces.iter().map(|i| (i.ip(), listener.port()).into()));
    if addresses.is_empty() {
        addresses.push(local(listener));
    }
    addresses
}

/// Containers, virtual machines and tunnels, which a friend in the room is not on.
fn is_virtual(interface: &str, ip: IpAddr) -> bool {
    let prefixes = [
        "docker",
        "br-",
        "bridge",
        "veth",
        "virbr",
        "vmnet",
        "tun",
        "utun",
        "wg",
        "vmware",
        "virtualbox",
        "tailscale",
        "zerotier",
    ];
    // Windows calls VirtualBox's adapter "Ethernet 2" or the like, so only its address tells.
    let is_virtual_box = ip == Ipv4Addr::new(192, 168, 56, 1);
    let name = interface.to_lowercase();
    is_virtual_box || prefixes.iter().any(|prefix| name.starts_with(prefix))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_virtual_adapters_of_windows_are_told_from_its_real_ones() {
        let is_virtual = |name, ip: &str| super::is_virtual(name, ip.parse().unwrap());
        assert!(is_virtual("vEthernet (WSL)", "172.20.0.1"));
        assert!(is_virtual("VMware Network Adapter VMnet8", "192.168.80.1"));
        assert!(is_virtual("Ethernet 2", "192.168.56.1"));
        assert!(!is_virtual("Ethernet 2", "192.168.1.20"));
        assert!(!is_virtual("Wi-Fi", "10.0.0.7"));
    }
}
