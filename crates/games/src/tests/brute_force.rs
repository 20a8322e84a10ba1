//! Answers found by trying every line, to hold the engines to.

use brav_core::play::{SearchContext, Solvable};

pub fn one_thread(seed: u64) -> SearchContext {
    SearchContext::new(Some(1), seed)
}

/// Each move with the mover's final margin after it, by trying every line.
pub fn plain_margins<G: Solvable>(game: &G) -> Vec<(G::Move, i32)> {
    let margin = |played| -plain_margin(&game.after(played).unwrap());
    game.legal_moves().into_iter().map(|played| (played, margin(played))).collect()
}

fn plain_margin<G: Solvable>(game: &G) -> i32 {
    let margins = plain_margins(game).into_iter().map(|(_, margin)| margin);
    margins.max().unwrap_or_else(|| game.final_margin())
}

/// Plays a line, which must be legal. If it ends the game, this is the first mover's margin.
pub fn margin_after<G: Solvable>(game: &G, line: &[G::Move]) -> Option<f32> {
    let end = line.iter().fold(game.clone(), |game, played| game.after(*played).unwrap());
    let sign = if end.mover() == game.mover() { 1 } else { -1 };
    end.is_over().then(|| (sign * end.final_margin()) as f32)
}
