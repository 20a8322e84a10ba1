//! Moving a game to another folder: another player's, or that of the deleted games.

use std::fs;
use std::path::Path;
use std::time::Duration;

use brav_core::play::{Game, Record};
use brav_core::words::{Message, Result, msg};

use super::Session;
use crate::library::Written;
use crate::{Library, SaveId};

/// How long moving a game waits for its last moves to be saved.
const PATIENCE: Duration = Duration::from_secs(2);

impl<G: Game> Session<G> {
    /// One of the player's games, whether or not it is the current one.
    pub fn saved(&self, id: &SaveId) -> Result<Record<G>> {
        if *id == self.id { Ok(self.game.clone()) } else { self.saves.read_furthest(id) }
    }

    /// Moves a game into the folder of another player. A `fresh` game takes the place of the current one.
    pub fn give(
        &mut self,
        id: &SaveId,
        folder: &Path,
        fresh: impl FnOnce() -> G::Start,
    ) -> Result<()> {
        self.move_to(id, &Library::new(folder.join(G::NAME)), fresh)
    }

    /// Moves a game among the deleted ones, where it counts for nothing until it is restored.
    pub fn delete(&mut self, id: &SaveId, fresh: impl FnOnce() -> G::Start) -> Result<()> {
        self.move_to(id, &self.saves.library.deleted(), fresh)
    }

    pub fn restore(&mut self, id: &SaveId) -> Result<()> {
        let deleted = self.saves.library.deleted();
        let (game, version) = deleted.read::<G>(id)?;
        add(&self.saves.library, id, &game)?;
        deleted.discard(id, Some(version));
        self.refresh_history();
        Ok(())
    }

    /// The game is on disk there before it is removed here, so a crash can leave it in both, but never in neither.
    fn move_to(
        &mut self,
        id: &SaveId,
        there: &Library,
        fresh: impl FnOnce() -> G::Start,
    ) -> Result<()> {
        let game = self.saved(id)?;
        self.save_clocks();
        self.saves.autosave.flush(PATIENCE);
        if self.saves.queue.waiting().contains_key(id) {
            return Err(msg!("this game is not saved yet"));
        }
        add(there, id, &game)?;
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

/// Writes a game into a library, beside any other that has its name.
fn add<G: Game>(library: &Library, id: &SaveId, game: &Record<G>) -> Result<()> {
    let blame = |cause: Message| cause.in_file(library.folder());
    if let Written::TakenOver { .. } = library.write(id, game, None).map_err(blame)? {
        library.write(&id.fork(), game, None).map_err(blame)?;
    }
    Ok(())
}
