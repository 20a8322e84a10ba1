//! What can be told from the open cells. Nothing here outside `autoplay.rs` sees a mine.

mod autoplay;
mod chain;
mod count;
mod draw;
mod endgame;
mod error;
mod front;
mod guess;
mod hint;
mod layouts;
mod look_ahead;
mod odds;
mod sight;
#[cfg(test)]
mod tests;
mod tosses;

pub use autoplay::{autoplay, odds_when_stuck};
pub use draw::draw_layout;
pub use error::OddsError;
pub use guess::best_guess;
pub use hint::{Hint, Reason, Step, hint};
pub use odds::Odds;
pub use sight::{Seen, Sight};
