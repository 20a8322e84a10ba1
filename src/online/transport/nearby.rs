//! Games on the same network, which are found by multicast DNS.

use iroh::{Endpoint, EndpointAddr, EndpointId, SecretKey};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use n0_future::StreamExt;
use tokio::sync::watch;

use super::{endpoint, worker};
use crate::online::invitation::{Invitation, Whereabouts};
use crate::online::route::{NearbyGame, Route};
use crate::play::{Controller, Player, Waker};
use crate::words::{Message, Result, msg};

/// macOS allows only what `NSBonjourServices` in `Info.plist` names.
const SERVICE: &str = "domino-brav";
/// The dialog has room for so many, and a crowd of false ones takes no more memory.
const MOST_GAMES: usize = 4;

/// A host with no free seat still tells where it is, for a guest who has lost it.
pub fn advert(offer: Option<(&str, &str)>) -> String {
    offer.map_or("taken".to_owned(), |(game, host_name)| format!("{game}:{host_name}"))
}

fn service(id: EndpointId, is_announced: bool) -> Result<MdnsAddressLookup> {
    let builder = MdnsAddressLookup::builder().service_name(SERVICE).advertise(is_announced);
    builder.build(id).map_err(Message::verbatim)
}

/// On a network without multicast, the invitation must do.
pub fn join(endpoint: &Endpoint, is_host: bool) {
    match (service(endpoint.id(), is_host), endpoint.address_lookup()) {
        (Ok(service), Ok(services)) => services.add(service),
        _ => log::warn!("nearby games cannot be offered or found on this network"),
    }
}

/// Looks for games of one kind, until it is dropped. It announces nothing.
pub struct Lookout(watch::Receiver<Result<Vec<NearbyGame>>>);

impl Lookout {
    pub fn start(game: &'static str, route: &Route, waker: &Waker) -> Result<Self> {
        if route.address.is_some() {
            return Err(msg!("nearby games are found only while online.address is any"));
        }
        let ((teller, games), waker) = (watch::channel(Ok(Vec::new())), waker.clone());
        worker::spawn(async move {
            let tell = |games: Result<Vec<NearbyGame>>| {
                teller.send(games).ok();
                waker.wake();
            };
            tokio::select! {
                () = teller.closed() => {}
                Err(_) = look(game, &tell) => {
                    let advice = msg!("use an invitation");
                    tell(Err(msg!("this network does not allow looking for nearby games").and(advice)));
                }
            }
        })?;
        Ok(Self(games))
    }

    pub fn games(&self) -> Result<Vec<NearbyGame>> {
        self.0.borrow().clone()
    }
}

async fn look(game: &str, tell: &impl Fn(Result<Vec<NearbyGame>>)) -> Result<()> {
    let service = service(SecretKey::generate().public(), false)?;
    let (mut events, mut games) = (service.subscribe().await, Vec::<NearbyGame>::new());
    while let Some(event) = events.next().await {
        let (id, found) = match event {
            DiscoveryEvent::Discovered { endpoint_info: info, .. } => {
                let advert = info.user_data().map(ToString::to_string).unwrap_or_default();
                let host_name = advert.strip_prefix(&format!("{game}:"));
                (
                    info.endpoint_id,
                    host_name.map(|name| offered(game, name, info.to_endpoint_addr())),
                )
            }
            DiscoveryEvent::Expired { endpoint_id } => (endpoint_id, None),
            _ => continue,
        };
        let place = games.iter().position(|known| known.invitation.host.key == *id.as_bytes());
        // A game keeps its place, so that no other slides under the pointer.
        games.splice(place.map_or(games.len()..games.len(), |place| place..place + 1), found);
        games.truncate(MOST_GAMES);
        tell(Ok(games.clone()));
    }
    Ok(())
}

/// It is reached on this network only, whichever relay its host names.
fn offered(game: &str, host_name: &str, address: EndpointAddr) -> NearbyGame {
    let host = Whereabouts { relay: None, ..endpoint::whereabouts(&address) };
    NearbyGame {
        host_name: Player::shortening(host_name, Controller::Remote).name().to_owned(),
        invitation: Invitation { game: game.to_owned(), host, ticket: None },
    }
}
