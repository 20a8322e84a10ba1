//! Opening a game that comes from a file, the clipboard or a database.

use std::time::Duration;

use brav_core::play::{Game, Notes, Record, Summary};
use brav_core::words::Result;

use super::Session;
use crate::SaveId;

/// How long opening a file waits to learn whether the player has that game already.
const PATIENCE: Duration = Duration::from_millis(250);

impl<G: Game> Session<G> {
    /// Opens a copy of a game, and keeps it among the player's. The file it came from is never changed.
    pub fn import(&mut self, record: Record<G>) -> Result<()> {
        self.look_at(record)?;
        self.keep();
        Ok(())
    }

    /// Opens a game only to look at it. If the player has that game already, theirs is opened.
    pub fn look_at(&mut self, mut record: Record<G>) -> Result<()> {
        // A copy of the position in play would be a way to ask the engine about it.
        if self.game.is_in_play() && record.end() == self.game.now() && !record.has_ended() {
            self.take_notes_of(&record);
            return Ok(());
        }
        if let Some(id) = self.find_saved(&record) {
            self.open(&id)?;
            self.seek(record.played().len());
            self.take_notes_of(&record);
            return Ok(());
        }
        record.imported |= record.has_ended();
        let is_only_a_code = G::START_IS_A_CODE && record.line().is_empty();
        // A file shows the order of the deck, and can be opened again after a bad move.
        record.assisted |= !record.imported && !is_only_a_code;
        self.borrow(SaveId::generate(), record);
        Ok(())
    }

    fn take_notes_of(&mut self, other: &Record<G>) {
        if other.state_after(0) == self.game.state_after(0) {
            let mut notes = self.game.notes.clone();
            notes.merge(&other.notes);
            self.annotate(notes);
        }
    }

    fn find_saved(&mut self, record: &Record<G>) -> Option<SaveId> {
        self.refresh_history();
        self.await_history(PATIENCE);
        let wanted = Summary::of(record);
        let (id, _) = self.history()?.games().find(|(_, game)| game.is_same_game(&wanted))?;
        Some(id.clone())
    }
}
