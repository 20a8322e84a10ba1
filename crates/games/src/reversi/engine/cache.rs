//! The network's latest answers. A search meets most positions several times.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::table::key_of;
use crate::reversi::board::Board;

/// Each word is the high bits of a key over 16 bits of value.
pub struct Cache(Vec<AtomicU64>);

impl Cache {
    /// A cache for 2 to the power of `bits` values, but no more than fit in a processor's cache.
    pub fn new(bits: u32) -> Self {
        Self((0..1 << bits.min(16)).map(|_| AtomicU64::new(0)).collect())
    }

    /// The value if it is known, and else where to note it.
    #[inline(always)]
    pub fn get(&self, board: Board) -> Result<i32, Gap<'_>> {
        let key = key_of(board);
        let place = &self.0[key as usize & (self.0.len() - 1)];
        let word = place.load(Relaxed);
        if (word ^ key) >> 16 == 0 { Ok(i32::from(word as i16)) } else { Err(Gap { place, key }) }
    }
}

pub struct Gap<'a> {
    place: &'a AtomicU64,
    key: u64,
}

impl Gap<'_> {
    #[inline(always)]
    pub fn fill(self, value: i32) -> i32 {
        self.place.store(self.key >> 16 << 16 | u64::from(value as u16), Relaxed);
        value
    }
}
