//! Playing a friend on another machine. `docs/online-protocol.md` describes what is said, and when.

mod invitation;
mod journal;
mod link;
mod protocol;
mod route;
mod station;
mod status;
#[cfg(test)]
pub mod tests;
#[cfg(feature = "online")]
mod transport;
#[cfg(not(feature = "online"))]
#[path = "no_transport.rs"]
mod transport;

pub use invitation::Invitation;
pub use journal::Journal;
pub use link::Link;
pub use protocol::Wish;
pub use route::{NearbyGame, Route};
pub use status::{End, Party, Status};
pub use transport::Lookout;
