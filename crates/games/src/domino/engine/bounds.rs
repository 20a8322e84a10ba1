//! What the solver has proved about positions that it may meet again. Threads share it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// An entry is one word, so it is never seen half written: the top 48 bits of the key, then the
/// lowest and the highest that the value can be.
pub struct Bounds(Vec<AtomicU64>);

impl Bounds {
    /// A table for an ending of `cards` cards. It takes 4 MB at most, since a larger one is no
    /// faster.
    pub fn new(cards: u32) -> Self {
        Self((0..1_usize << (2 * cards).min(19)).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    fn range(&self, key: u64) -> [i8; 2] {
        let entry = self.slot(key).load(Relaxed);
        if entry >> 16 == key >> 16 {
            [(entry >> 8) as i8, entry as i8]
        } else {
            [i8::MIN, i8::MAX]
        }
    }

    /// Whether the value is `target` or more, if that is known.
    pub fn reaches(&self, key: u64, target: i32) -> Option<bool> {
        let [low, high] = self.range(key).map(i32::from);
        (target <= low || target > high).then_some(target <= low)
    }

    pub fn note(&self, key: u64, target: i32, is_reached: bool) {
        let [low, high] = self.range(key);
        let range = if is_reached { [target as i8, high] } else { [low, target as i8 - 1] };
        let [low, high] = range.map(|bound| u64::from(bound as u8));
        self.slot(key).store((key & !0xffff) | (low << 8) | high, Relaxed);
    }
}
