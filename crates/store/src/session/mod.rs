//! The player's current game, which is saved after every change.

mod assistance;
mod clocks;

mod import;
mod mirror;
mod moving;

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use brav_core::play::{Game, Record, Seat, Start};
use brav_core::words::{Message, Result, msg};

use super::history_reader::HistoryReader;
use super::{History, SaveId, Saves};

pub struct Session<G: Game> {
    id: SaveId,
    game: Record<G>,
    saves: Saves<G>,
    history: HistoryReader<G>,
    /// The game comes from a database, and is not saved unless the player plays on in it.
    is_borrowed: bool,
    has_unsaved_clocks: bool,
    /// The game is to be marked as assisted if the history has another with its deal.
    must_check_deal: bool,
    problems: Vec<Message>,
}

impl<G: Game> Session<G> {
    /// Goes on with the game that was on the table last time, or else begins one from `fresh`.
    pub fn resume(saves: Saves<G>, fresh: impl FnOnce() -> G::Start) -> Self {
        let mut problems: Vec<Message> = saves.memory.check().err().into_iter().collect();
        let resumed = saves.last_played().and_then(|id| match saves.read_furthest(&id) {
            Ok(record) => Some((id, record)),
            Err(cause) => {
                let problem = cause.at(msg!("Your last game could not be opened"));
                problems.push(problem.and(msg!("the file is kept as it is")));
                None
            }
        });
        let is_new = resumed.is_none();
        let (id, game) = resumed.unwrap_or_else(|| (SaveId::generate(), Record::new(fresh())));
        let mut session = Self {
            id,
            game,
            saves,
            history: HistoryReader::new(),
            is_borrowed: false,
            has_unsaved_clocks: false,
            must_check_deal: false,
            problems,
        };
        session.migrate_clocks();
        if is_new {
            session.save();
        }
        session.saves.set_last_played(&session.id);
        session.poll();
        session
    }

    pub fn id(&self) -> &SaveId {
        &self.id
    }

    pub fn game(&self) -> &Record<G> {
        &self.game
    }

    pub fn saves(&self) -> &Saves<G> {
        &self.saves
    }

    pub fn play(&mut self, played: G::Move) -> Result<(), G::Refusal> {
        if self.game.has_ended() {
            // Even the move that was undone begins a new game, or it would lead to the resignation.
            let mut next = match self.game.resigned {
                Some(_) => self.game.with_start(self.game.start().clone())?,
                None => self.game.clone(),
            };
            next.play(played)?;
            self.revise(next);
            return Ok(());
        }
        self.game.play(played)?;
        self.keep();
        if self.game.now().is_over() {
            self.must_check_deal = true;
            self.refresh_history();
        }
        Ok(())
    }

    /// Undoes or redoes until `played` moves stand.
    pub fn seek(&mut self, played: usize) {
        self.game.seek(played);
        self.save();
    }

    /// The game's notes. A change to them is saved with the next move.
    pub fn notes_mut(&mut self) -> &mut G::Notes {
        &mut self.game.notes
    }

    /// Replaces the game's notes, and saves them.
    pub fn annotate(&mut self, notes: G::Notes) {
        if notes != self.game.notes {
            self.game.notes = notes;
            self.keep();
        }
    }

    /// Puts a changed version of the game in its place. A result stands once it is reached, so
    /// changing a finished game makes a new one beside it.
    pub fn revise(&mut self, next: Record<G>) {
        let is_same = next.line() == self.game.line() && next.start() == self.game.start();
        if self.game.has_ended() && !(is_same && next.resigned == self.game.resigned) {
            self.replace(SaveId::generate(), next);
        } else {
            self.game = next;
            self.keep();
        }
    }

    /// Ends a game that has no result yet, whether or not it is the current one.
    pub fn resign(&mut self, id: &SaveId, seat: Seat) -> Result<()> {
        if *id == self.id {
            self.game.resign(seat);
            self.keep();
        } else {
            let mut record = self.saves.read(id)?;
            record.resign(seat);
            self.saves.write(id, record);
        }
        self.refresh_history();
        Ok(())
    }

    pub fn begin(&mut self, start: G::Start) {
        self.replace(SaveId::generate(), Record::new(start));
    }

    pub fn open(&mut self, id: &SaveId) -> Result<()> {
        if *id != self.id {
            self.replace(id.clone(), self.saves.read(id)?);
        }
        Ok(())
    }

    /// `None` until the games have been read for the first time.
    pub fn history(&self) -> Option<&Arc<History<G>>> {
        self.history.latest()
    }

    /// Has the history brought up to date in the background, with other running copies' games too.
    pub fn refresh_history(&mut self) {
        self.history.invalidate();
    }

    /// Collects what the background has done, and starts what is due.
    pub fn poll(&mut self) {
        if let Some(fork) = self.saves.queue.take_fork(&self.id) {
            self.id = fork.id;
            self.game.assisted |= fork.is_assisted;
            self.save();
            self.saves.set_last_played(&self.id);
            self.refresh_history();
            self.must_check_deal |= !self.game.has_ended();
        }
        self.poll_history(Duration::ZERO);
    }

    /// The problems of which the player has not yet been told.
    pub fn take_problems(&mut self) -> Vec<Message> {
        mem::take(&mut self.problems)
    }

    /// Waits for the reading under way, and for the one that may have to follow it.
    pub fn await_history(&mut self, patience: Duration) {
        self.poll();
        self.poll_history(patience / 2);
        self.poll_history(patience / 2);
    }

    fn poll_history(&mut self, patience: Duration) {
        match self.history.collect(patience) {
            Ok(Some(history)) if self.must_check_deal => {
                self.must_check_deal = false;
                self.assist_if_deal_is_known(&history);
            }
            Ok(_) => {}
            Err(cause) => self.problems.push(cause.in_file(self.saves.library.folder())),
        }
        self.history.start_if_stale(&self.saves);
    }

    fn replace(&mut self, id: SaveId, record: Record<G>) {
        self.borrow(id, record);
        self.keep();
    }

    /// Makes a game the current one, without saving it.
    fn borrow(&mut self, id: SaveId, record: Record<G>) {
        self.save_clocks();
        if self.game.is_blank() && !self.game.start().is_online() && !self.alone_shows_deal() {
            self.saves.remove(&self.id);
        }
        (self.id, self.game, self.is_borrowed) = (id, record, true);
        // The deal may have been played in another game while this one was put away.
        self.must_check_deal = !self.game.has_ended() && !self.game.is_live();
        self.refresh_history();
    }

    /// Saves the game, which is the player's from now on.
    fn keep(&mut self) {
        let is_new = mem::take(&mut self.is_borrowed);
        self.save();
        if is_new {
            self.saves.set_last_played(&self.id);
            self.refresh_history();
        }
    }

    fn save(&self) {
        if !self.is_borrowed {
            self.saves.write(&self.id, self.game.clone());
        }
    }
}
