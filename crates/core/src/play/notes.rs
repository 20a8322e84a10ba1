//! What a record keeps beside its moves, such as variations or the path of the pointer.

use std::fmt::Debug;

use super::Game;
use crate::words::Result;

/// Notes change neither the game nor its result.
pub trait Notes<G: Game>: Clone + Debug + Default + PartialEq + Send + Sync {
    /// The `notes` of a saved game, if there are any.
    fn written(&self) -> Option<String>;
    /// Reads what `written` gave, for a game that began as `start`.
    fn read(text: &str, start: &G) -> Result<Self>;

    /// Whether the player has written these, so that even a game with no moves must be kept.
    fn are_handmade(&self) -> bool {
        false
    }

    /// Takes in the notes of another copy of the same game.
    fn merge(&mut self, _other: &Self) {}
}
