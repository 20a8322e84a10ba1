//! The fixed ticks of a real-time game, with its pause and its countdown. The ticker is told the
//! time, as a duration since any fixed moment, and reads no clock.

use std::time::Duration;

pub const TICKS_A_SECOND: u32 = 60;
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_A_SECOND as u64);
/// At most this many overdue ticks are run, so that the game does not race after a stall.
const MOST_AT_ONCE: u32 = 3;
const TICKS_A_COUNT: u32 = TICKS_A_SECOND / 2;

pub fn milliseconds_of(ticks: u32) -> u32 {
    (u64::from(ticks) * 1000 / u64::from(TICKS_A_SECOND)) as u32
}

/// A new ticker is paused.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ticker {
    next_tick: Option<Duration>,
    /// Ticks still to pass before the game goes on.
    countdown: u32,
}

impl Ticker {
    pub fn pause(&mut self) {
        *self = Self::default();
    }

    pub fn resume(&mut self, now: Duration, counts: u32) {
        if self.is_paused() {
            *self = Self { next_tick: Some(now + TICK), countdown: counts * TICKS_A_COUNT };
        }
    }

    pub fn is_paused(&self) -> bool {
        self.next_tick.is_none()
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused() && self.countdown == 0
    }

    /// The number that the countdown shows, or 0.
    pub fn count(&self) -> u32 {
        self.countdown.div_ceil(TICKS_A_COUNT)
    }

    /// What is left of the countdown.
    pub fn ticks_to_wait(&self) -> u32 {
        self.countdown
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.next_tick
    }

    /// How many of the game's ticks are due.
    pub fn advance(&mut self, now: Duration) -> u32 {
        let Some(late) = self.next_tick.and_then(|next| now.checked_sub(next)) else { return 0 };
        let due = u32::try_from(late.as_nanos() / TICK.as_nanos() + 1).unwrap_or(u32::MAX);
        let ticks = if due > MOST_AT_ONCE { 1 } else { due };
        self.next_tick = if due > MOST_AT_ONCE {
            Some(now + TICK)
        } else {
            self.next_tick.map(|next| next + TICK * due)
        };
        let counted = ticks.min(self.countdown);
        self.countdown -= counted;
        ticks - counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_ticks_a_second_follow_the_countdown_whatever_the_frame_rate() {
        for frame in [4, 20, 40] {
            let mut ticker = Ticker::default();
            ticker.resume(Duration::ZERO, 3);
            assert_eq!((ticker.count(), ticker.is_running()), (3, false));
            let times = (0..=3520).step_by(frame).map(Duration::from_millis);
            assert_eq!(times.map(|now| ticker.advance(now)).sum::<u32>(), 121);
        }
    }

    #[test]
    fn a_stall_is_not_made_up_and_a_pause_has_no_ticks() {
        let mut ticker = Ticker::default();
        ticker.resume(Duration::ZERO, 0);
        assert_eq!(
            [5000, 5001, 5017].map(|now| ticker.advance(Duration::from_millis(now))),
            [1, 0, 1]
        );
        ticker.pause();
        assert_eq!((ticker.advance(Duration::MAX), ticker.next_tick()), (0, None));
    }
}
