//! The lessons of Dominó BRAV. Their advice is that of `docs/strategy.md`.

mod corners;
mod ending;
mod keeping;
mod leaving;
mod reading;
mod rules;
mod script;

use brav_core::play::Lesson;

use super::Domino;

/// The lessons, in the order in which they are best taken. The learner always has the right hand.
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
