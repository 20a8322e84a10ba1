//! The protocol on a network that is only simulated, and the transport on loopback.

mod cheats;
mod draws;
mod faults;
mod invitations;
mod journals;
#[cfg(feature = "online")]
mod loopback;
mod pair;
mod wishes;

#[cfg(feature = "online")]
pub use loopback::{LOOPBACK, await_journal, await_status};
