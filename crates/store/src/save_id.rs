//! The name of a saved game.

use brav_core::play::calendar;
use chrono::{Local, NaiveDateTime};

const TIME: &str = "%Y%m%d-%H%M%S";
/// The name that a game is given, with `0` for each digit and `f` for each hexadecimal one.
const PATTERN: &str = "00000000-000000-000ffff";

/// A game's file name without its ending. Ids sort by age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SaveId {
    /// A name with a `Z` after its digits has the time in UTC, which no change of time zone can
    /// reorder. Any other is older, and has the local time.
    is_utc: bool,
    name: Box<str>,
}

impl SaveId {
    pub fn generate() -> Self {
        let now = calendar::now().to_utc();
        let (time, millisecond) = (now.format(TIME), now.timestamp_subsec_millis());
        let name = format!("{time}-{millisecond:03}{:04x}Z", rand::random::<u16>());
        Self { is_utc: true, name: name.into() }
    }

    /// The id with this name, or `None` for a name that would lead out of the folder.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_plain = !name.is_empty() && !name.contains(['/', '\\', ':']);
        let is_utc = origin_in(name).is_some_and(|(_, rest)| rest.starts_with('Z'));
        is_plain.then(|| Self { is_utc, name: name.into() })
    }

    /// The name that the game was first given. Sync tools and file managers keep it within the
    /// name of a copy.
    pub fn origin(&self) -> Option<&str> {
        origin_in(&self.name).map(|(origin, _)| origin)
    }

    /// The name for another file of the same game.
    pub(super) fn fork(&self) -> Self {
        let Some(origin) = self.origin() else { return Self::generate() };
        let zone = if self.is_utc { "Z" } else { "" };
        let name = format!("{origin}{zone}-{:08x}", rand::random::<u32>());
        Self { is_utc: self.is_utc, name: name.into() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A seed that belongs to this game, so that neither undo nor a restart changes it.
    pub fn seed(&self) -> u64 {
        self.name.bytes().fold(0, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()))
    }

    /// When the game was begun, in local time.
    pub fn begun(&self) -> Option<NaiveDateTime> {
        let (time, _) =
            NaiveDateTime::parse_and_remainder(self.origin().unwrap_or(&self.name), TIME).ok()?;
        Some(if self.is_utc { time.and_utc().with_timezone(&Local).naive_local() } else { time })
    }
}

/// The first part of `name` that fits the pattern, and what follows it.
fn origin_in(name: &str) -> Option<(&str, &str)> {
    let fits = |(byte, wanted): (&u8, u8)| match wanted {
        b'0' => byte.is_ascii_digit(),
        b'f' => byte.is_ascii_hexdigit(),
        _ => *byte == wanted,
    };
    let mut parts = name.as_bytes().windows(PATTERN.len());
    let start = parts.position(|part| part.iter().zip(PATTERN.bytes()).all(fits))?;
    Some(name[start..].split_at(PATTERN.len()))
}
