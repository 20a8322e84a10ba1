//! Following a game in which something else makes the moves: an online link, or another window.

use brav_core::play::{Game, Record};

use super::Session;
use crate::SaveId;

impl<G: Game> Session<G> {
    /// Saves the state that a link gives for an online game, whether or not it is the current one.
    pub fn mirror(&mut self, id: &SaveId, record: &Record<G>) {
        // The link knows nothing of the clocks and the notes.
        let timed = Record::with_extras(record.clone(), &self.game);
        if *id != self.id {
            self.mirror_other(id, record);
        } else if self.game != timed {
            self.game = timed;
            self.save();
        }
        if record.has_ended() {
            self.refresh_history();
        }
    }

    fn mirror_other(&self, id: &SaveId, record: &Record<G>) {
        let saved = self.saves.read(id);
        let record = &saved.iter().fold(record.clone(), Record::with_extras);
        match saved {
            Ok(saved) if saved == *record => return,
            // On another machine that shares the folder, the game may have gone on without the friend.
            Ok(saved) if !saved.is_live() && !saved.leads_to(record) => {
                self.saves.keep_copy(id, saved)
            }
            _ => {}
        }
        self.saves.write(id, record.clone());
    }

    /// Reads a game as it is saved now, since another window may have changed it. The current game follows.
    pub fn reread(&mut self, id: &SaveId) -> Option<Record<G>> {
        let saved = self.saves.read_furthest(id).ok()?;
        if *id == self.id {
            self.game = saved.clone();
        }
        Some(saved)
    }
}
