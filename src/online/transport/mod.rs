//! The transport, on iroh. It carries datagrams between two keys, and knows nothing of games.

mod calls;
mod endpoint;
mod line;
mod nearby;
mod relay;
mod worker;

pub use calls::Transport;
pub use line::Line;
pub use nearby::Lookout;
