//! Matches between two computer players.

use super::{Duel, Effort, Thinker, Thought};

/// A match as the first player saw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub games: usize,
    /// In per cent, with a draw as half a win.
    pub score: f64,
    /// Half the width of the score's 95% interval.
    pub error: f64,
    pub margin: f64,
}

impl Standing {
    /// The two games from one opening are not independent, so the error is taken over pairs.
    fn of(pairs: &[[i32; 2]]) -> Self {
        let count = pairs.len() as f64;
        let score_of = |pair: &[i32; 2]| f64::from(25 * (pair[0].signum() + pair[1].signum() + 2));
        let score = pairs.iter().map(score_of).sum::<f64>() / count;
        let squares: f64 = pairs.iter().map(|pair| (score_of(pair) - score).powi(2)).sum();
        let error = 1.96 * (squares / (count - 1.0).max(1.0) / count).sqrt();
        let margin = f64::from(pairs.iter().flatten().sum::<i32>()) / (2.0 * count);
        Self { games: 2 * pairs.len(), score, error, margin }
    }
}

/// Plays each opening from both seats. Threads share the games, and each move is found on one.
pub fn contest<G: Duel>(
    openings: &[G],
    players: [Effort; 2],
    thinker: &Thinker,
    game_done: impl Fn() + Sync,
) -> Thought<Standing> {
    let margins = thinker.map(2 * openings.len(), |number| {
        let (mut game, seat) = (openings[number / 2].clone(), number % 2);
        let mut thinker = thinker.numbered(number).alone();
        while !game.is_over() {
            thinker = thinker.numbered(1);
            let played = G::choose(&game.sight(), players[game.mover() ^ seat], &thinker)?;
            game = game.after(played).expect("engines play legal moves");
        }
        game_done();
        Ok(game.scores()[seat] as i32 - game.scores()[1 - seat] as i32)
    })?;
    Ok(Standing::of(margins.as_chunks().0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_standing_counts_draws_as_half() {
        let Standing { games, score, error, margin } = Standing::of(&[[3, 5], [0, -2], [1, -1]]);
        assert_eq!((games, margin), (6, 1.0));
        assert_eq!(format!("{score:.1} {error:.1}"), "58.3 43.2");
    }
}
