//! The drill without end: real positions with a pattern to spot, against the clock.

use std::time::Duration;

use brav_core::play::{Dealt, Record};
use brav_core::words::msg;
use brav_games::mines::drills::risk_of;
use brav_games::mines::{Mines, Move, spotting};
use brav_store::ProgressFile;

use super::advice::Advice;
use crate::shell::Rush;
use crate::ui::DrillStage;

/// After this many positions, every third needs more than two numbers.
const EASY_POSITIONS: usize = 6;

pub struct Race {
    pub record: Record<Mines>,
    pub rush: Rush,
    /// The positions that have come before this one.
    number: usize,
    has_missed: bool,
}

impl Race {
    pub fn new(best: u32, now: Duration) -> Self {
        Self::at(0, Rush::new(best, now))
    }

    fn at(number: usize, rush: Rush) -> Self {
        let is_hard = number >= EASY_POSITIONS && number.is_multiple_of(3);
        Self {
            record: spotting::position(Dealt::random().code, is_hard),
            rush,
            number,
            has_missed: false,
        }
    }

    /// The race at its next position, once that is due.
    pub fn next(&self, now: Duration) -> Option<Self> {
        Some(Self::at(self.number + 1, self.rush.resumed(now)?))
    }

    /// Counts a move that opens a cell, and says whether it is refused as not certainly safe.
    pub fn refuses(&mut self, played: Move, progress: &mut ProgressFile, now: Duration) -> bool {
        if !self.record.now().opened_by(played).is_empty() {
            self.has_missed = risk_of(self.record.now(), played) != Some(0.0);
            self.rush.count(!self.has_missed, progress, now);
        }
        self.has_missed
    }

    pub fn stage(&self) -> DrillStage {
        if self.rush.is_over() { DrillStage::Raced } else { DrillStage::Racing }
    }

    /// After a miss, the `coached` words prove a cell.
    pub fn advice(&self, coached: Advice) -> Advice {
        let (headline, detail) = match (self.rush.is_over(), self.rush.is_asking()) {
            (true, _) => (msg!("Time is up"), Some(self.rush.result())),
            (_, true) => (
                self.rush.caption(),
                Some(msg!(
                    "Open a cell that is certainly safe. The flags are right, and no number is enough alone."
                )),
            ),
            _ if self.has_missed => {
                (msg!("That was not certain. It costs ten seconds"), coached.detail)
            }
            _ => (self.rush.caption(), Some(msg!("Right!"))),
        };
        Advice { headline: Some(headline), detail, roles: coached.roles }
    }
}
