//! The layer that all games share: records, seats, turns, ticks and results. It needs no window.

mod auto_repeat;
pub mod calendar;
mod code;
mod duel;
mod fields;
mod formats;
mod game;
mod lesson;
mod matches;
mod player;
mod rating;
mod real_time;
mod record;
mod referee;
mod review;
mod search;
mod seat;
mod solvable;
mod statistics;
mod summary;
mod task;
#[cfg(test)]
mod tests;
mod ticker;

pub use auto_repeat::{AutoRepeat, Repeat};
pub use code::{DealCode, Dealt, Dice};
pub use duel::{Duel, DuelScorecard, Effort, Judgement, Turn};
pub use fields::Fields;
pub use formats::{Formats, Imported};
pub use game::{Game, GameOver, Start};
pub use lesson::{Exercise, Lesson, LessonStep};
pub use matches::{MatchResult, play_match};
pub use player::{Controller, Level, Player};
pub use rating::Rating;
pub use real_time::{Controls, Demonstration, RealTime, Snapshot, TickLoop};
pub use record::Record;
pub use referee::{Pauses, Referee, Step};
pub use review::Review;
pub use search::{SearchContext, SearchResult, Stopped, seeded_rng};
pub use seat::{BySeat, Seat};
pub use solvable::{Rated, Solvable};
pub use statistics::{Finished, Mode, Outcome, Tally};
pub use summary::{Summary, fingerprint};
pub use task::{Task, Waker};
pub use ticker::{TICK, TICKS_A_SECOND, milliseconds_of};
