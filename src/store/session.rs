//! The game on the table, saved after every change.

use std::collections::BTreeMap;
use std::mem;
use std::path::Path;

use super::Memory;
use super::library::{GameId, Library};
use super::shelf::{Shelf, ShelfReader};
use crate::play::{Game, Record, Start, Summary};
use crate::words::{Message, Result, msg};

pub struct Session<G: Game> {
    id: GameId,
    record: Record<G>,
    library: Library,
    reader: ShelfReader<G>,
    memory: Memory,
    /// The id that the memory file is known to hold.
    remembered: Option<GameId>,
    /// Games that left the table while saving failed. Each later save tries them again.
    unsaved: BTreeMap<GameId, Record<G>>,
    saving_fails: bool,
    notices: Vec<Message>,
}

impl<G: Game> Session<G> {
    /// The game that was on the table last time, or else a new one from `fresh`.
    pub fn resume(data: &Path, fresh: impl FnOnce() -> G::Start) -> Self {
        let mut library = Library::new(data.join(G::NAME));
        let memory = Memory::new(data);
        let mut notices: Vec<Message> = memory.check().err().into_iter().collect();
        let remembered = memory.get("on_table", G::NAME).and_then(|name| GameId::from_name(&name));
        let mut files = library.files();
        let ids = || files.iter().map(|(id, _)| id);
        let last = ids().find(|id| Some(*id) == remembered.as_ref()).or(ids().max()).cloned();
        // Windows may refuse to replace a file while another thread reads it.
        files.retain(|(id, _)| Some(id) != last.as_ref());
        let resumed = last.and_then(|id| match library.take(&id) {
            Ok(record) => Some((id, record)),
            Err(cause) => {
                let problem = cause.at(msg!("Your last game could not be opened"));
                notices.push(problem.and(msg!("the file is kept as it is")));
                None
            }
        });
        let is_new = resumed.is_none();
        let (id, record) = resumed.unwrap_or_else(|| (GameId::new(), Record::new(fresh())));
        let mut session = Self {
            id,
            record,
            library,
            reader: ShelfReader::reading_ahead(files),
            memory,
            remembered,
            unsaved: BTreeMap::new(),
            saving_fails: false,
            notices,
        };
        if is_new {
            session.save();
        }
        session
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Message> {
        mem::take(&mut self.notices)
    }

    /// Every game, this one included.
    pub fn shelf(&self) -> Shelf<G> {
        let mut shelf = self.reader.read(self.library.files());
        let unsaved =
            self.unsaved.iter().chain(self.saving_fails.then_some((&self.id, &self.record)));
        shelf.games.extend(unsaved.map(|(id, record)| (id.clone(), Summary::of(record).into())));
        shelf
    }

    pub fn play(&mut self, played: G::Move) -> Result<()> {
        if self.record.end().is_over() {
            let mut next = self.record.clone();
            next.play(played)?;
            self.revise(next);
        } else {
            self.record.play(played)?;
            self.save();
        }
        Ok(())
    }

    /// For a real-time game, which cannot wait for the disk. The move that ends it is saved at once.
    pub fn play_live(&mut self, played: G::Move) -> Result<()> {
        if self.record.end().is_over() {
            return self.play(played);
        }
        self.record.play(played)?;
        if self.record.now().is_over() || !self.library.keep_in_background(&self.id, &self.record) {
            self.save();
        }
        Ok(())
    }

    pub fn seek(&mut self, played: usize) {
        self.record.seek(played);
        self.save();
    }

    /// Notes that the player had help. Once the game has a result, help cannot change it.
    pub fn assist(&mut self) {
        if !self.record.assisted && !self.record.end().is_over() {
            self.record.assisted = true;
            self.save();
        }
    }

    /// Puts a changed version of this game on the table. A result stands once it is reached,
    /// so changing a finished game makes a new one beside it.
    pub fn revise(&mut self, next: Record<G>) {
        let same_game = next.line() == self.record.line() && next.start() == self.record.start();
        if self.record.end().is_over() && !same_game {
            self.replace(GameId::new(), next);
        } else {
            self.record = next;
            self.save();
        }
    }

    pub fn begin(&mut self, start: G::Start) {
        self.replace(GameId::new(), Record::new(start));
    }

    /// Begins a deal that the player chose, and so may have seen before.
    pub fn begin_chosen(&mut self, start: G::Start) {
        let assisted =
            self.shelf().games.values().any(|game| game.has_begun && game.start.same_deal(&start));
        let mut record = Record::new(start);
        record.assisted = assisted;
        self.replace(GameId::new(), record);
    }

    pub fn open(&mut self, id: &GameId) -> Result<()> {
        if *id != self.id {
            let record = self.unsaved.remove(id).map_or_else(|| self.library.take(id), Ok)?;
            self.replace(id.clone(), record);
        }
        Ok(())
    }

    /// Opens a copy of a game from anywhere. Its file is never changed.
    pub fn import(&mut self, mut record: Record<G>) -> Result<()> {
        let this = Summary::of(&record);
        if let Some((id, _)) = self.shelf().games.iter().find(|(_, game)| game.is_same_game(&this))
        {
            self.open(id)?;
            self.seek(record.played().len());
            return Ok(());
        }
        record.imported = record.end().is_over();
        // A file shows the order of the deck, and can be opened again after a bad move.
        record.assisted |= !record.imported;
        self.replace(GameId::new(), record);
        Ok(())
    }

    fn replace(&mut self, id: GameId, record: Record<G>) {
        let old_id = mem::replace(&mut self.id, id);
        let old = mem::replace(&mut self.record, record);
        if old.line().is_empty() {
            self.library.discard(&old_id);
        } else if self.saving_fails {
            self.unsaved.insert(old_id, old);
        }
        self.save();
    }

    pub fn save(&mut self) {
        let failure = self.write_all().err();
        let was_failing = mem::replace(&mut self.saving_fails, failure.is_some());
        if let Some(cause) = failure.filter(|_| !was_failing) {
            let place = msg!("Games cannot be saved in {}", self.library.folder().display());
            self.notices.push(cause.at(place).and(msg!("play goes on, and each move tries again")));
        }
    }

    fn write_all(&mut self) -> Result<()> {
        while let Some(waiting) = self.unsaved.first_entry() {
            self.library.keep(&mut waiting.key().clone(), waiting.get())?;
            waiting.remove();
        }
        self.library.keep(&mut self.id, &self.record)?;
        if self.remembered.as_ref() != Some(&self.id) {
            self.memory.set("on_table", &[(G::NAME, self.id.name().into())])?;
            self.remembered = Some(self.id.clone());
        }
        Ok(())
    }
}
