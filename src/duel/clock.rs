//! The time that each person has for a whole game.

use std::time::Duration;

use brav_core::play::{BySeat, Controller, Duel, Record, Seat, Start};
use brav_store::Session;

use crate::shell::View;
use crate::solo::{Stopwatch, written_time};
use crate::ui;

/// A clock turns red with this many milliseconds left, or fewer.
const SHORT: u32 = 30_000;

/// Both seats' clocks, in milliseconds.
#[derive(Default)]
pub struct Clock {
    /// The time that each seat has for the whole game, or 0 if there is no clock.
    allowance: u32,
    used: BySeat<Stopwatch>,
    /// The clocks start once the game has more moves than this.
    idle_moves: usize,
    /// The allowance has been taken from the game or from the settings.
    is_set: bool,
}

/// Only people at this machine are timed. The computer has its own pace, and two machines would not
/// agree on the time.
fn is_timed<G: Duel>(game: &Record<G>, seat: Seat) -> bool {
    game.players()[seat].controller == Controller::Person
        && !game.start().is_online()
        && !game.imported
}

impl Clock {
    /// The clock as it was when the game was last played. A game from a file or the clipboard may only be
    /// there to be looked at, so its clock waits for a move.
    pub fn of<G: Duel>(game: &Record<G>) -> Self {
        match game.clocks[..] {
            [allowance, first, second] => Self {
                allowance,
                used: BySeat([first, second].map(Stopwatch::stopped_at)),
                idle_moves: 0,
                is_set: true,
            },
            _ if game.assisted => Self { idle_moves: game.line().len(), ..Self::default() },
            _ => Self::default(),
        }
    }

    fn left(&self, seat: Seat, now: Duration) -> u32 {
        self.allowance.saturating_sub(self.used[seat].milliseconds(now))
    }

    pub fn has_fallen(&self, seat: Seat) -> bool {
        self.allowance > 0 && !self.used[seat].is_running() && self.left(seat, Duration::ZERO) == 0
    }

    /// Runs the mover's clock if they may think, from the first move on. A seat is returned when its
    /// time has just run out. A game keeps the allowance that it began with, whatever `minutes` becomes.
    pub fn update<G: Duel>(
        &mut self,
        minutes: u32,
        may_think: bool,
        session: &mut Session<G>,
        now: Duration,
    ) -> Option<Seat> {
        let (game, wanted) = (session.game(), 60_000 * minutes);
        if !self.is_set || game.line().len() <= self.idle_moves && game.clocks.is_empty() {
            (self.allowance, self.is_set) = (wanted, true);
        } else if self.allowance != wanted && game.clocks.is_empty() && !game.has_ended() {
            session.set_clocks(vec![self.allowance, 0, 0], false);
        }
        let (game, mover) = (session.game(), session.game().now().mover());
        let is_out = |seat: Seat| self.left(seat, now) == 0;
        let fallen =
            Seat::BOTH.into_iter().find(|seat| self.used[*seat].is_running() && is_out(*seat));
        let is_under_way =
            game.line().len() > self.idle_moves && !game.has_ended() && fallen.is_none();
        let runs = may_think && is_under_way && is_timed(game, mover) && !is_out(mover);
        let has_run = self.used.0.iter().any(Stopwatch::is_running);
        for seat in Seat::BOTH {
            self.used[seat].set_running(runs && seat == mover, now);
        }
        if has_run {
            let [first, second] = self.used.0.map(|used| used.milliseconds(now));
            session.set_clocks(vec![self.allowance, first, second], runs);
            self.idle_moves = 0;
        }
        fallen
    }

    pub fn next_second(&self, now: Duration) -> Option<Duration> {
        self.used.0.iter().find_map(|used| used.next_second(now))
    }

    pub fn view<G: Duel>(&self, seat: Seat, game: &Record<G>, view: &View) -> ui::ClockView {
        if self.allowance == 0 || !view.shows_game || !is_timed(game, seat) {
            return ui::ClockView::default();
        }
        let left = self.left(seat, view.now);
        ui::ClockView {
            time: written_time(left.next_multiple_of(1000), false).into(),
            is_running: self.used[seat].is_running(),
            is_short: left <= SHORT,
        }
    }
}
