//! What the games for two share: seats, the computer's turn, hints, the review and statistics.

mod review;
mod seats;
mod statistics;
mod table;

pub use seats::Seating;
pub use table::{Board, DuelTable};
