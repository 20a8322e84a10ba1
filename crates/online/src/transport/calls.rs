//! Making and taking calls, for as long as the link lasts.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use brav_core::play::Conditions;
use brav_core::words::Result;
use iroh::address_lookup::AddressLookup;
use iroh::{Endpoint, EndpointAddr};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::addresses::{self, InnerAddresses};
use super::announcer::Announcer;
use super::relay::{self, Pulse};
use super::{Connection, endpoint, nearby, worker};
use crate::route::{Event, Plan};

/// QUIC waits longer and longer for an answer, so a fresh call starts this often.
const REDIAL: Duration = Duration::from_secs(1);
const CALL_PATIENCE: Duration = Duration::from_secs(8);
const NETWORK_INTERVAL: Duration = Duration::from_secs(2);
/// Callers beyond this many at once are ignored.
const MOST_CALLERS: usize = 16;
/// How long closing waits for the other side to be told.
const FAREWELL: Duration = Duration::from_secs(2);

pub struct Transport {
    /// What others on this network are told. Dropping this sender ends the transport's thread.
    advert: watch::Sender<Option<String>>,
    thread: JoinHandle<()>,
}

impl Transport {
    pub fn start(
        plan: Plan,
        tell: impl Fn(Event<Connection>) + Clone + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::start_with(plan, nearby::join, tell)
    }

    /// `local_service` gives the look-up service of this network, if one is to be used.
    pub(super) fn start_with(
        plan: Plan,
        local_service: impl Fn(&Endpoint, &Plan) -> Option<Box<dyn AddressLookup>> + Send + 'static,
        tell: impl Fn(Event<Connection>) + Clone + Send + Sync + 'static,
    ) -> Result<Self> {
        let (advert, adverts) = watch::channel(None);
        let thread = worker::spawn(async move {
            if let Err(cause) = serve(plan, local_service, adverts, tell.clone()).await {
                tell(Event::Bound(Err(cause)));
            }
        })?;
        Ok(Self { advert, thread })
    }

    /// Offers a game nearby, with its name, its conditions and the host's name, or ends the offer.
    pub fn advertise(&self, offer: Option<(&str, Conditions, &str)>) {
        let text =
            offer.map(|(game, conditions, host_name)| nearby::advert(game, conditions, host_name));
        self.advert.send_if_modified(|old| std::mem::replace(old, text.clone()) != text);
    }

    pub fn close(self) {
        drop(self.advert);
        self.thread.join().ok();
    }
}

/// Runs the endpoint, and binds a new one when a lost relay is back, which is much sooner than
/// waiting for iroh.
async fn serve(
    mut plan: Plan,
    local_service: impl Fn(&Endpoint, &Plan) -> Option<Box<dyn AddressLookup>>,
    mut adverts: watch::Receiver<Option<String>>,
    tell: impl Fn(Event<Connection>) + Clone + Send + Sync + 'static,
) -> Result<()> {
    let pulse = Arc::new(Pulse::default());
    let listener = pulse.clone();
    let tell = move |event: Event<Connection>| {
        listener.follow(&event);
        tell(event);
    };
    loop {
        let (endpoint, inner) = (endpoint::open(&plan).await?, InnerAddresses::find());
        let announcer = local_service(&endpoint, &plan)
            .map(|service| Arc::new(Announcer::new(service, inner.clone())));
        if let (Some(announcer), Ok(services)) = (&announcer, endpoint.address_lookup()) {
            services.add(announcer.clone());
        }
        tokio::select! {
            () = advertise(announcer.as_deref(), &mut adverts) => {
                timeout(FAREWELL, endpoint.close()).await.ok();
                return Ok(());
            }
            () = watch_network(&plan, &tell) => {}
            talked = talk(&endpoint, &plan, &inner, &tell) => return talked,
            () = relay::comeback(&endpoint, &pulse) => tell(Event::Unbound),
        }
        plan.sockets = endpoint.bound_sockets();
        timeout(FAREWELL / 10, endpoint.close()).await.ok();
    }
}

/// Tells whenever this machine leaves its last network, or joins one again.
async fn watch_network(plan: &Plan, tell: &impl Fn(Event<Connection>)) {
    let needs_network = plan.route.address.is_none_or(|address| !address.is_loopback());
    let mut was_down = false;
    loop {
        let is_down = needs_network && !addresses::has_network();
        if std::mem::replace(&mut was_down, is_down) != is_down {
            tell(Event::NetworkDown(is_down));
        }
        sleep(NETWORK_INTERVAL).await;
    }
}

/// Passes each advert to the announcer, until the `Transport` is dropped.
async fn advertise(announcer: Option<&Announcer>, adverts: &mut watch::Receiver<Option<String>>) {
    loop {
        if let Some(announcer) = announcer {
            announcer.advertise(adverts.borrow().as_deref());
        }
        if adverts.changed().await.is_err() {
            return;
        }
    }
}

async fn talk(
    endpoint: &Endpoint,
    plan: &Plan,
    inner: &InnerAddresses,
    tell: &(impl Fn(Event<Connection>) + Clone + Send + 'static),
) -> Result<()> {
    match &plan.host {
        Some(host) => keep_calling(endpoint, &endpoint::address_of(host, &plan.route)?, tell).await,
        None => {
            let address = inner.for_invitation(&endpoint::own_address(endpoint, &plan.route).await);
            tell(Event::Bound(Ok((address, endpoint.bound_sockets()))));
            take_calls(endpoint, tell.clone()).await;
        }
    }
    Ok(())
}

async fn take_calls(
    endpoint: &Endpoint,
    tell: impl Fn(Event<Connection>) + Clone + Send + 'static,
) {
    let mut callers = JoinSet::new();
    while let Some(call) = endpoint.accept().await {
        while callers.try_join_next().is_some() {}
        if callers.len() >= MOST_CALLERS {
            call.ignore();
            continue;
        }
        let tell = tell.clone();
        callers.spawn(async move {
            if let Ok(Ok(connection)) = timeout(CALL_PATIENCE, call).await {
                Connection(connection).listen(tell).await;
            }
        });
    }
}

async fn keep_calling(endpoint: &Endpoint, host: &EndpointAddr, tell: &impl Fn(Event<Connection>)) {
    loop {
        let connection = call(endpoint, host).await;
        tell(Event::Called(connection.clone()));
        // Wait between calls, so that a host who hangs up at once is not called in a tight loop.
        tokio::join!(connection.listen(tell), sleep(REDIAL));
    }
}

/// Calls again and again, and returns the first connection that is made.
async fn call(endpoint: &Endpoint, host: &EndpointAddr) -> Connection {
    let (mut calls, mut redial) = (JoinSet::new(), interval(REDIAL));
    redial.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            _ = redial.tick() => {
                let (endpoint, host) = (endpoint.clone(), host.clone());
                calls.spawn(async move { timeout(CALL_PATIENCE, endpoint.connect(host, endpoint::ALPN)).await });
            }
            Some(call) = calls.join_next() => {
                if let Ok(Ok(Ok(connection))) = call {
                    return Connection(connection);
                }
            }
        }
    }
}
