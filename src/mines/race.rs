//! The drill without end: real positions with a pattern to spot, against the clock.

use std::time::Duration;

use brav_core::play::{Dealt, Record, Task};
use brav_core::words::msg;
use brav_games::mines::drills::risk_of;
use brav_games::mines::{Mines, Move, spotting};
use brav_store::ProgressFile;

use super::advice::Advice;
use crate::shell::{Context, Rush};
use crate::ui::DrillStage;

/// After this many positions, every third needs more than two numbers.
const EASY_POSITIONS: usize = 6;

pub struct Race {
    pub record: Record<Mines>,
    pub rush: Rush,
    /// The positions that have come before this one.
    number: usize,
    /// The next position, which is made while the player looks at this one.
    coming: Task<Record<Mines>>,
    has_missed: bool,
}

fn position(number: usize) -> Record<Mines> {
    let is_hard = number >= EASY_POSITIONS && number.is_multiple_of(3);
    spotting::position(Dealt::random().code, is_hard)
}

impl Race {
    pub fn new(best: u32, context: &Context) -> Self {
        Self::at(0, position(0), Rush::new(best, context.now), context)
    }

    fn at(number: usize, record: Record<Mines>, rush: Rush, context: &Context) -> Self {
        let coming = Task::spawn(context.waker, move |_| Ok(position(number + 1)));
        Self { record, rush, number, coming, has_missed: false }
    }

    /// The race at its next position, once that is due and made.
    pub fn next(&self, context: &mut Context) -> Option<Self> {
        let rush = self.rush.resumed(context.now).filter(|_| context.shows_table())?;
        let record = self.coming.poll()?.map_err(|problem| context.report(problem)).ok()?;
        Some(Self::at(self.number + 1, record, rush, context))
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
