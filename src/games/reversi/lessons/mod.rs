//! The lessons.

mod rules;
mod script;

use super::Reversi;
use crate::play::Lesson;

/// In the order in which they are best taken. The pupil always plays Black.
pub fn lessons() -> Vec<Lesson<Reversi>> {
    vec![rules::lesson()]
}
