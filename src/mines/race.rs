//! The drill without end: real positions with a pattern to spot, against the clock.

use std::time::Duration;

use brav_core::play::{Dealt, Record, Task};
use brav_core::words::{Message, msg};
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
    /// The cells of a wrong move. Its proof stays until the player goes on.
    missed: Vec<usize>,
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
        Self { record, rush, number, coming, missed: Vec::new() }
    }

    /// The race at its next position, once that is due and made.
    pub fn next(&self, context: &mut Context) -> Option<Self> {
        let rush = self
            .rush
            .resumed(context.now)
            .filter(|_| context.shows_table() && self.missed.is_empty())?;
        let record = self.coming.poll()?.map_err(|problem| context.report(problem)).ok()?;
        Some(Self::at(self.number + 1, record, rush, context))
    }

    /// Counts a move that opens a cell, and says whether it is refused as not certainly safe.
    pub fn refuses(&mut self, played: Move, progress: &mut ProgressFile, now: Duration) -> bool {
        let opened = self.record.now().opened_by(played);
        if !opened.is_empty() {
            let is_right = risk_of(self.record.now(), played) == Some(0.0);
            self.missed = if is_right { Vec::new() } else { opened };
            self.rush.count(is_right, progress, now);
        }
        !self.missed.is_empty()
    }

    /// Leaves the proof of a miss.
    pub fn go_on(&mut self, now: Duration) {
        self.missed.clear();
        self.rush.hurry(now);
    }

    pub fn stage(&self) -> DrillStage {
        match self.missed[..] {
            _ if self.rush.is_over() => DrillStage::Raced,
            [] => DrillStage::Racing,
            _ => DrillStage::Solved,
        }
    }

    /// After a miss, the `coached` words prove a cell.
    pub fn advice(&self, coached: Advice) -> Advice {
        let (headline, detail) = match (self.rush.is_over(), self.rush.is_asking()) {
            (true, _) => {
                let words = [self.rush.result()].into_iter().chain(coached.detail);
                (msg!("Time is up"), words.reduce(Message::then))
            }
            (_, true) => (
                self.rush.caption(),
                Some(msg!(
                    "Open a cell that is certainly safe. The flags are right, and no number is enough alone."
                )),
            ),
            _ if !self.missed.is_empty() => {
                (msg!("That was not certain. It costs ten seconds"), coached.detail)
            }
            _ => (self.rush.caption(), Some(msg!("Right!"))),
        };
        Advice { headline: Some(headline), detail, roles: coached.roles }.with_guess(&self.missed)
    }
}
