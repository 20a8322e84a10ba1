//! Playing a friend on another machine. `docs/online-protocol.md` describes what is said, and when.

// Without the transport, the types that pass between it and a link are never made or read.
#![cfg_attr(not(feature = "transport"), allow(dead_code))]

mod asides;
mod driver;
mod invitation;
mod journal;
mod journals;
mod link;
mod protocol;
mod route;
mod status;
pub mod testing;
#[cfg(test)]
mod tests;
#[cfg(feature = "transport")]
mod transport;
#[cfg(not(feature = "transport"))]
#[path = "no_transport.rs"]
mod transport;

pub use invitation::Invitation;
pub use journal::Journal;
pub use journals::Journals;
pub use link::Link;
pub use protocol::{Greeting, Identity, Intent};
pub use route::Route;
pub use status::{End, Party, Status, network_down};
pub use transport::Discovery;
