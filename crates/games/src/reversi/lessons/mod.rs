//! The lessons of Reversi.

mod corners;
mod edges;
mod mobility;
mod parity;
mod rules;
mod script;

use brav_core::play::Lesson;

use super::Reversi;

/// The lessons, in the order in which they are best taken. The learner always plays Black.
pub fn lessons() -> Vec<Lesson<Reversi>> {
    vec![rules::lesson(), corners::lesson(), mobility::lesson(), edges::lesson(), parity::lesson()]
}
