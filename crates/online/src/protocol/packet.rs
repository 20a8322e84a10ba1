//! The one kind of message that the two sides send.

use serde::{Deserialize, Serialize};

use super::{Action, Greeting, Identity, Refusal, is_default};

/// The secret in an invitation, which gets its holder the seat.
pub type Ticket = [u8; 16];

/// Each packet says all that the other side may lack, so any packet can be lost, repeated or late.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packet {
    pub version: u32,
    #[serde(flatten)]
    pub sender: Identity,
    /// A guest has no ticket for a game that was found nearby.
    pub ticket: Option<Ticket>,
    /// How many of the other side's actions are safely on the sender's disk.
    pub received: usize,
    /// How many of the sender's actions come before these.
    pub first: usize,
    #[serde(rename = "acts")]
    pub actions: Vec<Action>,
    /// A greeting, with a number that tells it from the one before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub greeting: Option<(u32, Greeting)>,
    /// The milliseconds on the sender's clock, in a game that has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_left: Option<u32>,
}

/// The version is read first, since another version may differ in everything else.
#[derive(Deserialize)]
struct Head {
    version: u32,
}

impl Packet {
    pub const VERSION: u32 = 2;
    /// Any QUIC path carries a datagram of this size.
    pub const MOST_BYTES: usize = 1000;
    /// This many of the longest actions fit beside the longest name.
    pub const MOST_ACTIONS: usize = 4;

    pub fn new(sender: &Identity) -> Self {
        let (version, sender) = (Self::VERSION, sender.clone());
        Self {
            version,
            sender,
            ticket: None,
            received: 0,
            first: 0,
            actions: Vec::new(),
            greeting: None,
            time_left: None,
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(Refusal::Oversized);
        }
        let head: Head = serde_json::from_slice(bytes).map_err(|_| Refusal::Garbled)?;
        if head.version != Self::VERSION {
            return Err(Refusal::OtherVersion);
        }
        serde_json::from_slice(bytes).map_err(|_| Refusal::Garbled)
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a packet is plain values")
    }
}
