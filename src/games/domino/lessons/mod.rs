//! The lessons. Their advice is that of `docs/strategy.md`.

mod corners;
mod ending;
mod keeping;
mod leaving;
mod reading;
mod rules;
mod script;

use super::Domino;
use crate::play::Lesson;

/// In the order in which they are best taken. The pupil always has the right hand.
pub fn lessons() -> Vec<Lesson<Domino>> {
    vec![
        rules::lesson(),
        corners::lesson(),
        reading::lesson(),
        leaving::lesson(),
        keeping::lesson(),
        ending::lesson(),
    ]
}
