//! The line that a host sends to a friend.

use std::fmt;
use std::net::SocketAddr;

use brav_core::play::Conditions;
use brav_core::words::{Result, msg};
use data_encoding::BASE32_NOPAD_NOCASE as BASE32;
use serde::{Deserialize, Serialize};

use super::protocol::{Identity, Ticket, is_default};

const SCHEME: &str = "brav://";
/// The version of the invitation's own layout. Protocol versions are compared after connecting.
const VERSION: u8 = 2;
/// A mail program may break an invitation into up to this many pieces.
const MOST_PIECES: usize = 16;

/// A public key, by which one side knows the other.
pub type Key = [u8; 32];

/// Where a host can be reached.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeerAddress {
    pub key: Key,
    pub relay: Option<String>,
    pub addresses: Vec<SocketAddr>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub game: String,
    pub host: PeerAddress,
    /// A game that was found nearby has no ticket, so its host is asked to admit the guest.
    pub ticket: Option<Ticket>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inviter: Identity,
    /// The conditions of the first game, in which the host counts as the first seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub conditions: Conditions,
}

impl Invitation {
    /// Whether the text seems to hold an invitation, be it whole or not.
    pub fn is_meant_by(text: &str) -> bool {
        text.to_ascii_lowercase().contains(SCHEME)
    }

    /// Reads an invitation to one of `games`. The invitation is found in a whole message too, with
    /// words round it and line breaks in it.
    pub fn read(text: &str, games: &[&str]) -> Result<Self> {
        let (text, advice) = (text.to_ascii_lowercase(), msg!("ask your friend to send it again"));
        let Some((_, link)) = text.split_once(SCHEME) else {
            return Err(msg!("this is not an invitation, which begins with {}", SCHEME));
        };
        let (game, rest) = link.split_once('/').unwrap_or_default();
        let pieces = rest.split(|c: char| !c.is_ascii_alphanumeric());
        let mut code = String::new();
        for piece in pieces.filter(|piece| !piece.is_empty()).take(MOST_PIECES) {
            code += piece;
            if let Some(invitation) = Self::decode(game, &code, games) {
                return invitation;
            }
        }
        Err(msg!("this invitation is mistyped or cut short").and(advice))
    }

    /// Decodes an invitation, or returns `None` if its checksum is wrong. The version comes first,
    /// and the checksum last.
    fn decode(game: &str, code: &str, games: &[&str]) -> Option<Result<Self>> {
        let bytes = BASE32.decode(code.as_bytes()).ok()?;
        let (checked, sum) = bytes.split_last_chunk()?;
        let (version, body) = checked.split_first().filter(|_| *sum == checksum(game, checked))?;
        if *version != VERSION || !games.contains(&game) {
            let advice = msg!("both of you need the newest");
            return Some(Err(
                msg!("this invitation is from another version of the program").and(advice)
            ));
        }
        let (host, ticket, name, face, conditions) = postcard::from_bytes(body).ok()?;
        let inviter = Identity { name, face }.shortened();
        Some(Ok(Self { game: game.to_owned(), host, ticket, inviter, conditions }))
    }
}

fn checksum(game: &str, bytes: &[u8]) -> [u8; 4] {
    let hash = blake3::Hasher::new().update(game.as_bytes()).update(bytes).finalize();
    std::array::from_fn(|index| hash.as_bytes()[index])
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = (
            VERSION,
            &self.host,
            self.ticket,
            &self.inviter.name,
            self.inviter.face,
            self.conditions,
        );
        let mut bytes = postcard::to_allocvec(&body).expect("an invitation is plain values");
        bytes.extend(checksum(&self.game, &bytes));
        write!(f, "{SCHEME}{}/{}", self.game, BASE32.encode(&bytes).to_lowercase())
    }
}
