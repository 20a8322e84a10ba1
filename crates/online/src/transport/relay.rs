//! Noticing that a relay is back. iroh itself waits longer and longer between tries, up to half a minute.

use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use iroh::{Endpoint, RelayUrl, Watcher};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::connection::SILENCE;
use crate::route::Event;

const INTERVAL: Duration = Duration::from_secs(1);
/// Time enough to look a relay up and connect to it, on a slow link that loses packets.
pub(super) const PATIENCE: Duration = Duration::from_secs(8);
/// After a connection has fallen silent, a later answer means that the network was away meanwhile.
/// The old stream to the relay may then wait as long as that outage lasted before it sends again.
pub(super) const PATIENCE_IN_DOUBT: Duration = Duration::from_secs(3);

/// What the connections say about the state of the network.
#[derive(Default)]
pub struct Pulse {
    last_heard: Mutex<Option<Instant>>,
    /// iroh is slow to notice that it has lost a relay, so a connection that falls silent raises doubt.
    doubt: Notify,
}

impl Pulse {
    pub fn follow<L>(&self, event: &Event<L>) {
        let mut last_heard = self.last_heard.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Called(_) | Event::Datagram(..) => *last_heard = Some(Instant::now()),
            Event::Closed(_, None) => self.doubt.notify_one(),
            _ => {}
        }
    }

    fn is_beating(&self) -> bool {
        let last_heard = *self.last_heard.lock().unwrap_or_else(PoisonError::into_inner);
        last_heard.is_some_and(|time| time.elapsed() < SILENCE)
    }
}

/// Ends once a fresh start would help: the relay has been out of reach and answers again, and nobody is heard.
pub async fn comeback(endpoint: &Endpoint, pulse: &Pulse) {
    let outage = || async { first_answer(&loss(endpoint, pulse).await).await };
    until_unheard_after(outage, pulse).await;
}

/// Waits for outages until one ends with nobody heard. A game that found another path through an
/// outage is left alone.
pub(super) async fn until_unheard_after<F: Future>(mut outage: impl FnMut() -> F, pulse: &Pulse) {
    outage().await;
    while pulse.is_beating() {
        outage().await;
    }
}

/// Waits until the endpoint's relay does not answer, and returns that relay.
async fn loss(endpoint: &Endpoint, pulse: &Pulse) -> RelayUrl {
    let (mut status, mut last_relay) = (endpoint.home_relay_status(), None::<RelayUrl>);
    loop {
        sleep(INTERVAL).await;
        let relays = status.get();
        last_relay = relays.first().map(|relay| relay.url().clone()).or(last_relay);
        let is_doubted = timeout(Duration::ZERO, pulse.doubt.notified()).await.is_ok();
        let patience = if is_doubted { PATIENCE_IN_DOUBT } else { PATIENCE };
        if let Some(relay) = &last_relay
            && (is_doubted || !relays.iter().any(|relay| relay.is_connected()))
            && !answers(knock(relay.clone()), patience).await
        {
            return relay.clone();
        }
    }
}

/// Waits for the relay to answer. Probes overlap, so that neither a slow link nor a lost probe
/// hides its return.
async fn first_answer(relay: &RelayUrl) {
    let (mut knocks, mut next) = (JoinSet::new(), interval(INTERVAL));
    next.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            _ = next.tick() => drop(knocks.spawn(answers(knock(relay.clone()), PATIENCE))),
            Some(answer) = knocks.join_next() => if matches!(answer, Ok(true)) { return },
        }
    }
}

async fn knock(relay: RelayUrl) -> io::Result<TcpStream> {
    let port = relay.port_or_known_default().unwrap_or_default();
    TcpStream::connect(format!("{}:{port}", relay.host_str().unwrap_or_default())).await
}

pub(super) async fn answers<T>(
    knock: impl Future<Output = io::Result<T>>,
    patience: Duration,
) -> bool {
    matches!(timeout(patience, knock).await, Ok(Ok(_)))
}
