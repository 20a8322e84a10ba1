//! What the transport is given, and what it reports, in types that do not depend on iroh.

use std::net::{IpAddr, SocketAddr};

use brav_core::settings::Settings;
use brav_core::settings::online::{ADDRESS, RELAY, Relay};
use brav_core::words::{Result, msg};

use super::invitation::PeerAddress;
use super::protocol::Refusal;

/// The relay and the address that a game may use.
#[derive(Clone, Debug)]
pub struct Route {
    pub relay: Relay,
    /// With one address, nothing is announced or looked for nearby.
    pub address: Option<IpAddr>,
}

impl Route {
    /// The route that the settings give. A faulty setting falls back to its default, so this
    /// refuses rather than send a player to the public relays by mistake.
    pub fn of(settings: &Settings, has_fault: bool) -> Result<Self> {
        let relay = settings.get(&RELAY);
        if has_fault && relay == Relay::Public {
            return Err(msg!("mend the settings file first, since it may name another relay"));
        }
        Ok(Self { relay, address: settings.get(&ADDRESS).0 })
    }
}

/// All that the transport needs in order to start.
pub struct Plan {
    pub route: Route,
    pub secret_key: [u8; 32],
    /// The sockets that were used last time, where the friend may still be calling.
    pub sockets: Vec<SocketAddr>,
    /// A guest calls this host, again and again. A host waits to be called.
    pub host: Option<PeerAddress>,
}

/// What the transport reports. `C` is its type of connection.
pub enum Event<C> {
    /// Where the side can be reached, or else why it cannot.
    Bound(Result<(PeerAddress, Vec<SocketAddr>)>),
    /// Every connection has gone, and the side is about to be bound again.
    Unbound,
    /// Whether this machine is on no network.
    NetworkDown(bool),
    Called(C),
    Datagram(C, Vec<u8>),
    Flooded(C),
    /// A connection has closed, with the other side's reason if it gave one.
    Closed(C, Option<Refusal>),
}
