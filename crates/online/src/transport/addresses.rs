//! Which of this machine's addresses are told to others.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use iroh::{EndpointAddr, RelayUrl};
use netwatch::interfaces::State;

use crate::invitation::PeerAddress;

/// More addresses would make an invitation long, for little gain.
pub const MOST_ADDRESSES: usize = 6;
/// Interfaces whose names start like this lead only to the machine's own containers and virtual machines.
const INNER_INTERFACES: [&str; 8] =
    ["docker", "br-", "podman", "cni", "lxcbr", "lxdbr", "virbr", "vmnet"];
/// Those that start like this are tunnels, whose far end is not nearby.
const TUNNELS: [&str; 6] = ["tun", "utun", "wg", "ppp", "ipsec", "tailscale"];

fn is_inner(interface: &str) -> bool {
    INNER_INTERFACES.iter().any(|start| interface.starts_with(start))
}

/// Whether an address is good for more than this machine and its cable.
fn reaches_out(address: IpAddr) -> bool {
    match address {
        _ if address.is_loopback() => false,
        IpAddr::V4(address) => !address.is_link_local(),
        IpAddr::V6(address) => !address.is_unicast_link_local(),
    }
}

pub async fn has_network() -> bool {
    let interfaces = State::new().await.interfaces;
    let outer = interfaces.iter().filter(|(name, interface)| interface.is_up() && !is_inner(name));
    outer.flat_map(|(_, interface)| interface.addrs()).any(|net| reaches_out(net.addr()))
}

fn is_local_network(interface: &str) -> bool {
    !is_inner(interface) && !TUNNELS.iter().any(|start| interface.starts_with(start))
}

/// This machine's address on each network where a friend may be nearby.
pub async fn on_local_networks() -> BTreeSet<Ipv4Addr> {
    let interfaces = State::new().await.interfaces;
    let local =
        interfaces.iter().filter(|(name, interface)| interface.is_up() && is_local_network(name));
    let usable = |address: IpAddr| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some(address),
        _ => None,
    };
    local
        .flat_map(|(_, interface)| interface.addrs())
        .filter_map(|net| usable(net.addr()))
        .collect()
}

/// The addresses of the interfaces that lead only to containers and virtual machines.
#[derive(Clone, Debug)]
pub struct InnerAddresses(pub Vec<IpAddr>);

impl InnerAddresses {
    pub async fn find() -> Self {
        let interfaces = State::new().await.interfaces;
        let inner = interfaces.iter().filter(|(name, _)| is_inner(name));
        Self(inner.flat_map(|(_, interface)| interface.addrs().map(|net| net.addr())).collect())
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
