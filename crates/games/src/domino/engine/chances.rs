//! How far a game may end from the margin that a search expects, and what that makes a line worth.

use brav_core::play::Chances;

use crate::domino::Position;

/// The variance of the final margin between strong players: what a search may have misjudged, and
/// what each draw adds. `docs/engines/study.md` says how they were measured.
const MISJUDGED: f32 = 0.12;
const FOR_A_DRAW: f32 = 0.1;
/// The same for a line within a search, for each card that the line leaves to the network.
const FOR_A_CARD: f32 = 0.1;
/// A point counts for this much beside a win's 1 and a loss's −1, so that the engine still plays
/// well once the result is all but settled.
const POINT: f32 = 0.05;

/// The variance of the final margin around what a search of `position` expects.
pub fn variance(position: &Position) -> f32 {
    // The last card of a full deck is known before it is drawn.
    let draws = position.cards_in_deck().min(position.drawable().len().saturating_sub(1));
    MISJUDGED + FOR_A_DRAW * draws as f32
}

/// What a line is worth to one who plays to win, if it stops so many cards before the end.
pub fn merit(margin: f32, cards: usize) -> f32 {
    let chances = Chances::around(margin, FOR_A_CARD * (cards + 1) as f32);
    chances.win - chances.loss + POINT * margin
}
