//! The name of a saved game.

use chrono::{Local, NaiveDateTime};

use crate::play::calendar;

const TIME: &str = "%Y%m%d-%H%M%S";

/// A game's file name without its ending. Ids sort by age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId {
    /// A name that ends in `Z` starts with the time in UTC, which no change of time zone can
    /// reorder. Any other is older, and starts with the local time.
    is_utc: bool,
    name: Box<str>,
}

impl GameId {
    pub fn new() -> Self {
        let now = calendar::now().to_utc();
        let (time, millisecond) = (now.format(TIME), now.timestamp_subsec_millis());
        let name = format!("{time}-{millisecond:03}{:04x}Z", rand::random::<u16>());
        Self { is_utc: true, name: name.into() }
    }

    /// `None` for a name that would lead out of the folder.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_plain = !name.is_empty() && !name.contains(['/', '\\', ':']);
        is_plain.then(|| Self { is_utc: name.ends_with('Z'), name: name.into() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A seed that belongs to this game, so that neither undo nor a restart changes it.
    pub fn seed(&self) -> u64 {
        self.name.bytes().fold(0, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()))
    }

    /// In local time.
    pub fn begun(&self) -> Option<NaiveDateTime> {
        let (time, _) = NaiveDateTime::parse_and_remainder(&self.name, TIME).ok()?;
        Some(if self.is_utc { time.and_utc().with_timezone(&Local).naive_local() } else { time })
    }
}
