//! The protocol as pure logic, with no socket, file, clock or global randomness.

mod action;
mod exchange;
mod game;
mod greeting;
mod identity;
mod packet;
mod randomness;
mod refusal;
mod series;
mod transcript;

pub use action::{Action, Role};
pub use exchange::{Exchange, Intent};
pub use greeting::Greeting;
pub use identity::Identity;
pub use packet::{Packet, Ticket};
pub use refusal::Refusal;
pub use transcript::Transcript;

/// A value that is the default is left out of packets and journals.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
