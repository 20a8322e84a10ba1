//! The computer's turn: it thinks, shows its move, and plays it. It also passes for anyone who must.

use std::time::Duration;

use slint::Timer;

use super::{Board, DuelApp, MoveOf};
use crate::app::job::Job;
use crate::app::table::Change;
use crate::app::ui::{self, Screen};
use crate::play::{Duel, Effort, Level};

/// It owns whatever is pending, so dropping it leaves no stray move.
pub struct Turn<G> {
    game: G,
    level: Option<Level>,
    _search: Option<Job>,
    _pause: Option<Timer>,
}

impl<B: Board> DuelApp<B> {
    pub(super) fn level_to_move(&self) -> Option<Level> {
        let record = self.session.record();
        record.level_to_move(record.played().len())
    }

    /// Keeps a turn going for exactly the state on the table. Behind a dialog or a replay there
    /// is none, so that no move is made unseen.
    pub(super) fn follow_turn(&mut self) {
        let is_seen =
            self.replay.is_none() && matches!(self.screen(), Screen::Table | Screen::Menu);
        let record = self.session.record();
        let is_due = is_seen && !record.rests_at(record.played().len());
        let (game, level) = (record.now().clone(), self.level_to_move());
        if self
            .table
            .turn
            .take_if(|turn| !is_due || turn.game != game || turn.level != level)
            .is_some()
        {
            self.table.board.changed(Change::Jump);
        }
        if !is_due || self.table.turn.is_some() {
            return;
        }
        let (sight, mut search, mut pause) = (game.sight(), None, None);
        if let Some(forced) = game.forced() {
            let time = Duration::from_millis(self.ui::<ui::Theme>().get_pass_pause() as u64);
            pause = Some(self.after(time, move |app| app.play(forced)));
        } else if let Some(level) = level {
            let choose = move |thinker: &_| B::Game::choose(&sight, Effort::Level(level), thinker);
            search = Some(self.think(choose, Self::decided));
        }
        self.table.turn = Some(Turn { game, level, _search: search, _pause: pause });
    }

    fn decided(&mut self, played: MoveOf<B>) {
        self.pause_turn(move |app| {
            app.table.board.announce(played);
            app.pause_turn(move |app| app.play(played));
        });
    }

    fn pause_turn(&mut self, then: impl Fn(&mut Self) + 'static) {
        let beat = Duration::from_millis(self.ui::<ui::Theme>().get_computer_beat() as u64);
        let pause = Some(self.after(beat, then));
        self.table.turn =
            self.table.turn.take().map(|turn| Turn { _search: None, _pause: pause, ..turn });
    }
}
