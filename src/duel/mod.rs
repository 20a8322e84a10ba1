//! What the games for two share: seats, the computer's turn, hints, the ending, statistics and study.

mod board;
mod clock;
mod conditions;
mod confirmation;
mod deal_of_day;
mod ending;
mod new_game;
mod next_step;
mod online;
mod partners;
mod query;
mod seats;
mod statistics;
mod study;
mod subtitle;
mod table;

pub use board::{Comparison, DuelBoard, MoveValue};
pub use confirmation::Purpose;
pub use ending::{gains, widest_leads};
pub use seats::Seating;
pub use study::{FullStudy, StudyBoard};
pub use table::{DuelGame, DuelTable};
