//! The lessons.

mod corners;
mod edges;
mod mobility;
mod parity;
mod rules;
mod script;

use super::Reversi;
use crate::play::Lesson;

/// In the order in which they are best taken. The pupil always plays Black.
pub fn lessons() -> Vec<Lesson<Reversi>> {
    vec![rules::lesson(), corners::lesson(), mobility::lesson(), edges::lesson(), parity::lesson()]
}
