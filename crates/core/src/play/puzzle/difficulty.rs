//! Rates a puzzle by its length or its theme, and by how often the weak levels miss its first move.
//!
//! The sums are in whole numbers, so that every machine gives the same rating.

use super::Theme;
use super::source::{PuzzleSource, SHORTEST};
use crate::play::{Effort, Level, PuzzleRating, SearchContext, SearchResult};

/// The rating of the shortest puzzle, if every weak level always finds its move.
const EASIEST: i32 = 500;
/// What is added to the rating for a first move that no weak level ever finds.
const NEVER_FOUND: i32 = 800;

/// A theme suits a player whose rating is this near the middle of its range, or nearer to it
/// than to any other.
const SUITABLE: u32 = 400;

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
    let moves = if theme.is_ending() {
        game.moves_left().saturating_sub(SHORTEST)
    } else {
        theme.shortest() - 1
    };
    Ok(lowest_rating::<G>(moves) + NEVER_FOUND - ease)
}

/// A puzzle grows harder with each further move that it looks ahead.
fn lowest_rating<G: PuzzleSource>(further_moves: u32) -> i32 {
    EASIEST + further_moves as i32 * G::RATING_OF_A_MOVE
}

/// The theme of a player's next rated puzzle. The themes take turns, but one whose riddles are far
/// from the player's rating takes only every third of its turns.
pub fn theme_for<G: PuzzleSource>(PuzzleRating { rating, tried, .. }: PuzzleRating) -> Theme {
    let middle = |theme: Theme| lowest_rating::<G>(theme.shortest() - 1) + NEVER_FOUND / 2;
    let nearest = G::THEMES[1..].iter().map(|riddle| middle(*riddle).abs_diff(rating)).min();
    let suits = |theme: &Theme| {
        theme.is_ending() || middle(*theme).abs_diff(rating) <= SUITABLE.max(nearest.unwrap_or(0))
    };
    let suitable: Vec<Theme> = G::THEMES.iter().copied().filter(suits).collect();
    let (round, turn) = (tried as usize / G::THEMES.len(), tried as usize % G::THEMES.len());
    match suits(&G::THEMES[turn]) || (round + turn) % 3 == 2 {
        true => G::THEMES[turn],
        false => suitable[tried as usize % suitable.len()],
    }
}

/// The length of quick puzzle that most often has this rating.
pub fn length_for<G: PuzzleSource>(rating: i32) -> u32 {
    // Even the plainest first moves are sometimes missed, and those of longer endings more often.
    let (lowest, step) = (EASIEST + 50, G::RATING_OF_A_MOVE * 8 / 7);
    let further_moves = (rating.max(lowest) - lowest) / step;
    (SHORTEST + further_moves as u32).min(G::LONGEST_QUICK)
}
