//! The window's side of playing a friend on another machine.

mod friends;
mod identity;
mod lobby;
mod saves;
mod words;

pub use friends::Friends;
pub use lobby::Lobby;
pub use words::{calls_player, news, note, offer, played_elsewhere, state_of};
