//! The protocol as pure logic. It knows no socket, file, clock or global chance.

mod act;
mod bout;
mod exchange;
mod lots;
mod packet;
mod refusal;
mod series;

pub use act::{Act, Role};
pub use exchange::{Exchange, Transcript, Wish};
pub use packet::{Packet, Ticket};
pub use refusal::Refusal;
