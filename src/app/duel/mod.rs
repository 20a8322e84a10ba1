//! What the games for two share: seats, the computer's turn, hints, the ending, the review and statistics.

mod ending;
mod review;
mod seats;
mod statistics;
mod table;

pub use ending::{Comparison, gains, widest_leads};
pub use seats::Seating;
pub use table::{Board, DuelTable};
