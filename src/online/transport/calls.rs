//! Making and taking calls, for as long as the link lasts.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use iroh::{Endpoint, EndpointAddr};
use tokio::sync::{Notify, watch};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::{Line, endpoint, nearby, relay, worker};
use crate::online::route::{Event, Plan};
use crate::words::Result;

/// QUIC waits longer and longer for an answer, so a fresh call starts this often.
const REDIAL: Duration = Duration::from_secs(1);
const CALL_PATIENCE: Duration = Duration::from_secs(8);
/// Callers beyond so many at once are ignored.
const MOST_CALLERS: usize = 16;
/// How long the end waits to have told the other side.
const FAREWELL: Duration = Duration::from_secs(2);

pub struct Transport {
    /// What others on this network are told. The work ends when this is dropped.
    advert: watch::Sender<String>,
    thread: JoinHandle<()>,
}

impl Transport {
    pub fn start(
        plan: Plan,
        tell: impl Fn(Event<Line>) + Clone + Send + Sync + 'static,
    ) -> Result<Self> {
        let (advert, adverts) = watch::channel(nearby::advert(None));
        let thread = worker::spawn(async move {
            if let Err(cause) = serve(plan, adverts, tell.clone()).await {
                tell(Event::Bound(Err(cause)));
            }
        })?;
        Ok(Self { advert, thread })
    }

    /// Offers a game nearby, with its name and the host's, or ends the offer.
    pub fn advertise(&self, offer: Option<(&str, &str)>) {
        let text = nearby::advert(offer);
        self.advert.send_if_modified(|old| std::mem::replace(old, text.clone()) != text);
    }

    pub fn close(self) {
        drop(self.advert);
        self.thread.join().ok();
    }
}

/// It starts afresh when a lost relay is back, which is much sooner than waiting for iroh.
async fn serve(
    mut plan: Plan,
    mut adverts: watch::Receiver<String>,
    tell: impl Fn(Event<Line>) + Clone + Send + Sync + 'static,
) -> Result<()> {
    let doubt = Arc::new(Notify::new());
    let on_silence = doubt.clone();
    let tell = move |event: Event<Line>| {
        if matches!(event, Event::Closed(_, None)) {
            on_silence.notify_one();
        }
        tell(event);
    };
    loop {
        let endpoint = endpoint::open(&plan).await?;
        if plan.route.address.is_none() {
            nearby::join(&endpoint, plan.host.is_none());
        }
        tokio::select! {
            () = advertise(&endpoint, &mut adverts) => {
                timeout(FAREWELL, endpoint.close()).await.ok();
                return Ok(());
            }
            talked = talk(&endpoint, &plan, &tell) => return talked,
            () = relay::comeback(&endpoint, &doubt) => tell(Event::Unbound),
        }
        plan.sockets = endpoint.bound_sockets();
        timeout(FAREWELL / 10, endpoint.close()).await.ok();
    }
}

/// Ends when the `Transport` does.
async fn advertise(endpoint: &Endpoint, adverts: &mut watch::Receiver<String>) {
    loop {
        endpoint.set_user_data_for_address_lookup(adverts.borrow().parse().ok());
        if adverts.changed().await.is_err() {
            return;
        }
    }
}

async fn talk(
    endpoint: &Endpoint,
    plan: &Plan,
    tell: &(impl Fn(Event<Line>) + Clone + Send + 'static),
) -> Result<()> {
    match &plan.host {
        Some(host) => keep_calling(endpoint, &endpoint::address_of(host, &plan.route)?, tell).await,
        None => {
            let whereabouts = endpoint::own_whereabouts(endpoint, &plan.route).await;
            tell(Event::Bound(Ok((whereabouts, endpoint.bound_sockets()))));
            take_calls(endpoint, tell.clone()).await;
        }
    }
    Ok(())
}

async fn take_calls(endpoint: &Endpoint, tell: impl Fn(Event<Line>) + Clone + Send + 'static) {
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
                Line(connection).listen(tell).await;
            }
        });
    }
}

async fn keep_calling(endpoint: &Endpoint, host: &EndpointAddr, tell: &impl Fn(Event<Line>)) {
    loop {
        let line = call(endpoint, host).await;
        tell(Event::Called(line.clone()));
        // A host who hangs up at once is not called in a tight loop.
        tokio::join!(line.listen(tell), sleep(REDIAL));
    }
}

/// The first of as many calls as it takes.
async fn call(endpoint: &Endpoint, host: &EndpointAddr) -> Line {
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
                    return Line(connection);
                }
            }
        }
    }
}
