//! History: the list of games, what can be done with one, and the statistics.

mod browser;
mod catalogue;
mod game_list;
pub mod statistics;
mod tidying;

pub use browser::{Browser, Opened, RowAction};
