//! History: the list of games, what can be done with one, and the statistics.

mod browser;
mod catalogue;
mod detour;
mod game_list;
pub mod opening;
pub mod statistics;
mod tidying;
mod when;

pub use browser::{Browser, RowAction};
pub use detour::Detour;
