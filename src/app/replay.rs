//! Watching the game on the table again, which changes nothing in its record.

use super::table::Change;
use super::{App, Table, action, ui};

#[derive(Clone, Copy)]
pub struct Replay {
    /// How many moves stand on the table.
    pub shown: usize,
    pub running: bool,
}

pub fn connect<T: Table>(app: &App<T>) {
    let replay: ui::Replay = app.ui();
    replay.on_seek(action!(app, |app, shown| app.replay_at(shown.max(0) as usize, false)));
    replay.on_advance(action!(app, |app| app.advance_replay()));
    replay.on_toggle(action!(app, |app| app.toggle_replay()));
    replay.on_close(action!(app, |app| app.replay = None));
}

impl<T: Table> App<T> {
    pub(super) fn start_replay(&mut self) {
        if !self.session.record().line().is_empty() {
            self.replay_at(0, true);
        }
    }

    pub(super) fn replay_at(&mut self, shown: usize, running: bool) {
        let moves = self.session.record().line().len();
        self.replay = Some(Replay { shown: shown.min(moves), running: running && shown < moves });
        self.table.changed(Change::Jump);
    }

    fn advance_replay(&mut self) {
        if let Some(Replay { shown, running: true }) = self.replay {
            self.replay_at(shown + 1, true);
            self.table.changed(Change::Move);
        }
    }

    fn toggle_replay(&mut self) {
        match self.replay {
            Some(replay) if replay.shown < self.session.record().line().len() => {
                self.replay_at(replay.shown, !replay.running);
            }
            _ => self.start_replay(),
        }
    }

    pub(super) fn present_replay(&self) {
        let view: ui::Replay = self.ui();
        view.set_active(self.replay.is_some());
        view.set_running(self.replay.is_some_and(|replay| replay.running));
        view.set_move(self.replay.map_or(0, |replay| replay.shown as i32));
        let pause =
            self.replay.and_then(|replay| T::replay_pause(self.session.record(), replay.shown));
        view.set_pause(pause.map_or(self.ui::<ui::Theme>().get_replay_step(), i64::from));
        view.set_moves(self.session.record().line().len() as i32);
    }
}
