//! A race against the clock, through puzzles that take one move each.

use std::time::Duration;

use brav_core::words::{Message, msg};
use brav_store::ProgressFile;

use super::Context;
use crate::platform::Sound;

const LENGTH: Duration = Duration::from_secs(180);
/// What a wrong move costs, so that guessing does not pay.
const PENALTY: Duration = Duration::from_secs(10);
/// How long a right move stays in sight, and how long a wrong one. The clock waits meanwhile.
const GLIMPSE: Duration = Duration::from_millis(600);
const STUDY: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub struct Rush {
    solved: u32,
    /// The record before this race.
    record: u32,
    left: Duration,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Asking { ends: Duration },
    Answered { until: Duration },
    Over,
}

impl Rush {
    pub fn new(record: u32, now: Duration) -> Self {
        Self { solved: 0, record, left: LENGTH, phase: Phase::Asking { ends: now + LENGTH } }
    }

    /// The race at its next puzzle, if it is waiting for one.
    pub fn resumed(self, now: Duration) -> Option<Self> {
        let is_waiting =
            matches!(self.phase, Phase::Answered { until } if until <= now) && !self.left.is_zero();
        is_waiting.then(|| Self { phase: Phase::Asking { ends: now + self.left }, ..self })
    }

    /// Ends the look at a move that has been counted.
    pub fn hurry(&mut self, now: Duration) {
        if let Phase::Answered { until } = &mut self.phase {
            *until = now;
        }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking { .. })
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// The record is stored with each puzzle, so that it holds however the race ends.
    pub fn count(&mut self, is_right: bool, progress: &mut ProgressFile, now: Duration) {
        let Phase::Asking { ends } = self.phase else { return };
        self.left = ends.saturating_sub(if is_right { now } else { now + PENALTY });
        self.phase = Phase::Answered { until: now + if is_right { GLIMPSE } else { STUDY } };
        self.solved += u32::from(is_right);
        let solved = self.solved;
        if solved > self.record {
            progress
                .change(move |progress| progress.best_rush = progress.best_rush.max(Some(solved)));
        }
    }

    pub fn update(&mut self, context: &mut Context) {
        match self.phase {
            Phase::Over => return,
            Phase::Answered { until } if until > context.now => {
                return context.wake_at(Some(until));
            }
            Phase::Answered { .. } => {}
            Phase::Asking { ends } => {
                self.left = ends.saturating_sub(context.now);
                let next_second =
                    ends.saturating_sub(Duration::from_secs(self.seconds_left().saturating_sub(1)));
                context.wake_at(Some(next_second).filter(|_| !self.left.is_zero()));
            }
        }
        if self.left.is_zero() {
            self.phase = Phase::Over;
            context.sound(if self.is_record() { Sound::Record } else { Sound::Draw });
        }
    }

    fn seconds_left(&self) -> u64 {
        self.left.as_secs_f64().ceil() as u64
    }

    fn is_record(&self) -> bool {
        self.record > 0 && self.solved > self.record
    }

    pub fn caption(&self) -> Message {
        let seconds = self.seconds_left();
        msg!("{} left. Solved: {}", format!("{}:{:02}", seconds / 60, seconds % 60), self.solved)
    }

    pub fn result(&self) -> Message {
        let solved =
            msg!("You solved {n} puzzle." | "You solved {n} puzzles." % self.solved as usize);
        match self.record {
            0 => solved,
            _ if self.is_record() => solved.then(msg!("That is your new record!")),
            record => solved.then(msg!("Your record is {}.", record)),
        }
    }
}
