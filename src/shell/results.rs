//! How a table's games are reported: in the list of games, at their end, and in the statistics.

use brav_core::play::{Formats, PersonId, Summary};
use brav_core::words::Language;
use brav_store::History;

use super::{Ending, People, Sketch, Statistics};
use crate::ui::Verdict;

/// A game in the list of games.
pub struct Description {
    pub title: String,
    pub result: String,
    /// What is unusual about the game, if anything.
    pub note: String,
    /// The name of its mode in New game, if its title does not give that. History searches it too.
    pub mode: String,
    /// How it ended for the player, if they won, lost or drew it.
    pub verdict: Option<Verdict>,
    /// If the game can be a record: its mode, and a number that is higher for a better game of that mode.
    pub merit: Option<(String, i64)>,
}

pub trait Results: Sized + 'static {
    type Game: Formats;

    fn describe(game: &Summary<Self::Game>, people: &People, language: Language) -> Description;

    /// Whether a game could be given to this player.
    fn can_give(_game: &Summary<Self::Game>, _heir: PersonId) -> bool {
        true
    }

    fn sketch(game: &Self::Game) -> Sketch;

    /// How the player's game ended. The shell asks only once the game is over.
    fn ending(&self, language: Language) -> Ending;

    fn statistics(&self, history: &History<Self::Game>, language: Language) -> Statistics;
}
