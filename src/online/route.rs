//! What the transport is given, and what it tells. None of it depends on iroh.

use std::net::{IpAddr, SocketAddr};

use super::invitation::{Invitation, Whereabouts};
use super::protocol::Refusal;
use crate::settings::Settings;
use crate::settings::online::{ADDRESS, RELAY, Relay};
use crate::words::{Result, msg};

/// The ways by which a game may go.
#[derive(Clone, Debug)]
pub struct Route {
    pub relay: Relay,
    /// With one address, nothing is announced or looked for nearby.
    pub address: Option<IpAddr>,
}

impl Route {
    /// A setting with a fault has its default, which must not send a player to the public relays.
    pub fn of(settings: &Settings, has_fault: bool) -> Result<Self> {
        let relay = settings.get(&RELAY);
        if has_fault && relay == Relay::Public {
            return Err(msg!("mend the settings file first, since it may name another relay"));
        }
        Ok(Self { relay, address: settings.get(&ADDRESS).0 })
    }
}

/// How one side takes to the network.
pub struct Plan {
    pub route: Route,
    pub secret_key: [u8; 32],
    /// Those of the last time, at which the friend may still look.
    pub sockets: Vec<SocketAddr>,
    /// A guest calls this host, again and again. A host waits to be called.
    pub host: Option<Whereabouts>,
}

/// `L` is a connection.
pub enum Event<L> {
    /// The side can be reached, or else the cause why it cannot.
    Bound(Result<(Whereabouts, Vec<SocketAddr>)>),
    /// Every connection has gone, and the side is about to be bound again.
    Unbound,
    Called(L),
    Datagram(L, Vec<u8>),
    Flooded(L),
    /// With the other side's reason, if it gave one.
    Closed(L, Option<Refusal>),
}

/// A game that is offered on this network.
#[derive(Clone, Debug, PartialEq)]
pub struct NearbyGame {
    pub host_name: String,
    pub invitation: Invitation,
}
