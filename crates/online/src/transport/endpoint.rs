//! Opening the sockets, and saying where they can be reached.

use std::net::SocketAddr;
use std::time::Duration;

use brav_core::settings::online::Relay;
use brav_core::words::{Message, Result, excerpt, msg};
use iroh::endpoint::{BindOpts, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey};
use tokio::time::timeout;

use super::addresses::MOST_ADDRESSES;
use super::lookup;
use crate::invitation::PeerAddress;
use crate::route::{Plan, Route};

/// The protocol's name is the same in every version, so that two versions can tell each other that
/// they differ.
pub const ALPN: &[u8] = b"domino-brav";
/// How long an invitation waits for the relay, before it is given without one.
const RELAY_PATIENCE: Duration = Duration::from_secs(5);
/// The size of the buffers for datagrams that wait to be read or sent.
const BUFFER_BYTES: usize = 64 << 10;

/// Opens an endpoint on the old ports, or on any if another program has taken those.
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

/// Binds an endpoint. With no `sockets`, it takes any port on every address.
async fn bind(plan: &Plan, sockets: &[SocketAddr]) -> Result<Endpoint> {
    let failed = |cause: &dyn std::error::Error| {
        let first_cause = std::iter::successors(Some(cause), |cause| cause.source()).last();
        Message::verbatim(first_cause.unwrap_or(cause)).at(msg!("The network cannot be used"))
    };
    let relays = match &plan.route.relay {
        Relay::Public => RelayMode::Default,
        Relay::None => RelayMode::Disabled,
        Relay::Own(address) => {
            let url: RelayUrl = address
                .parse()
                .map_err(|_| msg!("“{}” is not the address of a relay", excerpt(address)))?;
            RelayMode::custom([url])
        }
    };
    let mut builder =
        lookup::add_services(Endpoint::builder(presets::Minimal).relay_mode(relays), plan)?;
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

pub async fn own_address(endpoint: &Endpoint, route: &Route) -> EndpointAddr {
    if route.relay != Relay::None {
        timeout(RELAY_PATIENCE, endpoint.online()).await.ok();
    }
    endpoint.addr()
}

/// A player who wants no relay does not use the host's either.
pub fn address_of(host: &PeerAddress, route: &Route) -> Result<EndpointAddr> {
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
