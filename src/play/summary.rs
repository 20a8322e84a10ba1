//! What lists and statistics need of a record: one state, where a record has one for each move.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Game, Record};
use crate::words::joined;

#[derive(Debug, PartialEq)]
pub struct Summary<G: Game> {
    pub start: G::Start,
    /// How the game ended, or else how it stands.
    pub state: G,
    pub played: usize,
    /// Whether a move has been made, even one that was undone.
    pub has_begun: bool,
    pub assisted: bool,
    imported: bool,
    line_hash: u64,
}

impl<G: Game> Summary<G> {
    pub fn of(record: &Record<G>) -> Self {
        let mut hasher = DefaultHasher::new();
        joined(record.line(), " ").hash(&mut hasher);
        Self {
            start: record.start().clone(),
            state: if record.end().is_over() { record.end() } else { record.now() }.clone(),
            played: record.played().len(),
            has_begun: !record.line().is_empty(),
            assisted: record.assisted,
            imported: record.imported,
            line_hash: hasher.finish(),
        }
    }

    /// Whether the game was played to its end here.
    pub fn is_result(&self) -> bool {
        self.state.is_over() && !self.imported
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        self.line_hash == other.line_hash && self.start == other.start
    }
}
