//! Which of this machine's addresses are told to others.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use iroh::{EndpointAddr, RelayUrl};
use netdev::Interface;

use crate::invitation::PeerAddress;

/// More addresses would make an invitation long, for little gain.
pub const MOST_ADDRESSES: usize = 6;
/// Interfaces whose names start like this lead only to the machine's own containers and virtual machines.
const INNER_INTERFACES: [&str; 8] =
    ["docker", "br-", "podman", "cni", "lxcbr", "lxdbr", "virbr", "vmnet"];
/// Tunnels of these kinds pose as Ethernet, so only a word in their name or description tells them.
const TUNNELS: [&str; 9] =
    ["vpn", "tap", "zt", "zerotier", "hamachi", "anyconnect", "pangp", "fortinet", "juniper"];

fn is_inner(interface: &Interface) -> bool {
    INNER_INTERFACES.iter().any(|start| interface.name.starts_with(start))
}

/// Whether an interface leads to a VPN, whose far end is not nearby. Most cannot broadcast.
fn is_tunnel(interface: &Interface) -> bool {
    // On Windows the name is only a serial number, and the description is the driver's.
    let label = interface.description.as_ref().unwrap_or(&interface.name).to_lowercase();
    let is_telling =
        |word: &str| TUNNELS.iter().any(|kind| word.starts_with(kind)) || word.ends_with("vpn");
    !interface.is_broadcast() || label.split(' ').any(is_telling)
}

/// Whether an address is good for more than this machine and its cable.
fn reaches_out(address: IpAddr) -> bool {
    match address {
        _ if address.is_loopback() => false,
        IpAddr::V4(address) => !address.is_link_local(),
        IpAddr::V6(address) => !address.is_unicast_link_local(),
    }
}

pub fn has_network() -> bool {
    let interfaces = netdev::get_interfaces();
    let outer = interfaces.iter().filter(|interface| interface.is_up() && !is_inner(interface));
    outer.flat_map(Interface::ip_addrs).any(reaches_out)
}

fn is_local_network(interface: &Interface) -> bool {
    interface.is_up() && !is_inner(interface) && !is_tunnel(interface)
}

/// This machine's address on each network where a friend may be nearby.
pub fn on_local_networks() -> BTreeSet<Ipv4Addr> {
    let local = netdev::get_interfaces().into_iter().filter(is_local_network);
    local.flat_map(|interface| interface.ipv4_addrs()).collect()
}

/// The addresses of the interfaces that lead only to containers and virtual machines.
#[derive(Clone, Debug)]
pub struct InnerAddresses(pub Vec<IpAddr>);

impl InnerAddresses {
    pub fn find() -> Self {
        let inner = netdev::get_interfaces().into_iter().filter(is_inner);
        Self(inner.flat_map(|interface| interface.ip_addrs()).collect())
    }

    /// The sockets that another machine could call. If there are none, the inner ones are all that
    /// a friend can use.
    pub fn usable(&self, sockets: impl Iterator<Item = SocketAddr>) -> Vec<SocketAddr> {
        let (outer, others): (Vec<_>, Vec<_>) =
            sockets.partition(|socket| reaches_out(socket.ip()) && !self.0.contains(&socket.ip()));
        let mut usable = if outer.is_empty() { others } else { outer };
        usable.truncate(MOST_ADDRESSES);
        usable
    }

    /// An invitation passes through other people's hands, so it holds addresses only for want of a relay.
    pub fn for_invitation(&self, own: &EndpointAddr) -> PeerAddress {
        let relay = own.relay_urls().next().map(RelayUrl::to_string);
        let addresses = self.usable(own.ip_addrs().copied().filter(|_| relay.is_none()));
        PeerAddress { key: *own.id.as_bytes(), relay, addresses }
    }
}

#[cfg(test)]
mod tests {
    use netdev::interface::flags::{IFF_BROADCAST, IFF_UP};

    use super::*;

    fn is_local(name: &str, description: Option<&str>, broadcasts: bool) -> bool {
        // The flags are signed on some systems.
        let [up, broadcast] = [IFF_UP, IFF_BROADCAST].map(|flag| i64::from(flag) as u32);
        is_local_network(&Interface {
            name: name.to_owned(),
            description: description.map(str::to_owned),
            flags: if broadcasts { up | broadcast } else { up },
            ..Interface::dummy()
        })
    }

    #[test]
    fn tunnels_and_bridges_to_containers_are_not_local_networks() {
        for name in ["eth0", "wlp3s0", "en0"] {
            assert!(is_local(name, None, true), "{name}");
        }
        for (name, broadcasts) in
            [("work", false), ("utun3", false), ("tap0", true), ("ztks5", true), ("docker0", true)]
        {
            assert!(!is_local(name, None, broadcasts), "{name}");
        }
    }

    #[test]
    fn on_windows_a_tunnel_is_told_by_its_kind_or_its_driver() {
        for (driver, broadcasts, is_near) in [
            ("Intel(R) Wi-Fi 6 AX201 160MHz", true, true),
            ("Hyper-V Virtual Ethernet Adapter", true, true),
            ("WireGuard Tunnel", false, false),
            ("TAP-Windows Adapter V9", true, false),
            ("OpenVPN Data Channel Offload", true, false),
            ("Cisco AnyConnect Virtual Miniport Adapter for Windows x64", true, false),
        ] {
            assert_eq!(is_local("{4D36E972}", Some(driver), broadcasts), is_near, "{driver}");
        }
    }
}
