//! A person's Elo rating, from their unassisted games against the levels.

use super::{Finished, Level, Mode};

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    levels: [i32; 6],
    /// Before the first rated game, and after each.
    history: Vec<f32>,
}

impl Rating {
    /// `games` are oldest first, and `levels` are the ratings of the opponents.
    pub fn of(games: &[Finished], levels: [i32; 6]) -> Self {
        let mut rating = Self { levels, history: vec![levels[0] as f32] };
        for game in games.iter().filter(|game| !game.assisted) {
            if let Mode::Against(level) = game.outcome.mode {
                let result = (game.outcome.margin().signum() + 1) as f32 / 2.0;
                // The first games move it furthest, so that it soon finds a strong newcomer.
                let step = (400.0 / (rating.history.len() as f32 + 1.0)).max(48.0);
                rating.history.push(rating.exact() + step * (result - rating.expected(level)));
            }
        }
        rating
    }

    fn exact(&self) -> f32 {
        self.history[self.games()]
    }

    fn expected(&self, level: Level) -> f32 {
        1.0 / (1.0 + 10_f32.powf((self.levels[level.index()] as f32 - self.exact()) / 400.0))
    }

    pub fn games(&self) -> usize {
        self.history.len() - 1
    }

    pub fn history(&self) -> impl DoubleEndedIterator<Item = i32> + ExactSizeIterator {
        self.history.iter().map(|rating| rating.round() as i32)
    }

    pub fn now(&self) -> i32 {
        self.exact().round() as i32
    }

    /// The weakest level that the person does not yet beat with ease.
    pub fn suggested(&self) -> Level {
        Level::all().find(|level| self.expected(*level) < 0.7).unwrap_or(Level::STRONGEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Outcome;

    const LEVELS: [i32; 6] = [600, 900, 1200, 1500, 1800, 2100];

    fn game(level: i32, score: u32, assisted: bool) -> Finished {
        let mode = Level::new(level).map_or(Mode::TwoPeople, Mode::Against);
        Finished { outcome: Outcome { mode, score, against: 40 }, assisted }
    }

    #[test]
    fn only_unassisted_games_against_a_level_count() {
        let games = [game(0, 50, false), game(6, 50, true), game(1, 40, false), game(1, 50, false)];
        assert_eq!(Rating::of(&games, LEVELS).history().collect::<Vec<_>>(), [600, 600, 667]);
    }

    #[test]
    fn the_suggested_level_is_the_one_that_gives_even_games() {
        assert_eq!(Rating::of(&[], LEVELS).suggested(), Level::WEAKEST);
        let even: Vec<_> = (0..30).map(|n| game(3, 39 + n % 2 * 2, false)).collect();
        assert_eq!(Rating::of(&even, LEVELS).suggested().number(), 3);
    }
}
