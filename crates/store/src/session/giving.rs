//! Giving a game to another player.

use std::fs;
use std::path::Path;
use std::time::Duration;

use brav_core::play::{Game, Record};
use brav_core::words::{Message, Result, msg};

use super::Session;
use crate::library::Written;
use crate::{Library, SaveId};

/// How long giving a game waits for its last moves to be saved.
const PATIENCE: Duration = Duration::from_secs(2);

impl<G: Game> Session<G> {
    /// One of the player's games, whether or not it is the current one.
    pub fn saved(&self, id: &SaveId) -> Result<Record<G>> {
        if *id == self.id { Ok(self.game.clone()) } else { self.saves.read_furthest(id) }
    }

    /// Moves a game into the folder of another player. A `fresh` game takes the place of the current one.
    ///
    /// The game is on disk there before it is removed here, so a crash can leave it with both, but never with neither.
    pub fn give(
        &mut self,
        id: &SaveId,
        folder: &Path,
        fresh: impl FnOnce() -> G::Start,
    ) -> Result<()> {
        let (game, theirs) = (self.saved(id)?, Library::new(folder.join(G::NAME)));
        self.save_clocks();
        self.saves.autosave.flush(PATIENCE);
        if self.saves.queue.waiting().contains_key(id) {
            return Err(msg!("this game is not saved yet"));
        }
        let blame = |cause: Message| cause.in_file(theirs.folder());
        if let Written::TakenOver { .. } = theirs.write(id, &game, None).map_err(blame)? {
            theirs.write(&id.fork(), &game, None).map_err(blame)?;
        }
        // A copy that stayed would take the game's place in the list.
        let is_its = |other: &SaveId| {
            let is_copy =
                || self.saves.library.read::<G>(other).is_ok_and(|(copy, _)| copy.leads_to(&game));
            other == id || (id.origin().is_some() && other.origin() == id.origin() && is_copy())
        };
        for (_, file) in self.saves.library.files().filter(|(other, _)| is_its(other)) {
            fs::remove_file(file.path())
                .map_err(|cause| Message::from(cause).in_file(&file.path()))?;
        }
        if *id == self.id {
            self.begin(fresh());
        }
        self.refresh_history();
        Ok(())
    }
}
