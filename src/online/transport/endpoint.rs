//! Opening the sockets, and saying where they can be reached.

use std::net::SocketAddr;
use std::time::Duration;

use iroh::endpoint::{BindOpts, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey};
use tokio::time::timeout;

use crate::online::invitation::Whereabouts;
use crate::online::route::{Plan, Route};
use crate::settings::online::Relay;
use crate::words::{Message, Result, excerpt, msg};

/// The same for every version, so that two versions can tell each other that they differ.
pub const ALPN: &[u8] = b"domino-brav";
/// How long an invitation waits for the relay, before it is given without one.
const RELAY_PATIENCE: Duration = Duration::from_secs(5);
/// More would make the invitation long, for little.
const MOST_ADDRESSES: usize = 6;
/// For datagrams that wait to be read or sent.
const BUFFER_BYTES: usize = 64 << 10;

/// If another program has taken the old ports, any will do.
pub async fn open(plan: &Plan) -> Result<Endpoint> {
    let one_address = plan.route.address.map(|address| SocketAddr::new(address, 0));
    let is_allowed = |socket: &&SocketAddr| match plan.route.address {
        Some(address) => socket.ip() == address,
        None => socket.ip().is_unspecified(),
    };
    let old: Vec<SocketAddr> = plan.sockets.iter().filter(is_allowed).copied().collect();
    if !old.is_empty()
        && let Ok(endpoint) = bind(plan, &old).await
    {
        return Ok(endpoint);
    }
    bind(plan, one_address.as_slice()).await
}

/// With no `sockets`, it takes any port on every address.
async fn bind(plan: &Plan, sockets: &[SocketAddr]) -> Result<Endpoint> {
    let failed = |cause: &dyn std::error::Error| {
        let first_cause = std::iter::successors(Some(cause), |cause| cause.source()).last();
        Message::verbatim(first_cause.unwrap_or(cause)).at(msg!("The network cannot be used"))
    };
    let mut builder = match &plan.route.relay {
        Relay::Public => Endpoint::builder(presets::N0),
        Relay::None => Endpoint::builder(presets::Minimal),
        Relay::Own(address) => {
            let url: RelayUrl = address
                .parse()
                .map_err(|_| msg!("“{}” is not the address of a relay", excerpt(address)))?;
            Endpoint::builder(presets::Minimal).relay_mode(RelayMode::custom([url]))
        }
    };
    if !sockets.is_empty() {
        builder = builder.clear_ip_transports();
    }
    for socket in sockets {
        let options = BindOpts::default().set_is_default_route(true);
        builder = builder.bind_addr_with_opts(*socket, options).map_err(|cause| failed(&cause))?;
    }
    // Without streams, the other side can make this one hold nothing but a few datagrams.
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(0_u32.into())
        .max_concurrent_uni_streams(0_u32.into())
        .datagram_receive_buffer_size(Some(BUFFER_BYTES))
        .datagram_send_buffer_size(BUFFER_BYTES);
    let accepted = if plan.host.is_none() { vec![ALPN.to_vec()] } else { Vec::new() };
    let builder = builder.secret_key(SecretKey::from_bytes(&plan.secret_key)).alpns(accepted);
    builder.transport_config(limits.build()).bind().await.map_err(|cause| failed(&cause))
}

pub async fn own_whereabouts(endpoint: &Endpoint, route: &Route) -> Whereabouts {
    if route.relay != Relay::None {
        timeout(RELAY_PATIENCE, endpoint.online()).await.ok();
    }
    whereabouts(&endpoint.addr())
}

pub fn whereabouts(address: &EndpointAddr) -> Whereabouts {
    Whereabouts {
        key: *address.id.as_bytes(),
        relay: address.relay_urls().next().map(RelayUrl::to_string),
        addresses: address.ip_addrs().copied().take(MOST_ADDRESSES).collect(),
    }
}

/// A player who wants no relay does not use the host's either.
pub fn address_of(host: &Whereabouts, route: &Route) -> Result<EndpointAddr> {
    let id = EndpointId::from_bytes(&host.key)
        .map_err(|_| msg!("this invitation is mistyped or cut short"))?;
    let sockets = host.addresses.iter().copied().take(MOST_ADDRESSES);
    let address = sockets.fold(EndpointAddr::new(id), EndpointAddr::with_ip_addr);
    let relay = host.relay.as_ref().filter(|_| route.relay != Relay::None);
    Ok(relay
        .and_then(|url| url.parse().ok())
        .into_iter()
        .fold(address, EndpointAddr::with_relay_url))
}
