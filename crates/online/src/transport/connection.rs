//! One connection.

use std::time::{Duration, Instant};

use iroh::endpoint::{ConnectionError, VarInt};
use tokio::time::timeout;

use crate::invitation::Key;
use crate::protocol::Refusal;
use crate::route::Event;

/// After this long without a packet the other side counts as away, and the guest calls again.
pub const SILENCE: Duration = Duration::from_secs(4);
/// More packets than this in a second is a flood. Two computers at full speed send a few hundred.
const MOST_A_SECOND: usize = 1000;

#[derive(Clone)]
pub struct Connection(pub iroh::endpoint::Connection);

impl PartialEq for Connection {
    fn eq(&self, other: &Self) -> bool {
        self.0.stable_id() == other.0.stable_id()
    }
}

impl Connection {
    pub fn key(&self) -> Key {
        *self.0.remote_id().as_bytes()
    }

    /// Sends a datagram, which may be lost.
    pub fn send(&self, bytes: Vec<u8>) {
        self.0.send_datagram(bytes.into()).ok();
    }

    pub fn refuse(&self, refusal: Refusal) {
        self.0.close(VarInt::from_u32(refusal as u32), format!("{refusal:?}").as_bytes());
    }

    /// Tells of all that arrives, until the connection ends.
    pub(super) async fn listen(self, tell: impl Fn(Event<Self>)) {
        let (mut second, mut count) = (Instant::now(), 0);
        let reason = loop {
            if second.elapsed() > Duration::from_secs(1) {
                (second, count) = (Instant::now(), 0);
            }
            count += 1;
            match timeout(SILENCE, self.0.read_datagram()).await {
                Ok(Ok(_)) if count > MOST_A_SECOND => {
                    self.refuse(Refusal::Flood);
                    tell(Event::Flooded(self.clone()));
                    break None;
                }
                Ok(Ok(bytes)) => tell(Event::Datagram(self.clone(), bytes.to_vec())),
                Ok(Err(ConnectionError::ApplicationClosed(close))) => {
                    break Refusal::from_code(close.error_code.into_inner());
                }
                Ok(Err(_)) | Err(_) => break None,
            }
        };
        self.0.close(VarInt::from_u32(0), b"");
        tell(Event::Closed(self, reason));
    }
}
