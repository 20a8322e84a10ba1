//! The people who play: how each is known, and their face.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::calendar;
use crate::words::{Message, Result, excerpt, msg};

/// What a person is known by, whatever their name becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub u64);

impl PersonId {
    /// Anyone who is not one of the players.
    pub const GUEST: Self = Self(0);
    /// The player who is there from the start.
    pub const FIRST: Self = Self(1);

    /// An id for a new player, which sorts after those of the earlier ones.
    pub fn generate() -> Self {
        let time = calendar::now().timestamp_millis().unsigned_abs();
        Self(time << 16 | u64::from(rand::random::<u16>()))
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for PersonId {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let number = u64::from_str_radix(text, 16);
        number.map(Self).map_err(|_| msg!("“{}” is not a player’s id", excerpt(text)))
    }
}

/// One of the faces in `ui/players/avatars.slint`. The default is a guest's, and stands in for any that is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Avatar(u8);

impl Avatar {
    pub const FIRST: Self = Self(1);
    const LAST: Self = Self(14);

    /// The faces that a player can choose from.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl From<u8> for Avatar {
    fn from(number: u8) -> Self {
        if number <= Self::LAST.0 { Self(number) } else { Self::default() }
    }
}

impl FromStr for Avatar {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.parse().ok().filter(|number| *number <= Self::LAST.0);
        number.map(Self).ok_or_else(|| {
            msg!("“{}” is not a number from {} to {}", excerpt(text), 0, Self::LAST.0)
        })
    }
}
