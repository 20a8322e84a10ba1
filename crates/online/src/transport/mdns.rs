//! Announcing and looking by multicast DNS, on every network that this machine is on.
//!
//! iroh's own service uses one interface, which may be a virtual machine's. This one sends the same
//! records, so each finds the other.

use std::collections::BTreeSet;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use brav_core::words::{Message, Result};
use data_encoding::BASE32_NOPAD;
use iroh::EndpointId;
use iroh::address_lookup::{AddressLookup, EndpointData, EndpointInfo, Error, Item};
use n0_future::boxed::BoxStream;
use n0_future::task::{self, AbortOnDropHandle};
use n0_future::{StreamExt, stream};
use swarm_discovery::{Discoverer, DropGuard, Peer};
use tokio::runtime::Handle;
use tokio::sync::broadcast::{self, error::RecvError};
use tokio::time::{Instant, sleep, timeout_at};

use super::addresses;

/// macOS allows only what `NSBonjourServices` in `Info.plist` names.
const SERVICE: &str = "domino-brav";
const ADVERT_KEY: &str = "user-data";
/// A listener that lags by more sightings misses some. Every host is seen again within seconds.
const BACKLOG: usize = 32;
const LOOK_UP_PATIENCE: Duration = Duration::from_secs(10);
const INTERFACES_INTERVAL: Duration = Duration::from_secs(2);

pub struct Mdns {
    discoverer: Arc<DropGuard>,
    sightings: broadcast::Sender<EndpointInfo>,
    is_announced: bool,
    _following: AbortOnDropHandle<()>,
}

impl std::fmt::Debug for Mdns {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Mdns")
    }
}

impl Mdns {
    pub fn start(own: EndpointId, is_announced: bool) -> Result<Self> {
        let sightings = broadcast::Sender::new(BACKLOG);
        let teller = sightings.clone();
        let name = BASE32_NOPAD.encode(own.as_bytes()).to_ascii_lowercase();
        let discoverer = Discoverer::new_interactive(SERVICE.into(), name)
            .with_callback(move |name, peer| {
                if let Some(id) = name.parse().ok().filter(|id| *id != own) {
                    teller.send(EndpointInfo::from_parts(id, data_of(peer))).ok();
                }
            })
            .spawn(&Handle::current());
        let discoverer = Arc::new(discoverer.map_err(Message::verbatim)?);
        let following = AbortOnDropHandle::new(task::spawn(follow_interfaces(discoverer.clone())));
        Ok(Self { discoverer, sightings, is_announced, _following: following })
    }

    /// Each host, whenever it is heard from, and once more with no address when it has gone.
    pub fn sightings(&self) -> BoxStream<EndpointInfo> {
        Box::pin(stream::unfold(self.sightings.subscribe(), async |mut sightings| {
            loop {
                match sightings.recv().await {
                    Ok(host) => return Some((host, sightings)),
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return None,
                }
            }
        }))
    }
}

fn data_of(peer: &Peer) -> EndpointData {
    let sockets: BTreeSet<SocketAddr> = peer.addrs().iter().copied().map(Into::into).collect();
    let mut data = EndpointData::from(sockets);
    data.set_user_data(peer.txt_attribute(ADVERT_KEY).flatten().and_then(|text| text.parse().ok()));
    data
}

/// An invitation stays open for a day, in which a laptop may join other networks.
async fn follow_interfaces(discoverer: Arc<DropGuard>) {
    let mut joined = BTreeSet::<Ipv4Addr>::new();
    loop {
        let present = addresses::on_local_networks();
        joined.difference(&present).for_each(|gone| discoverer.remove_interface_v4(*gone));
        present.difference(&joined).for_each(|new| discoverer.add_interface_v4(*new));
        joined = present;
        sleep(INTERFACES_INTERVAL).await;
    }
}

impl AddressLookup for Mdns {
    fn publish(&self, data: &EndpointData) {
        if !self.is_announced {
            return;
        }
        self.discoverer.remove_all();
        data.ip_addrs().for_each(|socket| self.discoverer.add(socket.port(), vec![socket.ip()]));
        if let Some(advert) = data.user_data()
            && let Err(cause) =
                self.discoverer.set_txt_attribute(ADVERT_KEY.into(), Some(advert.to_string()))
        {
            log::warn!("the game cannot be offered nearby: {cause}");
        }
    }

    fn resolve(&self, id: EndpointId) -> Option<BoxStream<Result<Item, Error>>> {
        let (mut sightings, deadline) = (self.sightings(), Instant::now() + LOOK_UP_PATIENCE);
        let found = stream::once_future(async move {
            let is_wanted = |host: &EndpointInfo| host.endpoint_id == id && host.data.has_addrs();
            timeout_at(deadline, sightings.find(is_wanted)).await.ok().flatten()
        });
        Some(Box::pin(found.filter_map(|host| Some(Ok(Item::new(host?, "mdns", None))))))
    }
}
