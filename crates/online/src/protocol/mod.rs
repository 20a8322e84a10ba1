//! The protocol as pure logic, with no socket, file, clock or global randomness.

mod action;
mod exchange;
mod game;
mod packet;
mod randomness;
mod refusal;
mod series;

pub use action::{Action, Role};
pub use exchange::{Exchange, Intent, Transcript};
pub use packet::{Packet, Ticket};
pub use refusal::Refusal;
