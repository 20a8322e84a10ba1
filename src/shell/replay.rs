//! A replay: a copy of a game, which the player steps through or watches. The game is not touched.

use std::time::Duration;

use brav_core::play::{Game, Record, TICK};

pub struct Replay<G: Game> {
    pub record: Record<G>,
    /// How many times faster than the game the replay runs.
    pub speed: f32,
    /// While the replay runs, the time at which the latest move was shown.
    running_since: Option<Duration>,
}

impl<G: Game> Replay<G> {
    pub fn paused(record: Record<G>) -> Self {
        Self { record, speed: 1.0, running_since: None }
    }

    /// Shows the record after so many moves. A replay that has reached the end does not run.
    pub fn seek(&mut self, moves: usize, running_since: Option<Duration>) {
        self.record.seek(moves);
        self.running_since = running_since.filter(|_| !self.record.undone().is_empty());
    }

    pub fn pause(&mut self) {
        self.running_since = None;
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// When the next move is due, if a move takes `move_time`. Gives `None` while the replay is paused.
    pub fn deadline(&self, move_time: Duration) -> Option<Duration> {
        Some(self.running_since? + move_time.div_f32(self.speed))
    }

    /// For how many whole ticks the next move has been running.
    pub fn ticks_run(&self, now: Duration) -> u32 {
        let elapsed = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        (elapsed.mul_f32(self.speed).as_nanos() / TICK.as_nanos()) as u32
    }

    pub fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.deadline(TICK * (self.ticks_run(now) + 1))
    }
}
