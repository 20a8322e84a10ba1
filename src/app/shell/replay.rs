//! The clock of a replay. Its moves are a variation on the table, so the game is not touched.

use std::time::Duration;

use crate::play::TICK;

#[derive(Clone, Copy)]
pub enum Replay {
    Paused,
    /// `since` is when the move on the table came to stand.
    Running {
        since: Duration,
    },
}

impl Replay {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// When the next move is due, if it takes so long.
    pub fn deadline(self, move_time: Duration) -> Option<Duration> {
        match self {
            Self::Paused => None,
            Self::Running { since } => Some(since + move_time),
        }
    }

    pub fn next_tick(self, now: Duration) -> Option<Duration> {
        self.deadline(TICK * (self.elapsed(now).as_nanos() / TICK.as_nanos() + 1) as u32)
    }

    /// How long the next move has been running.
    pub fn elapsed(self, now: Duration) -> Duration {
        self.deadline(Duration::ZERO).map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}
