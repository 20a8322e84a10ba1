//! The transposition table: what searches have found out about positions. Threads share it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::reversi::Square;
use crate::reversi::board::Board;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// A search of the entry's depth puts the value between `low` and `high`.
    pub low: i16,
    pub high: i16,
    pub depth: u8,
    pub best: Square,
}

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.low as u16)
            | (u64::from(self.high as u16) << 16)
            | (u64::from(self.depth) << 32)
            | ((self.best.index() as u64) << 40)
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let best = Square::from_index((word >> 40) as usize % 64).unwrap_or_default();
        Self { low: word as i16, high: (word >> 16) as i16, depth: (word >> 32) as u8, best }
    }
}

/// A bucket is four entries in one cache line. Each is its key XOR its data, then the data, so one
/// that two threads wrote at once matches no key.
const BUCKET_WORDS: usize = 8;

/// The buckets are aligned by hand, because the C library cannot reuse the memory of an aligned
/// block for the next, so an analysis would take more with each table.
pub struct Table {
    words: Vec<AtomicU64>,
    first: usize,
    mask: usize,
}

#[inline(always)]
pub fn key_of(board: Board) -> u64 {
    let fold = |bits: u64, by: u64| {
        let product = u128::from(bits ^ by.rotate_left(32)) * u128::from(by);
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(board.own, 0x9e37_79b9_7f4a_7c15).wrapping_add(board.other), 0xbf58_476d_1ce4_e5b9)
}

impl Table {
    /// A table with room for 2 to the power of `bits` entries, and 64 MB at most.
    pub fn new(bits: u32) -> Self {
        let buckets = 1 << (bits.clamp(8, 22) - 2);
        let words: Vec<AtomicU64> =
            (0..BUCKET_WORDS * (buckets + 1)).map(|_| AtomicU64::new(0)).collect();
        Self { first: words.as_ptr().align_offset(64) % BUCKET_WORDS, mask: buckets - 1, words }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let start = self.first + BUCKET_WORDS * (key as usize & self.mask);
        self.words[start..][..BUCKET_WORDS].as_chunks().0
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<Entry> {
        let key = key_of(board);
        for [check, data] in self.bucket(key) {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    /// Notes the result of a search between `alpha` and `beta`. The new entry replaces the entry
    /// that took the least work, which is the shallowest.
    #[inline(always)]
    pub fn put(&self, board: Board, depth: u8, [alpha, beta]: [i32; 2], value: i32, best: Square) {
        let (low, high) = (
            if value > alpha { value as i16 } else { i16::MIN },
            if value < beta { value as i16 } else { i16::MAX },
        );
        let (key, mut entry) = (key_of(board), Entry { low, high, depth, best });
        let bucket = self.bucket(key);
        let (mut slot, mut shallowest) = (&bucket[0], u8::MAX);
        for candidate in bucket {
            let data = candidate[1].load(Relaxed);
            let old = Entry::unpack(data);
            if candidate[0].load(Relaxed) ^ data == key {
                if old.depth > depth {
                    return;
                }
                if old.depth == depth && old.low <= high && low <= old.high {
                    (entry.low, entry.high) = (low.max(old.low), high.min(old.high));
                }
                entry.best = if value > alpha { best } else { old.best };
                slot = candidate;
                break;
            }
            if old.depth < shallowest {
                (slot, shallowest) = (candidate, old.depth);
            }
        }
        slot[0].store(key ^ entry.pack(), Relaxed);
        slot[1].store(entry.pack(), Relaxed);
    }
}
