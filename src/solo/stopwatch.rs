//! A game's clock.

use std::time::Duration;

use brav_core::words::{Message, msg};

/// A running stopwatch is set each second. After a longer gap the program was stopped or the machine
/// slept, and no more than this is counted.
const LONGEST_GAP: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    /// The time up to `running_since`.
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(milliseconds: u32) -> Self {
        Self { banked: Duration::from_millis(milliseconds.into()), running_since: None }
    }

    fn elapsed(&self, now: Duration) -> Duration {
        self.banked
            + self.running_since.map_or(Duration::ZERO, |since| (now - since).min(LONGEST_GAP))
    }

    pub fn milliseconds(&self, now: Duration) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, is_running: bool, now: Duration) {
        *self = Self { banked: self.elapsed(now), running_since: is_running.then_some(now) };
    }

    /// When the stopwatch will next reach a whole second, if it is running.
    pub fn next_second(&self, now: Duration) -> Option<Duration> {
        let to_go = Duration::from_secs(self.elapsed(now).as_secs() + 1) - self.elapsed(now);
        self.is_running().then_some(now + to_go)
    }
}

/// Writes a time as `1:05`, or with hundredths as `1:05.32`.
pub fn written_time(milliseconds: u32, is_precise: bool) -> String {
    let (seconds, hundredths) = (milliseconds / 1000, milliseconds / 10 % 100);
    let whole = format!("{}:{:02}", seconds / 60, seconds % 60);
    if is_precise { format!("{whole}.{hundredths:02}") } else { whole }
}

/// A time with hundredths, as a game's result.
pub fn timed_result(milliseconds: u32) -> Message {
    Message::verbatim(written_time(milliseconds, true)).with_figures()
}

pub fn written_seconds(milliseconds: u64) -> Message {
    msg!("{} s", format!("{}.{:02}", milliseconds / 1000, milliseconds % 1000 / 10)).with_figures()
}
