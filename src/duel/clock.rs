//! The time that each person has for a whole game.

use std::time::Duration;

use brav_core::play::{BySeat, Controller, Duel, Record, Seat};
use brav_store::Session;

use crate::shell::View;
use crate::solo::{Stopwatch, written_time};
use crate::ui;

/// A clock turns red with this many milliseconds left, or fewer.
const SHORT: u32 = 30_000;

/// Both seats' clocks, in milliseconds. Only people at this machine are timed here: the computer has
/// its own pace, and a friend's machine times the friend.
#[derive(Default)]
pub struct Clock {
    used: BySeat<Stopwatch>,
    /// The clocks start once the game has more moves than this.
    idle_moves: usize,
    /// What an online friend last said that they have left.
    pub friends_time: Option<u32>,
}

/// The time that each seat begins with, or 0 if there is no clock. A save from before format 7 has it only among its clocks.
fn first_allowance<G: Duel>(game: &Record<G>) -> u32 {
    game.clocks.first().copied().unwrap_or(60_000 * u32::from(game.conditions().minutes))
}

/// All the time that a seat has been given so far, if it has a clock.
fn allowance<G: Duel>(game: &Record<G>, seat: Seat) -> Option<u32> {
    let is_timed = game.players()[seat].controller.level().is_none() && !game.imported;
    let first = Some(first_allowance(game)).filter(|first| is_timed && *first > 0)?;
    let states = game.states().take(game.played().len());
    let choices = states.filter(|state| state.mover() == seat && state.forced().is_none()).count();
    Some(first.saturating_add(1000 * u32::from(game.conditions().increment) * choices as u32))
}

impl Clock {
    /// The clock as it was when the game was last played. A game from a file or the clipboard may only be
    /// there to be looked at, so its clock waits for a move.
    pub fn of<G: Duel>(game: &Record<G>) -> Self {
        match game.clocks[..] {
            [_, first, second] => {
                Self { used: BySeat([first, second].map(Stopwatch::stopped_at)), ..Self::default() }
            }
            _ if game.assisted => Self { idle_moves: game.line().len(), ..Self::default() },
            _ => Self::default(),
        }
    }

    /// The time that a seat has left, if it has a clock.
    pub fn left<G: Duel>(&self, seat: Seat, game: &Record<G>, now: Duration) -> Option<u32> {
        let allowance = allowance(game, seat)?;
        let told =
            self.friends_time.filter(|_| game.players()[seat].controller == Controller::Remote);
        Some(told.unwrap_or(allowance.saturating_sub(self.used[seat].milliseconds(now))))
    }

    pub fn has_fallen<G: Duel>(&self, seat: Seat, game: &Record<G>) -> bool {
        !self.used[seat].is_running() && self.left(seat, game, Duration::ZERO) == Some(0)
    }

    /// Runs the mover's clock if they may think, from the first move on. A seat is returned when its
    /// time has just run out.
    pub fn update<G: Duel>(
        &mut self,
        may_think: bool,
        session: &mut Session<G>,
        now: Duration,
    ) -> Option<Seat> {
        let (game, mover) = (session.game(), session.game().now().mover());
        let left = |seat: Seat| self.left(seat, game, now);
        let fallen = Seat::BOTH
            .into_iter()
            .find(|seat| self.used[*seat].is_running() && left(*seat) == Some(0));
        let is_under_way =
            game.line().len() > self.idle_moves && !game.has_ended() && fallen.is_none();
        let runs = may_think && is_under_way && left(mover).is_some_and(|left| left > 0);
        let has_run = self.used.0.iter().any(Stopwatch::is_running);
        for seat in Seat::BOTH {
            self.used[seat].set_running(runs && seat == mover, now);
        }
        if has_run {
            let [first, second] = self.used.0.map(|used| used.milliseconds(now));
            session.set_clocks(vec![first_allowance(game), first, second], runs);
            self.idle_moves = 0;
        }
        fallen
    }

    pub fn next_second(&self, now: Duration) -> Option<Duration> {
        self.used.0.iter().find_map(|used| used.next_second(now))
    }

    pub fn view<G: Duel>(&self, seat: Seat, game: &Record<G>, view: &View) -> ui::ClockView {
        let Some(left) = self.left(seat, game, view.now).filter(|_| view.shows_game) else {
            return ui::ClockView::default();
        };
        let is_friends_turn = game.is_live()
            && !game.line().is_empty()
            && game.players().remote_seat() == Some(seat)
            && game.now().mover() == seat;
        ui::ClockView {
            time: written_time(left.min(u32::MAX - 1000).next_multiple_of(1000), false).into(),
            is_running: self.used[seat].is_running() || is_friends_turn,
            is_short: left <= SHORT,
        }
    }
}
