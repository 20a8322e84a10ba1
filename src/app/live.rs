//! What the real-time games share: waking for each tick, the pause, and what is said over the field.

use std::time::Duration;

use slint::Timer;

use super::solo::{self, Solo};
use super::ui::{self, Phase, Screen};
use super::{App, action, clock};
use crate::play::{Game, Pace};
use crate::words::Message;

#[derive(Default)]
pub struct Live {
    pub pace: Pace,
    /// Of a demonstration or a replay.
    pub show: Pace,
    /// A game that was asked for starts by itself, and one that was only opened does not.
    pub is_due_to_start: bool,
    /// What there is to say of the result, such as a new record.
    pub remark: Option<Message>,
    /// The result to beat. It is looked up when play begins, so that opening a table reads no other game.
    pub best: Option<String>,
    next_tick: Option<Timer>,
}

impl Live {
    /// Another game has come to the table.
    pub fn stop(&mut self) {
        self.pace.pause();
        self.best = None;
    }
}

pub trait RealTime: Solo {
    fn live(&mut self) -> &mut Live;
    /// The number that going on counts down from.
    fn countdown(app: &App<Self>) -> u32;
    /// Lets go of the keys, and puts what has been played into the record.
    fn halt(app: &mut App<Self>);
    /// Runs the ticks that are due, of the game and of what is only watched.
    fn tick(app: &mut App<Self>, game: u32, show: u32);
    fn is_demonstrating(&self) -> bool;
    fn demonstrate(app: &mut App<Self>, is_on: bool);
    /// The same kind of game as the one on the table.
    fn next_start(app: &App<Self>) -> <Self::Game as Game>::Start;
}

impl<T: RealTime> App<T> {
    pub(super) fn connect_live(&self) {
        let view: ui::Live = self.ui();
        view.on_toggle_pause(action!(self, |app| if app.table.live().pace.is_paused() {
            app.resume()
        } else {
            app.pause()
        }));
        view.on_toggle_demonstration(action!(self, |app| {
            app.pause();
            T::demonstrate(app, !app.table.is_demonstrating());
        }));
        view.on_play_again(action!(self, |app| {
            app.pause();
            app.session.begin(T::next_start(app));
            app.arrive();
            app.table.live().is_due_to_start = true;
        }));
        self.ui::<ui::Shell>().on_lost_focus(action!(self, |app| app.pause()));
    }

    fn resume(&mut self) {
        T::demonstrate(self, false);
        let counts = T::countdown(self);
        self.table.live().best = solo::result_to_beat(self);
        self.table.live().pace.resume(clock::now(), counts);
    }

    pub(super) fn pause(&mut self) {
        if !self.table.live().pace.is_paused() {
            self.table.live().pace.pause();
            T::halt(self);
            self.session.save();
        }
    }

    /// Runs only what is on show, and wakes for nothing else.
    pub(super) fn follow_live(&mut self) {
        if std::mem::take(&mut self.table.live().is_due_to_start) && self.replay.is_none() {
            self.resume();
        }
        let (is_over, now) = (self.session.record().now().is_over(), clock::now());
        if self.replay.is_some() || is_over {
            self.pause();
        }
        if self.screen() != Screen::Table || self.replay.is_some() {
            T::demonstrate(self, false);
        }
        let is_showing =
            self.table.is_demonstrating() || self.replay.is_some_and(|replay| replay.running);
        let live = self.table.live();
        if is_showing {
            live.show.resume(now, 0)
        } else {
            live.show.pause()
        }
        let (pace, remark, best) = (live.pace, live.remark.clone(), live.best.clone());
        // Timers count whole milliseconds, and one that came early would find no tick due.
        let wait = pace.until_next_tick(now).or(live.show.until_next_tick(now));
        let wait = wait.map(|wait| Duration::from_millis(wait.as_micros().div_ceil(1000) as u64));
        self.table.live().next_tick = wait.map(|wait| {
            self.after(wait, |app| {
                let live = app.table.live();
                let (game, show) =
                    (live.pace.advance(clock::now()), live.show.advance(clock::now()));
                T::tick(app, game, show);
            })
        });

        let view: ui::Live = self.ui();
        view.set_best(best.filter(|_| !self.table.is_demonstrating()).unwrap_or_default().into());
        view.set_count(pace.count() as i32);
        view.set_remark(remark.map(|remark| self.say(&remark)).unwrap_or_default());
        view.set_phase(match pace.is_paused() {
            _ if self.replay.is_some() => Phase::Replay,
            _ if self.table.is_demonstrating() => Phase::Demonstration,
            _ if is_over => Phase::Over,
            false => Phase::Playing,
            true if self.session.record().line().is_empty() => Phase::Ready,
            true => Phase::Paused,
        });
    }
}
