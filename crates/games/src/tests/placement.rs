//! The rating, on real games between the levels. `--nocapture` shows the figures.

use brav_core::play::{
    Duel, Finished, Grade, Level, Mode, Outcome, Rating, Scale, Solvable, seeded_rng,
};
use rand::RngExt;

use super::level_games::{Purpose, Showing, showings};
use crate::domino::Domino;
use crate::reversi::Reversi;

const RUNS: usize = 1000;
const PLACING_GAMES: usize = 5;

fn finished(opponent: Level, [score, against]: [u32; 2], content: u64) -> Finished {
    let outcome = Outcome {
        mode: Mode::Against(opponent),
        score,
        against,
        won_by_resignation: None,
        conditions: Default::default(),
    };
    Finished { outcome, assisted: false, content }
}

fn grade(accuracy: f32) -> Grade {
    Grade { game: 0, accuracy, scale: 0, account: None }
}

/// The level that is nearest to a new player's rating at the end. The player always takes the
/// suggested opponent, and each game is drawn from the real ones between those two levels.
fn placed<G: Duel>(level: Level, pool: &[Showing], has_accuracy: bool, seed: u64) -> Level {
    let (mut rng, mut games) = (seeded_rng(seed), Vec::new());
    let accuracy =
        |game: &Finished| pool[game.content as usize].accuracy.filter(|_| has_accuracy).map(grade);
    for _ in 0..PLACING_GAMES {
        let opponent = Rating::of(&games, &[G::SCALE], accuracy).suggested();
        let fits = |index: &usize| (pool[*index].level, pool[*index].opponent) == (level, opponent);
        let fitting: Vec<usize> = (0..pool.len()).filter(fits).collect();
        let index = fitting[rng.random_range(..fitting.len())];
        games.push(finished(opponent, [pool[index].score, pool[index].against], index as u64));
    }
    Rating::of(&games, &[G::SCALE], accuracy).level()
}

/// For each level, the per cent of runs that place it within `distance` levels.
fn shares<G: Solvable>(has_accuracy: bool, distance: usize) -> Vec<f32> {
    let pool = showings::<G>(Purpose::Trial);
    let share = |level: Level| {
        let places = (0..RUNS).map(|run| placed::<G>(level, &pool, has_accuracy, run as u64));
        let near = places.filter(|place| place.index().abs_diff(level.index()) <= distance);
        (100 * near.count()) as f32 / RUNS as f32
    };
    Level::all().map(share).collect()
}

fn check_placement<G: Solvable>() {
    for (evidence, has_accuracy) in [("margins alone", false), ("margins and accuracy", true)] {
        let [exact, near] = [0, 1].map(|distance| shares::<G>(has_accuracy, distance));
        println!("{} by {evidence}: exactly {exact:?}, within one level {near:?}", G::NAME);
        assert!(!has_accuracy || near.iter().all(|share| *share >= 90.0));
    }
}

#[test]
fn each_level_is_placed_within_one_after_five_games_in_nine_runs_of_ten() {
    check_placement::<Domino>();
    check_placement::<Reversi>();
}

/// The scale that the calibration games give, in whole numbers.
fn measured_scale<G: Solvable>() -> Scale {
    let (pool, ratings) = (showings::<G>(Purpose::Calibration), G::SCALE.ratings);
    let accuracies = std::array::from_fn(|index| {
        let own = pool.iter().filter(|showing| showing.level.index() == index);
        let each: Vec<f32> = own.filter_map(|showing| showing.accuracy).collect();
        (each.iter().sum::<f32>() / each.len() as f32).round()
    });
    let (mut gaps, mut margins) = (0, 0);
    for showing in pool.iter().filter(|showing| showing.level > showing.opponent) {
        gaps += ratings[showing.level.index()] - ratings[showing.opponent.index()];
        margins += showing.score as i32 - showing.against as i32;
    }
    Scale { ratings, accuracies, rating_a_point: (gaps as f32 / margins as f32).round() }
}

#[test]
fn each_scale_is_the_one_that_was_measured() {
    let scales = [measured_scale::<Domino>(), measured_scale::<Reversi>()];
    assert_eq!([Domino::SCALE, Reversi::SCALE], scales);
    assert!(scales.iter().all(|scale| scale.accuracies.is_sorted_by(|a, b| a < b)));
}

/// Checks a fair player's rating even if their moves are unjudged, or no better than those of level
/// 1.
fn check_fair_player<G: Duel>() {
    let games = [(1, [40, 26]), (3, [30, 33])];
    let games = games.map(|(level, scores)| finished(Level::new(level).unwrap(), scores, 0));
    for accuracy in [None, Some(G::SCALE.accuracies[0]), Some(G::SCALE.accuracies[2])] {
        let rating = Rating::of(&games, &[G::SCALE], |_| accuracy.map(grade));
        assert!((2..=3).contains(&rating.suggested().number()), "{accuracy:?}: {rating:?}");
    }
}

#[test]
fn beating_level_1_by_14_and_losing_to_level_3_by_3_does_not_lead_back_to_level_1() {
    check_fair_player::<Domino>();
    check_fair_player::<Reversi>();
}
