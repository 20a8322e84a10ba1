//! Matches between two computer players.

use super::{BySeat, Duel, Effort, SearchContext, SearchResult, Seat};

/// A match as the first player saw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchResult {
    pub games: usize,
    /// The score in per cent, with a draw as half a win.
    pub score: f64,
    /// Half the width of the score's 95% interval.
    pub error: f64,
    pub margin: f64,
}

impl MatchResult {
    /// Sums up a match from its margins. The games of one opening are not independent, so the error
    /// is taken over the openings.
    pub fn of<const GAMES: usize>(openings: &[[i32; GAMES]]) -> Self {
        let (count, games) = (openings.len() as f64, GAMES * openings.len());
        let score_of = |margins: &[i32; GAMES]| {
            f64::from(margins.iter().map(|margin| 50 * (margin.signum() + 1)).sum::<i32>())
                / GAMES as f64
        };
        let score = openings.iter().map(score_of).sum::<f64>() / count;
        let squares: f64 = openings.iter().map(|games| (score_of(games) - score).powi(2)).sum();
        let error = 1.96 * (squares / (count - 1.0).max(1.0) / count).sqrt();
        let margin = f64::from(openings.iter().flatten().sum::<i32>()) / games as f64;
        Self { games, score, error, margin }
    }
}

/// Plays a game between two engines on one thread, and returns its final state and its moves.
pub fn play_out<G: Duel>(
    opening: &G,
    efforts: BySeat<Effort>,
    context: &SearchContext,
) -> SearchResult<(G, Vec<G::Move>)> {
    let (mut game, mut moves, mut context) =
        (opening.clone(), Vec::new(), context.single_threaded());
    while !game.is_over() {
        context = context.numbered(1);
        let played = G::choose(&game.observation(), efforts[game.mover()], &context)?;
        game = game.after(played).expect("engines play legal moves");
        moves.push(played);
    }
    Ok((game, moves))
}

/// Plays each opening from both seats. Threads share the games, and each move is found on one
/// thread.
pub fn play_match<G: Duel>(
    openings: &[G],
    [player, opponent]: [Effort; 2],
    context: &SearchContext,
    game_done: impl Fn() + Sync,
) -> SearchResult<MatchResult> {
    let margins = context.map(2 * openings.len(), |number| {
        let (seat, mut efforts) = (Seat::BOTH[number % 2], BySeat([opponent; 2]));
        efforts[seat] = player;
        let (game, _) = play_out(&openings[number / 2], efforts, &context.numbered(number))?;
        game_done();
        Ok(game.scores()[seat] as i32 - game.scores()[seat.other()] as i32)
    })?;
    Ok(MatchResult::of(margins.as_chunks::<2>().0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_counts_draws_as_half() {
        let MatchResult { games, score, error, margin } =
            MatchResult::of(&[[3, 5], [0, -2], [1, -1]]);
        assert_eq!((games, margin), (6, 1.0));
        assert_eq!(format!("{score:.1} {error:.1}"), "58.3 43.2");
    }
}
