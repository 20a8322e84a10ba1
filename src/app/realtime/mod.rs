//! What the real-time games share: the pause, the demonstration, and what is said over the field.

mod table;

pub use table::{Field, RealTimeTable};
