use std::time::Duration;

use brav_core::play::{Game, Level};
use brav_testing::seeded;
use fearless_simd::{Simd, dispatch};
use proptest::prelude::*;

use super::ceiling::Ceiling;
use super::corners::{Corners, EndgameTables};
use super::lanes::Lanes;
use super::score_grid::ScoreGrid;
use super::*;
use crate::domino::tests::games;
use crate::simd::vectors;
use crate::testing::domino_game as game;

fn level(number: i32) -> Effort {
    Effort::Level(Level::new(number).unwrap())
}

fn context(threads: usize) -> SearchContext {
    SearchContext::new(Some(threads), 7)
}

/// The position with `cards` cards to come, after casual play.
fn ending(code: u64, cards: usize) -> Position {
    let mut state = *game(code, Side::Right, &[]).now();
    for _ in cards..34 {
        let played = Domino::choose(state.position(), level(2), &context(1)).unwrap();
        state = state.after(played).unwrap();
    }
    *state.position()
}

/// Plain alpha-beta on the rules, which shares nothing with the solver.
fn by_the_rules(position: &Position, mut alpha: i32, beta: i32) -> i32 {
    let mut moves: Vec<_> = position.moves().map(|m| (position.points(m) as i32, m)).collect();
    moves.sort_by_key(|(points, _)| -points);
    if position.hand(position.turn().other()).count() == 0 {
        return moves[0].0;
    }
    for (points, played) in moves {
        let next = position.after(played, None).unwrap();
        alpha = alpha.max(points - by_the_rules(&next, points - beta, points - alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[test]
fn the_solver_agrees_with_a_plain_search() {
    for (code, cards) in (0..).zip([1, 1, 2, 2, 2, 2, 3, 3, 3, 4]) {
        let position = ending(code, cards);
        let value = solve(&position, &context(1)).unwrap().value;
        assert_eq!(by_the_rules(&position, value - 1, value + 1), value, "{position}");
    }
}

#[test]
fn a_longer_ending_is_worth_its_best_move_and_the_ending_after_it() {
    for (code, cards) in (20..).zip([4, 4, 5, 5, 5, 6]) {
        let position = ending(code, cards);
        let value_of = |played: Move| {
            let next = position.after(played, None).unwrap();
            position.points(played) as i32 - solve(&next, &context(1)).unwrap().value
        };
        let solution = solve(&position, &context(1)).unwrap();
        let rivals = position.moves().filter(|played| position.points(*played) >= 2);
        assert!(rivals.map(value_of).all(|value| value <= solution.value), "{position}");
        assert_eq!(value_of(solution.best), solution.value, "{position}");
    }
}

fn hopeful<S: Simd>(simd: S, position: &Position, target: i32) -> Vec<Move> {
    let (board, lanes) = (position.board(), Lanes::new(position, &[]));
    let (grid, tables) =
        (ScoreGrid::new(simd, board, &lanes), EndgameTables::new(simd, board, &lanes));
    let (corners, mut plays) = (Corners::new(simd, board, &tables), Vec::new());
    let mut ceiling = Ceiling::new(simd, &tables, corners);
    ceiling.list_hopeful(simd, &grid, &corners, lanes.hands, target, &mut plays);
    plays.into_iter().map(|play| grid.move_of(lanes.hands.mine, play)).collect()
}

#[test]
fn a_ceiling_rules_out_some_moves_but_none_that_reaches_the_target() {
    for (code, cards) in (40..).zip([3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7]) {
        let position = ending(code, cards);
        let value_of = |played: Move| {
            let next = position.after(played, None).unwrap();
            position.points(played) as i32 - solve(&next, &context(1)).unwrap().value
        };
        let values: Vec<_> = position.moves().map(|played| (played, value_of(played))).collect();
        let best = values.iter().map(|(_, value)| *value).max().unwrap();
        for target in best - 3..=best {
            let kept = dispatch!(vectors(), simd => hopeful(simd, &position, target));
            for (played, value) in &values {
                assert!(*value < target || kept.contains(played), "{played} in {position}");
            }
            assert!(target < best || kept.len() < values.len(), "{position}");
        }
    }
}

#[test]
fn the_network_at_a_glance_beats_level_4() {
    let margins = (0..20).map(|code| {
        let mut state = *game(code, Side::BOTH[code as usize % 2], &[]).now();
        while !state.is_over() {
            let played = match state.position().turn() {
                Side::Right => candidates::learnt_look(state.position(), 0)[0].played,
                Side::Left => Domino::choose(state.position(), level(4), &context(1)).unwrap(),
            };
            state = state.after(played).unwrap();
        }
        state.position().lead(Side::Right)
    });
    assert!(margins.sum::<i32>() > 20);
}

#[test]
fn playing_to_win_takes_a_risk_when_behind_and_none_when_ahead() {
    let merit =
        |margins: [f32; 2]| margins.map(|margin| chances::merit(margin, 2)).iter().sum::<f32>();
    assert!(merit([-6.0, 1.0]) > merit([-2.0, -2.0]));
    assert!(merit([2.0, 2.0]) > merit([6.0, -1.0]));
    assert!(merit([9.0, 9.0]) > merit([8.0, 8.0]));
}

#[test]
fn threads_change_no_answer() {
    let (middle, end) = (ending(1, 20), ending(1, 8));
    assert_eq!(solve(&end, &context(1)), solve(&end, &context(3)));
    let choose = |threads| Domino::choose(&middle, level(5), &context(threads));
    assert_eq!(choose(1), choose(3));
    assert_eq!(hint(&middle, None, &context(1)), hint(&middle, None, &context(3)));
}

#[test]
fn a_stopped_search_gives_no_move_and_a_late_one_does() {
    for position in [ending(2, 30), ending(2, 10)] {
        let hurried = Domino::choose(&position, Effort::Time(Duration::ZERO), &context(1));
        assert!(position.after(hurried.unwrap(), None).is_ok());
        let stopped = context(2);
        stopped.stop();
        assert!(Domino::choose(&position, level(6), &stopped).is_err());
    }
}

#[test]
fn a_solved_move_is_judged_exactly() {
    let position = ending(3, 3);
    let worst = position.moves().min_by_key(|played| position.points(*played)).unwrap();
    let judged = Domino::judge(&position, worst, &context(1)).unwrap();
    let value = position.points(worst) as i32
        - by_the_rules(&position.after(worst, None).unwrap(), -99, 99);
    assert_eq!(judged.margin, (position.lead(position.turn()) + value) as f32);
    assert_eq!(judged.loss, (by_the_rules(&position, -99, 99) - value) as f32);
    assert!(judged.is_exact && judged.loss > 0.0);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_engine_sees_exactly_the_legal_moves(record in games(0..=33)) {
        let position = record.now().position();
        let key = |played: &Move| played.to_string();
        let mut seen: Vec<Move> = candidates::first_look(position, 0).iter().map(|each| each.played).collect();
        let mut legal: Vec<Move> = position.moves().collect();
        seen.sort_by_cached_key(key);
        legal.sort_by_cached_key(key);
        prop_assert_eq!(seen, legal);
        for number in 1..=5 {
            let played = Domino::choose(position, level(number), &context(1)).unwrap();
            prop_assert!(record.now().after(played).is_ok());
        }
    }
}

#[test]
#[ignore = "it takes two minutes, and gives a figure for docs/strategy.md"]
fn the_last_mover_has_a_small_edge() {
    const GAMES: usize = 8000;
    let margins = context(1).map(GAMES, |number| {
        let mut state = *game(number as u64, Side::Right, &[]).now();
        for turn in 0..34 {
            let context = context(1).numbered(34 * number + turn);
            state = state.after(Domino::choose(state.position(), level(5), &context)?).unwrap();
        }
        let [first, last] = Side::BOTH.map(|side| f64::from(state.position().score(side)));
        Ok(last - first)
    });
    let (margins, count) = (margins.unwrap(), GAMES as f64);
    let mean = margins.iter().sum::<f64>() / count;
    let variance =
        margins.iter().map(|margin| (margin - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let error = 1.96 * (variance / count).sqrt();
    println!("the last mover wins by {mean:.2} ± {error:.2}");
    assert!(error < mean && mean < 1.0);
}
