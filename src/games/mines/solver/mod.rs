//! What can be told from the open cells. Nothing here outside `autoplay.rs` sees a mine.

mod autoplay;
mod chain;
mod count;
mod endgame;
mod error;
mod guess;
mod hint;
mod odds;
mod sight;
#[cfg(test)]
mod tests;

pub use autoplay::{autoplay, odds_when_stuck};
pub use error::OddsError;
pub use guess::best_guess;
pub use hint::{Hint, Reason, Step, hint};
pub use odds::Odds;
pub use sight::{Seen, Sight};
