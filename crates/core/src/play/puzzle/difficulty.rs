//! Rates a puzzle by its length or its theme, and by how often the weak levels miss its first move.
//!
//! The sums are in whole numbers, so that every machine gives the same rating.

use super::Theme;
use super::source::{PuzzleSource, SHORTEST};
use crate::play::{Effort, Level, SearchContext, SearchResult};

/// The rating of the shortest puzzle, if every weak level always finds its move.
const EASIEST: i32 = 500;
/// What is added to the rating for a first move that no weak level ever finds.
const NEVER_FOUND: i32 = 800;

const WEAK_LEVELS: usize = 4;
const TRIALS_OF_A_LEVEL: usize = 16;

pub fn rate<G: PuzzleSource>(
    game: &G,
    theme: Theme,
    solutions: &[G::Move],
    context: &SearchContext,
) -> SearchResult<i32> {
    // The seed is fixed, so that a position has one rating.
    let context = context.with_seed(0).single_threaded();
    let (mut found, mut trials) = (0, 0);
    for effort in Level::all().take(WEAK_LEVELS).map(Effort::Level) {
        for _ in 0..TRIALS_OF_A_LEVEL {
            let played = G::choose(&game.observation(), effort, &context.numbered(trials))?;
            found += i32::from(solutions.contains(&played));
            trials += 1;
        }
    }
    // The square root makes the step from never to seldom the largest.
    let ease = (NEVER_FOUND.pow(2) * found / trials as i32).isqrt();
    // A riddle grows harder with each move that its question looks ahead.
    let depth = match theme {
        Theme::Ending => game.moves_left().saturating_sub(SHORTEST),
        riddle => riddle.shortest() - 1,
    };
    Ok(EASIEST + depth as i32 * G::RATING_OF_A_MOVE + NEVER_FOUND - ease)
}

/// The length of quick puzzle that most often has this rating.
pub fn length_for<G: PuzzleSource>(rating: i32) -> u32 {
    // Even the plainest first moves are sometimes missed, and those of longer endings more often.
    let (lowest, step) = (EASIEST + 50, G::RATING_OF_A_MOVE * 8 / 7);
    let further_moves = (rating.max(lowest) - lowest) / step;
    (SHORTEST + further_moves as u32).min(G::LONGEST_QUICK)
}
