//! The protocol on a network that is only simulated, and the transport on loopback.

mod cheats;
mod copies;
mod draws;
mod faults;
mod friendships;
mod intents;
mod invitations;
mod journals;
#[cfg(feature = "transport")]
mod loopback;
mod pair;
