//! How a table's games are reported: in the list of games, at their end, and in the statistics.

use brav_core::play::{Formats, Summary};
use brav_core::words::Language;
use brav_store::History;

use super::{Ending, People, Sketch, Statistics};

/// A game in the list of games.
pub struct Description {
    pub title: String,
    pub result: String,
}

pub trait Results: Sized + 'static {
    type Game: Formats;

    fn describe(game: &Summary<Self::Game>, people: &People, language: Language) -> Description;

    fn sketch(game: &Self::Game) -> Sketch;

    /// How the player's game ended. The shell asks only once the game is over.
    fn ending(&self, language: Language) -> Ending;

    fn statistics(&self, history: &History<Self::Game>, language: Language) -> Statistics;
}
