//! The computer's turn: it thinks, shows its move, and plays it.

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
    level: Level,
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
        let level = self.level_to_move().filter(|_| is_seen);
        let game = self.session.record().now().clone();
        if self
            .table
            .turn
            .as_ref()
            .is_some_and(|turn| turn.game != game || Some(turn.level) != level)
        {
            self.table.turn = None;
            self.table.board.changed(Change::Jump);
        }
        if let (Some(level), None) = (level, &self.table.turn) {
            let sight = game.sight();
            let choose = move |thinker: &_| B::Game::choose(&sight, Effort::Level(level), thinker);
            let search = self.think(choose, Self::decided);
            self.table.turn = Some(Turn { game, level, _search: Some(search), _pause: None });
        }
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
