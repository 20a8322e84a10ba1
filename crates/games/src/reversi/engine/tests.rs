use std::time::Duration;

use brav_core::play::{Level, play_match};
use brav_testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::reversi::Symmetry;
use crate::reversi::tests::games;
use crate::testing::reversi_game as game;

fn level(number: i32) -> Effort {
    Effort::Level(Level::new(number).unwrap())
}

fn context(threads: usize) -> SearchContext {
    SearchContext::new(Some(threads), 7)
}

/// Plain alpha-beta on the rules.
fn by_the_rules(game: &Reversi, mut alpha: i32, beta: i32) -> i32 {
    if game.is_over() {
        return game.board.margin();
    }
    for played in game.moves().map(Move::Place).chain(game.forced()) {
        alpha = alpha.max(-by_the_rules(&game.after(played).unwrap(), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn evaluate(network: Network, board: Board) -> i32 {
    dispatch!(vectors(), simd => network.evaluate(simd, &patterns::PATTERNS, board))
}

#[test]
fn a_timed_search_with_time_to_spare_plays_perfectly() {
    for step in 1..8 {
        let game = *game((0..46).map(|n| n * step)).now();
        let chosen =
            Reversi::choose(&game, Effort::Time(Duration::from_secs(600)), &context(1)).unwrap();
        let value = |game: &Reversi| solve(game, &context(1)).unwrap().value;
        assert_eq!(-value(&game.after(chosen).unwrap()), value(&game));
    }
}

#[test]
fn threads_change_no_value() {
    let game = *game((0..43).map(|n| n * n)).now();
    let [alone, shared] = [1, 3].map(|threads| solve(&game, &context(threads)).unwrap());
    assert_eq!(alone.value, shared.value);
    assert_eq!(solve(&game.after(shared.best).unwrap(), &context(1)).unwrap().value, -shared.value);
}

#[test]
fn the_trained_evaluation_beats_a_weak_level() {
    let result =
        play_match(&[Reversi::START; 5], [level(4), level(1)], &context(2), || ()).unwrap();
    assert_eq!(result.score, 100.0);
}

#[test]
fn openings_vary_with_the_seed() {
    let after_one = *game([0]).now();
    let choose =
        |seed| Reversi::choose(&after_one, level(5), &SearchContext::new(Some(1), seed)).unwrap();
    assert!((1..20).any(|seed| choose(seed) != choose(0)));
}

#[test]
fn a_stopped_search_gives_no_move_and_a_late_one_does() {
    for game in [*game(0..20).now(), *game(0..40).now()] {
        let hurried = Reversi::choose(&game, Effort::Time(Duration::ZERO), &context(1));
        assert!(game.after(hurried.unwrap()).is_ok());
        let stopped = context(2);
        stopped.stop();
        assert!(Reversi::choose(&game, level(6), &stopped).is_err());
    }
}

#[test]
fn a_little_training_learns_that_a_corner_is_worth_having() {
    let course = training::Course { batches: 1, depth: 1, is_afresh: true };
    let weights = training::train(course, &context(2), || ()).unwrap();
    let board = game(0..24).now().board;
    let free = board.empty() & crate::reversi::board::CORNERS;
    let value = |board| evaluate(Network::new(&weights), board);
    assert!(
        value(Board { own: board.own | free, ..board })
            > value(Board { other: board.other | free, ..board })
    );
}

#[test]
fn a_learner_takes_up_the_built_in_network_unchanged() {
    assert!(learner::Learner::after(Network::trained()).weights() == include_bytes!("weights.bin"));
}

/// The values of a board at each depth from 0.
fn values_by_depth(board: Board, deepest: u32) -> Vec<i32> {
    let shared = Shared::new(16, Network::trained());
    let value = |depth| dispatch!(vectors(), simd => Search::new(simd, &shared, context(1)).value(simd, board, depth, WIDEST[0], WIDEST[1]));
    (0..=deepest).map(|depth| value(depth).unwrap()).collect()
}

/// `--nocapture` shows how the errors compare, for fitting the model again.
#[test]
fn probcut_expects_the_errors_that_shallow_searches_make() {
    let positions = |seed: u64| {
        let next = move |game: &Reversi| {
            let context = context(1).with_seed(seed << 8 | u64::from(game.board.empties()));
            game.after(Reversi::choose(game, level(4), &context).ok()?).ok()
        };
        std::iter::successors(Some(Reversi::START), next)
            .take_while(|game| game.board.empties() >= 18)
    };
    let boards = (0..40).flat_map(|seed| positions(seed).skip(8 + seed as usize % 4).step_by(4));
    let mut measured: Vec<(u32, Vec<i32>)> =
        boards.map(|game| (game.board.empties(), values_by_depth(game.board, 8))).collect();
    // The model is for games that are still in doubt.
    measured.retain(|(_, values)| values[0].abs() < 24 * DISC);
    for stage in [18..30, 30..53] {
        let mut ratios = Vec::new();
        for (shallow, deep) in [(0, 2), (1, 3), (2, 6), (4, 8), (0, 8)] {
            let error = |(empties, values): &(u32, Vec<i32>)| {
                (values[deep as usize] - values[shallow as usize]) as f32
                    / probcut::deviation(*empties, shallow, deep)
            };
            let errors: Vec<f32> =
                measured.iter().filter(|(empties, _)| stage.contains(empties)).map(error).collect();
            let ratio = (errors.iter().map(|error| error * error).sum::<f32>()
                / errors.len() as f32)
                .sqrt();
            println!("{stage:?} empty, depths {shallow} and {deep}: {ratio:.2} times the model's");
            ratios.push(ratio);
        }
        assert!((0.8..1.3).contains(&(ratios.iter().sum::<f32>() / ratios.len() as f32)));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_solver_agrees_with_a_plain_search(record in games(50..=60)) {
        let (game, solution) = (record.now(), solve(record.now(), &context(1)).unwrap());
        prop_assert_eq!(by_the_rules(game, -65, 65), solution.value);
        if let Ok(next) = game.after(solution.best) {
            prop_assert_eq!(-by_the_rules(&next, -65, 65), solution.value);
        }
    }

    #[test]
    fn the_evaluation_is_the_same_turned_or_mirrored_and_on_any_processor(record in games(1..=55)) {
        let board = record.now().board;
        let value = |symmetry: Symmetry| evaluate(Network::trained(), symmetry.board(board));
        prop_assert!(Symmetry::all().all(|symmetry| value(symmetry) == evaluate(Network::trained(), board)));
        let plainly = dispatch!(fearless_simd::Level::baseline(), simd => Network::trained().evaluate(simd, &patterns::PATTERNS, board));
        prop_assert_eq!(plainly, evaluate(Network::trained(), board));
    }
}
