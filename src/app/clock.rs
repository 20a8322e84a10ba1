//! A game's clock.

use std::time::Duration;

/// Since some fixed moment.
#[cfg(not(test))]
pub fn now() -> Duration {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

#[cfg(test)]
pub fn now() -> Duration {
    Duration::from_millis(i_slint_backend_testing::get_mocked_time())
}

#[derive(Default)]
pub struct Clock {
    /// Milliseconds, up to `running_since`.
    banked: u32,
    running_since: Option<Duration>,
}

impl Clock {
    pub fn milliseconds(&self) -> u32 {
        let running = self.running_since.map_or(0, |since| (now() - since).as_millis());
        self.banked.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// It never shows less than `earliest`, which is how an opened game gets its time back.
    pub fn set(&mut self, is_running: bool, earliest: u32) {
        if is_running != self.is_running() || earliest > self.milliseconds() {
            *self = Self {
                banked: self.milliseconds().max(earliest),
                running_since: is_running.then(now),
            };
        }
    }
}

/// As `1:05`, or with tenths as `1:05.3`.
pub fn written(milliseconds: u32, has_tenths: bool) -> String {
    let (seconds, tenths) = (milliseconds / 1000, milliseconds / 100 % 10);
    let whole = format!("{}:{:02}", seconds / 60, seconds % 60);
    if has_tenths { format!("{whole}.{tenths}") } else { whole }
}
