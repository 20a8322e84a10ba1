//! Random numbers that neither side can foresee or choose.

use blake3::{Hash, Hasher, HexError, OutputReader};
use serde::{Deserialize, Serialize};

/// A link of a hash chain. Each is the hash of the next, so the first commits to them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ChainLink(Hash);

impl ChainLink {
    /// The link that has `after` more to follow it, in the chain of one game. Each round of
    /// offers has its own chain, since a link may have been shown in one that was called off.
    pub fn of(seed: &[u8; 32], game: usize, round: u8, after: usize) -> Self {
        let last = blake3::keyed_hash(seed, &(game as u64 | u64::from(round) << 32).to_le_bytes());
        Self((0..after).fold(last, |link, _| blake3::hash(link.as_bytes())))
    }

    pub fn follows(self, earlier: Self) -> bool {
        blake3::hash(self.0.as_bytes()) == earlier.0
    }
}

impl From<ChainLink> for String {
    fn from(link: ChainLink) -> Self {
        link.0.to_string()
    }
}

impl TryFrom<String> for ChainLink {
    type Error = HexError;

    fn try_from(hex: String) -> Result<Self, HexError> {
        hex.parse().map(Self)
    }
}

/// The random numbers that both sides derive from one link of each side's chain.
pub struct SharedRandom(OutputReader);

impl SharedRandom {
    pub fn of([host, guest]: [ChainLink; 2]) -> Self {
        let mut hasher = Hasher::new_derive_key("Domino BRAV online 1 lots");
        Self(hasher.update(host.0.as_bytes()).update(guest.0.as_bytes()).finalize_xof())
    }

    /// A number below `count`, which is 256 at most. Bytes that would favour the low numbers are passed over.
    pub fn below(&mut self, count: usize) -> usize {
        let fair = 256 - 256 % count;
        loop {
            let mut byte = [0];
            self.0.fill(&mut byte);
            if usize::from(byte[0]) < fair {
                return usize::from(byte[0]) % count;
            }
        }
    }
}
