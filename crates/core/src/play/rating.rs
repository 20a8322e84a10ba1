//! A person's rating, from their standard, unassisted games against the levels.
//!
//! Each game is evidence twice over: by its margin, and by the accuracy of the person's moves.
//! A Kalman filter weighs that against what is known already, so the first games count for most.

use super::{Finished, Grade, Level, Mode, Outcome, Scale};

/// Standard deviations: of a stranger's strength, of what a margin and an accuracy say of it, and
/// of its change from one game to the next.
const STRANGER: f32 = 900.0;
const MARGIN_ERROR: f32 = 380.0;
const ACCURACY_ERROR: f32 = 330.0;
const DRIFT: f32 = 30.0;
/// Beyond this difference of ratings a game is a rout, and a wider margin counts no more.
const ROUT: f32 = 1000.0;
/// A win worth this many rating points is a clear one. Resigning counts as a loss by at least as
/// many.
const CLEAR: f32 = 300.0;
const LOWEST: f32 = 100.0;

impl Scale {
    /// How many rating points above the opponent one game puts the person.
    fn superiority(&self, outcome: Outcome) -> f32 {
        let shown = (outcome.margin() as f32 * self.rating_a_point).clamp(-ROUT, ROUT);
        if outcome.won_by_resignation == Some(false) { shown.min(-CLEAR) } else { shown }
    }

    /// The next level, after a clear win.
    fn promotion(&self, outcome: Outcome) -> Option<Level> {
        let Mode::Against(level) = outcome.mode else { return None };
        Level::new(i32::from(level.number()) + 1).filter(|_| self.superiority(outcome) >= CLEAR)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    scale: Scale,
    /// The rating before the first rated game, and after each one.
    history: Vec<f32>,
    variance: f32,
    /// The level that the latest game has earned, if it was a clear win.
    promotion: Option<Level>,
}

impl Rating {
    /// Rates `games`, which are oldest first. A game with no grade counts by its margin alone, on
    /// the scale of the game before it.
    pub fn of(
        games: &[Finished],
        scales: &[Scale],
        grade: impl Fn(&Finished) -> Option<Grade>,
    ) -> Self {
        let (scale, newest) = (scales[0], scales[scales.len() - 1]);
        let history = vec![scale.ratings[0] as f32];
        let mut rating = Self { scale, history, variance: STRANGER.powi(2), promotion: None };
        for game in games.iter().filter(|game| game.is_ranked()) {
            if let Mode::Against(level) = game.outcome.mode {
                let grade = grade(game);
                rating.scale =
                    grade.map_or(rating.scale, |grade| *scales.get(grade.scale).unwrap_or(&newest));
                rating.add(level, game.outcome, grade.map(|grade| grade.accuracy));
            }
        }
        Self { scale: newest, ..rating }
    }

    fn add(&mut self, opponent: Level, outcome: Outcome, accuracy: Option<f32>) {
        let before = self.exact();
        let expected = (before - self.scale.ratings[opponent.index()] as f32).clamp(-ROUT, ROUT);
        self.variance += DRIFT.powi(2);
        let mut after =
            before + self.weigh(MARGIN_ERROR) * (self.scale.superiority(outcome) - expected);
        // Moves cost little once a game is lost, so their accuracy cannot make up for a rout.
        // A first game is spared, since there is no rating yet to set it against.
        let is_routed = self.games() > 0 && self.scale.superiority(outcome) <= -ROUT;
        if let Some(accuracy) = accuracy {
            let change = self.weigh(ACCURACY_ERROR) * (self.scale.rating_for(accuracy) - after);
            after += if is_routed { change.min(0.0) } else { change };
        }
        // Nobody would trust a rating that fell after a win, or rose for giving up.
        if outcome.margin() > 0 {
            after = after.max(before);
        } else if outcome.won_by_resignation == Some(false) {
            after = after.min(before);
        }
        self.history.push(after.max(LOWEST));
        self.promotion = self.scale.promotion(outcome);
    }

    /// The Kalman gain for evidence with this error. Taking the evidence also lowers the variance.
    fn weigh(&mut self, error: f32) -> f32 {
        let gain = self.variance / (self.variance + error.powi(2));
        self.variance *= 1.0 - gain;
        gain
    }

    fn exact(&self) -> f32 {
        self.history[self.games()]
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

    /// The level whose rating is nearest.
    pub fn level(&self) -> Level {
        let distance = |level: &Level| self.scale.ratings[level.index()].abs_diff(self.now());
        Level::all().min_by_key(distance).unwrap_or(Level::WEAKEST)
    }

    /// The opponent for the next game.
    pub fn suggested(&self) -> Level {
        self.level().max(self.promotion.unwrap_or(Level::WEAKEST))
    }

    /// The suggested level, if it is a change from the latest game's. A win is never answered with
    /// a weaker opponent, nor a loss with a stronger one.
    pub fn opponent_after(&self, latest: Outcome) -> Option<Level> {
        let Mode::Against(level) = latest.mode else { return None };
        let step = self.suggested().cmp(&level);
        (step.is_ne() && step == latest.margin().cmp(&0)).then(|| self.suggested())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCALE: Scale = Scale {
        ratings: [500, 1000, 1500, 2000, 2500, 3000],
        accuracies: [50.0, 60.0, 70.0, 80.0, 90.0, 95.0],
        rating_a_point: 60.0,
    };

    fn game(level: i32, margin: i32) -> Finished {
        let (mode, score) =
            (Level::new(level).map_or(Mode::TwoPeople, Mode::Against), (40 + margin) as u32);
        let outcome = Outcome {
            mode,
            score,
            against: 40,
            won_by_resignation: None,
            conditions: Default::default(),
        };
        Finished { outcome, assisted: false, content: 0 }
    }

    fn rated(games: &[Finished], accuracy: Option<f32>) -> Rating {
        Rating::of(games, &[SCALE], |_| accuracy.map(grade))
    }

    fn grade(accuracy: f32) -> Grade {
        Grade { game: 0, accuracy, scale: 0, account: None }
    }

    #[test]
    fn a_new_scale_counts_only_from_the_first_game_that_was_graded_on_it() {
        let scales = [SCALE, Scale { rating_a_point: 90.0, ..SCALE }];
        let games = [game(1, 2), game(1, 3), game(2, 4), game(2, 5)];
        let history = |scales: &[Scale]| -> Vec<i32> {
            let newer = Grade { scale: 1, ..grade(60.0) };
            let grade = |game: &Finished| {
                [Some(grade(60.0)), None, Some(newer), None][game.outcome.margin() as usize - 2]
            };
            Rating::of(&games, scales, grade).history().collect()
        };
        let (before, now) = (history(&scales[..1]), history(&scales));
        assert_eq!(before[..3], now[..3]);
        assert!(now[3] > before[3] && now[4] - now[3] > before[4] - before[3]);
    }

    #[test]
    fn only_unassisted_games_against_a_level_count() {
        let games = [game(0, 9), Finished { assisted: true, ..game(6, 9) }, game(1, 0)];
        assert_eq!(rated(&games, None).history().collect::<Vec<_>>(), [500, 500]);
    }

    #[test]
    fn a_wide_win_and_a_narrow_loss_place_a_player_between_the_two() {
        assert_eq!(rated(&[], None).suggested(), Level::WEAKEST);
        assert_eq!(rated(&[game(1, 14), game(3, -3)], None).suggested().number(), 3);
    }

    #[test]
    fn a_rout_does_not_raise_a_rating_however_little_its_moves_cost() {
        let after = |level, margin| {
            let rating = rated(&[game(1, 0), game(level, margin)], Some(90.0));
            rating.now() - rating.history().nth(1).unwrap()
        };
        assert!(after(6, -5) > 0 && after(6, -40) <= 0 && after(2, -40) < 0);
    }

    #[test]
    fn better_moves_earn_more_but_a_win_never_costs() {
        let after = |accuracy| rated(&[game(3, 1)], Some(accuracy)).now();
        assert!(after(85.0) > after(65.0) + 300);
        let sloppy = |game: &Finished| (game.outcome.margin() == 1).then_some(grade(20.0));
        let history: Vec<_> =
            Rating::of(&[game(3, 9), game(1, 1)], &[SCALE], sloppy).history().collect();
        assert_eq!(history[1], history[2]);
    }

    #[test]
    fn resigning_while_ahead_is_a_clear_loss() {
        let mut resigned = game(2, 9);
        resigned.outcome.won_by_resignation = Some(false);
        let after = |last| rated(&[game(2, 0), last], None).now();
        assert_eq!(after(resigned), after(game(2, -5)));
    }

    #[test]
    fn the_opponent_changes_only_in_the_direction_of_the_result() {
        let after = |earlier, last: Finished| {
            let rating = rated(&[vec![game(earlier, 0); 30], vec![last]].concat(), None);
            rating.opponent_after(last.outcome).map(Level::number)
        };
        assert_eq!([1, -1].map(|margin| after(4, game(2, margin))), [Some(4), None]);
        assert_eq!([1, -1].map(|margin| after(2, game(4, margin))), [None, Some(2)]);
        assert_eq!(after(3, game(3, 1)), None);
    }

    #[test]
    fn a_clear_win_earns_the_next_level_at_once() {
        let after = |margin| rated(&[vec![game(3, 0); 30], vec![game(3, margin)]].concat(), None);
        assert_eq!([1, 8].map(|margin| after(margin).suggested().number()), [3, 4]);
        assert_eq!(after(8).level().number(), 3);
    }
}
