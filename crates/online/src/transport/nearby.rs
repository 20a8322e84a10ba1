//! Games on the same network, which are found by multicast DNS.

use brav_core::play::{Conditions, Waker};
use brav_core::words::{Result, msg};
use iroh::address_lookup::AddressLookup;
use iroh::{Endpoint, EndpointAddr, SecretKey};
use n0_future::StreamExt;
use tokio::sync::watch;

use super::addresses::MOST_ADDRESSES;
use super::mdns::Mdns;
use super::worker;
use crate::invitation::{Invitation, PeerAddress};
use crate::protocol::Identity;
use crate::route::{Plan, Route};

/// The dialog has room for this many games. The limit also bounds the memory that false adverts
/// take.
const MOST_GAMES: usize = 4;

pub fn advert(game: &str, conditions: Conditions, host_name: &str) -> String {
    format!("{game}:{conditions}:{host_name}")
}

/// Joins the local look-up service. On a network without multicast there is none, and only an
/// invitation works.
pub fn join(endpoint: &Endpoint, plan: &Plan) -> Option<Box<dyn AddressLookup>> {
    if plan.route.address.is_some() {
        return None;
    }
    let service = Mdns::start(endpoint.id(), plan.host.is_none())
        .inspect_err(|_| log::warn!("nearby games cannot be offered or found on this network"));
    Some(Box::new(service.ok()?))
}

/// Looks for nearby games of one kind until it is dropped, and announces nothing itself.
pub struct Discovery(watch::Receiver<Result<Vec<Invitation>>>);

impl Discovery {
    pub fn start(game: &'static str, route: &Route, waker: &Waker) -> Result<Self> {
        if route.address.is_some() {
            return Err(msg!("nearby games are found only while online.address is any"));
        }
        let ((teller, games), waker) = (watch::channel(Ok(Vec::new())), waker.clone());
        worker::spawn(async move {
            let tell = |games: Result<Vec<Invitation>>| {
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

    pub fn games(&self) -> Result<Vec<Invitation>> {
        self.0.borrow().clone()
    }
}

async fn look(game: &str, tell: &impl Fn(Result<Vec<Invitation>>)) -> Result<()> {
    let service = Mdns::start(SecretKey::generate().public(), false)?;
    let (mut sightings, mut games) = (service.sightings(), Vec::<Invitation>::new());
    while let Some(host) = sightings.next().await {
        let advert = host.user_data().map(ToString::to_string).unwrap_or_default();
        let found =
            offered(game, &advert, host.to_endpoint_addr()).filter(|_| host.data.has_addrs());
        let place = games.iter().position(|known| known.host.key == *host.endpoint_id.as_bytes());
        if place.map(|place| &games[place]) == found.as_ref() {
            continue;
        }
        // A game keeps its place, so that no other slides under the pointer.
        games.splice(place.map_or(games.len()..games.len(), |place| place..place + 1), found);
        games.truncate(MOST_GAMES);
        tell(Ok(games.clone()));
    }
    Ok(())
}

/// A nearby game is called on this network only, whichever relay its host names.
fn offered(game: &str, advert: &str, address: EndpointAddr) -> Option<Invitation> {
    let (conditions, name) = advert.strip_prefix(game)?.strip_prefix(':')?.split_once(':')?;
    let addresses = address.ip_addrs().copied().take(MOST_ADDRESSES).collect();
    Some(Invitation {
        game: game.to_owned(),
        host: PeerAddress { key: *address.id.as_bytes(), relay: None, addresses },
        ticket: None,
        inviter: Identity::from(name).shortened(),
        conditions: conditions.parse().ok()?,
    })
}
