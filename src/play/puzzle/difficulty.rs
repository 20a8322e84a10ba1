//! Rates a puzzle by its length, and by how often the weak levels miss its first move.
//!
//! The sums are in whole numbers, so that every machine gives the same rating.

use super::puzzling::{Puzzling, SHORTEST};
use crate::play::{Effort, Level, SearchContext, SearchResult};

/// The ratings of the shortest puzzle with the plainest move, and of the longest quick one with a
/// move that no weak level finds.
pub const EASIEST: i32 = 500;
pub const HARDEST_QUICK: i32 = 2500;
/// How much of that range comes from the first move. The rest comes from the length.
const FIRST_MOVE: i32 = 800;

const WEAK_LEVELS: usize = 4;
const TRIALS: usize = 16 * WEAK_LEVELS;

fn rating_of_a_move<G: Puzzling>() -> i32 {
    (HARDEST_QUICK - EASIEST - FIRST_MOVE) / (G::LONGEST_QUICK - SHORTEST) as i32
}

pub fn rate<G: Puzzling>(
    game: &G,
    solutions: &[G::Move],
    context: &SearchContext,
) -> SearchResult<i32> {
    // The seed is fixed, so that a position has one rating.
    let context = context.with_seed(0).single_threaded();
    let mut found = 0;
    for (trial, level) in
        (0..TRIALS).zip(Level::all().take(WEAK_LEVELS).collect::<Vec<_>>().into_iter().cycle())
    {
        let played =
            G::choose(&game.observation(), Effort::Level(level), &context.numbered(trial))?;
        found += i32::from(solutions.contains(&played));
    }
    // The root makes the step from never to seldom the largest.
    let ease = (FIRST_MOVE * FIRST_MOVE * found / TRIALS as i32).isqrt();
    let length = game.moves_left().saturating_sub(SHORTEST) as i32;
    Ok(EASIEST + length * rating_of_a_move::<G>() + FIRST_MOVE - ease)
}

/// The length of quick puzzle that most often has this rating.
pub fn length_for<G: Puzzling>(rating: i32) -> u32 {
    let from_length = rating.clamp(EASIEST, HARDEST_QUICK) - EASIEST - FIRST_MOVE / 3;
    (SHORTEST + (from_length.max(0) / rating_of_a_move::<G>()) as u32).min(G::LONGEST_QUICK)
}
