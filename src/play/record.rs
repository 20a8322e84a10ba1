//! A game's start and moves, with a place in them for undo and redo.

use super::Game;
use crate::words::{Message, Result, items, msg};

/// Every move in a record is legal, the undone ones too.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    start: G::Start,
    line: Vec<G::Move>,
    /// The state before each move of the line, and after the last.
    states: Vec<G>,
    played: usize,
    /// Help was had: a move was taken back, a hint was shown, or the deal was known.
    pub assisted: bool,
    /// The game came finished from a file, so it is no result of this player's.
    pub imported: bool,
}

impl<G: Game> Record<G> {
    pub fn new(start: G::Start) -> Self {
        let states = vec![G::begin(&start)];
        Self { start, line: Vec::new(), states, played: 0, assisted: false, imported: false }
    }

    pub fn start(&self) -> &G::Start {
        &self.start
    }

    /// The same moves from another start, such as one with other players.
    pub fn with_start(&self, start: G::Start) -> Result<Self> {
        let mut record = Self { assisted: self.assisted, ..Self::new(start) };
        self.line.iter().try_for_each(|played| record.play(played.clone()))?;
        record.seek(self.played);
        Ok(record)
    }

    pub fn now(&self) -> &G {
        &self.states[self.played]
    }

    /// The state at the end of the line, whatever has been undone.
    pub fn end(&self) -> &G {
        &self.states[self.line.len()]
    }

    pub fn states(&self) -> &[G] {
        &self.states
    }

    /// The moves played, then the moves undone.
    pub fn line(&self) -> &[G::Move] {
        &self.line
    }

    pub fn played(&self) -> &[G::Move] {
        &self.line[..self.played]
    }

    pub fn undone(&self) -> &[G::Move] {
        &self.line[self.played..]
    }

    /// Playing the move that was undone is a redo. Any other replaces the undone moves, and
    /// only then has undoing helped the player.
    pub fn play(&mut self, played: G::Move) -> Result<()> {
        if self.undone().first() != Some(&played) {
            let next = self.now().after(played.clone())?;
            self.assisted |= !self.undone().is_empty();
            self.imported = false;
            self.line.truncate(self.played);
            self.states.truncate(self.played + 1);
            self.line.push(played);
            self.states.push(next);
        }
        self.played += 1;
        Ok(())
    }

    /// Plays a written list of moves, and names the first that is refused.
    pub fn play_written(&mut self, moves: &str) -> Result<()> {
        items(moves).try_for_each(|item| {
            let place = msg!("move {}", self.played + 1);
            item.parse().and_then(|played| self.play(played)).map_err(|e: Message| e.at(place))
        })
    }

    /// Undoes or redoes until `played` moves stand, or as many as there are.
    pub fn seek(&mut self, played: usize) {
        self.played = played.min(self.line.len());
    }
}
