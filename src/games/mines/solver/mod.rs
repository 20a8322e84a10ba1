//! What can be told from the open cells. Nothing here but `autoplay`'s referee sees a mine.

mod autoplay;
mod chain;
mod count;
mod endgame;
mod guess;
mod hint;
mod odds;
mod sight;
#[cfg(test)]
mod tests;

pub use autoplay::autoplay;
pub use guess::best_guess;
pub use hint::{Hint, Reason, Step, hint};
pub use odds::{Odds, Trouble};
pub use sight::{Seen, Sight};
