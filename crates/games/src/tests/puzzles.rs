use brav_core::play::{Level, Player, Puzzle, PuzzleSource, SearchContext, Solvable, Stopped};
use chrono::NaiveDate;

use super::brute_force::{one_thread, plain_margins};
use crate::domino::Domino;
use crate::reversi::Reversi;

/// Checks the margin and every solution, and gives the best margin of the other moves.
fn check_against_plain_search<G: PuzzleSource>(puzzle: &Puzzle<G>) -> Option<i32> {
    let (best, others): (Vec<_>, Vec<_>) = plain_margins(puzzle.scene.now())
        .into_iter()
        .partition(|(played, _)| puzzle.solutions.contains(played));
    assert!(!best.is_empty() && best.len() == puzzle.solutions.len(), "{puzzle:?}");
    assert!(best.iter().all(|(_, margin)| *margin == puzzle.margin), "{puzzle:?}");
    assert!(others.iter().all(|(_, margin)| *margin < puzzle.margin), "{puzzle:?}");
    others.into_iter().map(|(_, margin)| margin).max()
}

/// Checks all that is promised of a puzzle, and says whether only its solutions win.
fn check_made<G: PuzzleSource>(moves_left: u32, seed: u64) -> bool {
    let puzzle = Puzzle::<G>::make(Some(moves_left), &one_thread(seed)).unwrap();
    let (game, next_best) = (puzzle.scene.now(), check_against_plain_search(&puzzle).unwrap());
    assert_eq!(game.moves_left(), moves_left);
    assert!(puzzle.margin > 0 && puzzle.margin - next_best >= G::COSTLY as i32, "{puzzle:?}");
    assert!(puzzle.solutions.len() <= 3, "{puzzle:?}");
    let most = game.legal_moves().into_iter().map(|played| game.gain(played)).max().unwrap();
    assert!(puzzle.solutions.iter().all(|played| game.gain(*played) < most), "{puzzle:?}");
    next_best <= 0
}

#[test]
fn reversi_puzzles_have_a_clear_best_move_that_is_not_greedy_and_mostly_decides_the_game() {
    let decisive = (0..35).filter(|seed| check_made::<Reversi>(2 + seed % 7, u64::from(*seed)));
    assert!(decisive.count() >= 30);
}

#[test]
fn domino_puzzles_have_a_clear_best_move_that_is_not_greedy() {
    for (seed, cards) in (0..).zip([2, 2, 2, 3, 3]) {
        check_made::<Domino>(cards, seed);
    }
}

fn check_day<G: PuzzleSource>() {
    let day = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
    let puzzle = Puzzle::<G>::of_day(day, &one_thread(1)).unwrap();
    assert_eq!(Puzzle::of_day(day, &SearchContext::new(Some(3), 2)).unwrap(), puzzle);
    assert_ne!(Puzzle::of_day(day.succ_opt().unwrap(), &one_thread(1)).unwrap(), puzzle);
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_day_and_not_on_the_threads_or_the_seed() {
    check_day::<Domino>();
    check_day::<Reversi>();
}

#[test]
fn a_puzzle_is_found_near_a_rating() {
    for wanted in [700, 1000, 1400] {
        let domino = Puzzle::<Domino>::near(wanted, &one_thread(3)).unwrap().rating;
        let reversi = Puzzle::<Reversi>::near(wanted, &one_thread(3)).unwrap().rating;
        assert!(domino.abs_diff(wanted).max(reversi.abs_diff(wanted)) <= 150, "{domino} {reversi}");
    }
    let easiest = Puzzle::<Reversi>::near(i32::MIN, &one_thread(3)).unwrap();
    assert_eq!(easiest.scene.now().moves_left(), 2);
}

/// Each of the last positions of a game against the computer, reached by undoing.
fn check_any_position<G: PuzzleSource>(moves_left: u32, seed: u64) {
    let made = Puzzle::<G>::make(Some(moves_left), &one_thread(seed)).unwrap();
    let computer = Player::computer(Level::WEAKEST);
    let mut record = made.scene.reseated(made.scene.now().mover().other(), computer);
    while let Some(played) = record.now().legal_moves().pop() {
        record.play(played).unwrap();
    }
    for moves in (made.scene.line().len()..record.line().len()).rev() {
        record.seek(moves);
        let puzzle = Puzzle::of(record.clone(), &one_thread(99)).unwrap();
        assert_eq!(puzzle.scene.end(), record.now());
        check_against_plain_search(&puzzle);
    }
    assert_eq!(Puzzle::of(record, &one_thread(99)), Ok(made));
}

#[test]
fn any_ending_is_solved_and_rated_as_a_made_puzzle_is() {
    check_any_position::<Domino>(3, 7);
    for seed in 0..6 {
        check_any_position::<Reversi>(7, seed);
    }
}

#[test]
fn making_a_puzzle_can_be_stopped() {
    let context = one_thread(0);
    context.stop();
    assert_eq!(Puzzle::<Domino>::make(Some(10), &context), Err(Stopped.into()));
}
