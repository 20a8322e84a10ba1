//! The transport, on iroh. The transport carries datagrams between two keys, and knows nothing of
//! games.

mod addresses;
mod announcer;
mod calls;
mod connection;
mod endpoint;
mod lookup;
mod mdns;
mod nearby;
mod relay;
#[cfg(test)]
mod tests;
mod worker;

pub use calls::Transport;
pub use connection::Connection;
pub use nearby::Discovery;
