//! What the real-time games share: the pause, the demonstration, a rival, and what is said over the field.

mod field;
mod table;
pub mod versus;

pub use field::{RealTimeField, Shown};
pub use table::{RealTimeGame, RealTimeTable};
