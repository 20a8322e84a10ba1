//! The rows that wait to rise under a pile.

use std::collections::VecDeque;

use brav_core::play::DealCode;

use super::{WIDTH, Well};

/// The first draw that is used for holes, which is far beyond any that is used for pieces.
const FIRST_DRAW: u64 = 1 << 32;

/// Rows that came together, and have their holes in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Batch {
    rows: u32,
    hole: usize,
    /// The tick from which the rows may rise.
    due: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Garbage {
    waiting: VecDeque<Batch>,
    batches: u64,
    last_hole: usize,
}

impl Garbage {
    pub fn rows(&self) -> u32 {
        self.rows_due(u32::MAX)
    }

    pub fn rows_due(&self, tick: u32) -> u32 {
        self.waiting.iter().filter(|batch| batch.due <= tick).map(|batch| batch.rows).sum()
    }

    /// Queues an attack. The code decides the holes, so both players get the same ones, and no two
    /// in a row are alike.
    pub fn add(&mut self, rows: u32, due: u32, code: DealCode) {
        if rows > 0 {
            let shift = 1 + code.dice_for(FIRST_DRAW + self.batches).below(WIDTH - 1);
            (self.last_hole, self.batches) = ((self.last_hole + shift) % WIDTH, self.batches + 1);
            self.waiting.push_back(Batch { rows, hole: self.last_hole, due });
        }
    }

    /// Takes away the oldest row, if it is due, and gives its hole.
    fn take_row(&mut self, tick: u32) -> Option<usize> {
        let batch = self.waiting.front_mut().filter(|batch| batch.due <= tick)?;
        batch.rows -= 1;
        let hole = batch.hole;
        self.waiting.pop_front_if(|batch| batch.rows == 0);
        Some(hole)
    }

    /// Cancels waiting rows with an attack, and returns what is left of the attack.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        attack - (0..attack).map_while(|_| self.take_row(u32::MAX)).count() as u32
    }

    /// Moves the rows that are due into the well, and counts them. `None` if the well overflows.
    pub fn rise(&mut self, well: &mut Well, tick: u32, most: u32) -> Option<u32> {
        let mut holes = (0..most).map_while(|_| self.take_row(tick));
        holes.try_fold(0, |risen, hole| well.raise(hole).then_some(risen + 1))
    }
}
