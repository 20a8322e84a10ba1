//! Noticing that a relay is back. iroh itself waits longer and longer between tries, up to half a minute.

use std::time::Duration;

use iroh::{Endpoint, RelayUrl, Watcher};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

/// A relay that takes longer than this to accept a connection is never seen to come back.
const INTERVAL: Duration = Duration::from_secs(1);

/// Ends once the endpoint's relay has been out of reach, and answers again. iroh is slow to notice
/// the first too, so the relay is also asked whenever there is `doubt`.
pub async fn comeback(endpoint: &Endpoint, doubt: &Notify) {
    let (mut status, mut last_relay) = (endpoint.home_relay_status(), None::<RelayUrl>);
    let lost = loop {
        sleep(INTERVAL).await;
        let relays = status.get();
        last_relay = relays.first().map(|relay| relay.url().clone()).or(last_relay);
        let is_doubted = timeout(Duration::ZERO, doubt.notified()).await.is_ok();
        if let Some(relay) = &last_relay
            && (is_doubted || !relays.iter().any(|relay| relay.is_connected()))
            && !answers(relay).await
        {
            break relay;
        }
    };
    while !answers(lost).await {}
}

/// A failure takes the whole interval, however soon it is known.
async fn answers(relay: &RelayUrl) -> bool {
    let port = relay.port_or_known_default().unwrap_or_default();
    let address = format!("{}:{port}", relay.host_str().unwrap_or_default());
    let call = async {
        if TcpStream::connect(address).await.is_err() {
            std::future::pending::<()>().await;
        }
    };
    timeout(INTERVAL, call).await.is_ok()
}
