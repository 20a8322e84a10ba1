//! Which of this machine's addresses are told to others.

use std::net::{IpAddr, SocketAddr};

use iroh::{EndpointAddr, RelayUrl};
use netwatch::interfaces::State;

use crate::invitation::PeerAddress;

/// More addresses would make an invitation long, for little gain.
pub const MOST_ADDRESSES: usize = 6;
/// Interfaces whose names start like this lead only to the machine's own containers and virtual machines.
const INNER_INTERFACES: [&str; 8] =
    ["docker", "br-", "podman", "cni", "lxcbr", "lxdbr", "virbr", "vmnet"];

/// The addresses of those interfaces.
#[derive(Clone, Debug)]
pub struct InnerAddresses(pub Vec<IpAddr>);

impl InnerAddresses {
    pub async fn find() -> Self {
        let is_inner = |name: &str| INNER_INTERFACES.iter().any(|start| name.starts_with(start));
        let interfaces = State::new().await.interfaces;
        let inner = interfaces.iter().filter(|(name, _)| is_inner(name));
        Self(inner.flat_map(|(_, interface)| interface.addrs().map(|net| net.addr())).collect())
    }

    /// The sockets that another machine could call. If there are none, the inner ones are all that
    /// a friend can use.
    pub fn usable(&self, sockets: impl Iterator<Item = SocketAddr>) -> Vec<SocketAddr> {
        let (outer, others): (Vec<_>, Vec<_>) = sockets.partition(|socket| match socket.ip() {
            address if address.is_loopback() || self.0.contains(&address) => false,
            IpAddr::V4(address) => !address.is_link_local(),
            IpAddr::V6(address) => !address.is_unicast_link_local(),
        });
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
