use std::iter::successors;

use brav_core::play::{
    Annotation, Depth, Duel, Game, Outlook, Outlooks, SearchContext, Solvable, Stopped,
};
use brav_testing::seeded;
use proptest::prelude::*;

use super::brute_force::{margin_after, one_thread, plain_margins};
use crate::{domino, reversi};

fn domino_after(moves: usize) -> domino::Domino {
    *crate::testing::domino_game(5, domino::Side::Left, &vec![3; moves]).now()
}

fn reversi_after(moves: usize) -> reversi::Reversi {
    *crate::testing::reversi_game(0..moves).now()
}

/// The first look, which must list legal moves with the best first, and go on from that one.
fn checked_outlook<G: Solvable>(game: &G) -> Outlook<G> {
    let outlook = Outlook::of(game, Depth::first(game), &one_thread(0)).unwrap();
    assert!(outlook.moves.is_sorted_by(|a, b| a.margin >= b.margin));
    assert!(outlook.moves.iter().all(|rated| game.after(rated.played).is_ok()));
    assert_eq!(outlook.line[0], outlook.moves[0].played);
    let solved = (outlook.depth == Depth::Solved).then_some(outlook.moves[0].margin);
    assert_eq!(margin_after(game, &outlook.line), solved);
    outlook
}

fn check_against_plain_search<G: Solvable>(game: &G) {
    let (moves, margins) = (checked_outlook(game).moves, plain_margins(game));
    assert!(moves.iter().all(|rated| margins.contains(&(rated.played, rated.margin as i32))));
    assert!(margins.iter().all(|(_, margin)| *margin as f32 <= moves[0].margin));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_solved_domino_outlook_agrees_with_a_plain_search(record in domino::tests::games(32..=33)) {
        check_against_plain_search(record.now());
    }

    #[test]
    fn a_solved_reversi_outlook_agrees_with_a_plain_search(record in reversi::tests::games(53..=58)) {
        check_against_plain_search(record.now());
    }
}

#[test]
fn an_estimate_has_a_short_line_and_in_reversi_every_move() {
    assert_eq!(checked_outlook(&domino_after(9)).line.len(), 4);
    let game = reversi_after(20);
    assert_eq!(checked_outlook(&game).moves.len(), game.legal_moves().len());
}

fn depths<G: Solvable>(game: &G) -> Vec<Depth> {
    successors(Some(Depth::first(game)), |depth| depth.deeper(game)).collect()
}

#[test]
fn deepening_ends_and_reaches_a_proof_where_one_can_be_had() {
    let early: Vec<Depth> = (0..=3).map(Depth::Estimate).collect();
    let expected =
        [early, vec![Depth::Estimate(0), Depth::Estimate(1), Depth::Solved], vec![Depth::Solved]];
    assert_eq!([22, 23, 24].map(|moves| depths(&domino_after(moves))), expected);
    assert_eq!([35, 36, 42].map(|moves| depths(&reversi_after(moves))), expected);
}

#[test]
fn a_position_has_the_value_of_its_deepest_look() {
    let (before, context) = (reversi_after(50), one_thread(0));
    let played = before.legal_moves()[0];
    let (game, proof) =
        (before.after(played).unwrap(), Annotation::proved(&before, played, &context).unwrap());
    let mut guess = proof.clone();
    (guess.judged.margin, guess.judged.is_exact) = (99.0, false);
    let [estimate, solved] = [Depth::Estimate(0), Depth::Solved]
        .map(|depth| Outlook::of(&game, depth, &context).unwrap());
    let value = |outlooks: &Outlooks<_>, last| {
        outlooks.evaluation(&game, last).map(|value| (value.lead(before.mover()), value.is_exact))
    };
    let (mut outlooks, exact) = (Outlooks::default(), Some((proof.judged.margin, true)));
    assert_eq!(
        (value(&outlooks, None), value(&outlooks, Some(&guess))),
        (None, Some((99.0, false)))
    );
    outlooks.add(&estimate);
    assert_eq!(value(&outlooks, Some(&guess)), Some((-estimate.moves[0].margin, false)));
    assert_eq!(value(&outlooks, Some(&proof)), exact);
    assert_eq!(guess.outlook(), None);
    for outlook in [proof.outlook().unwrap(), solved, estimate] {
        outlooks.add(&outlook);
        assert_eq!(value(&outlooks, Some(&guess)), exact);
    }
}

#[test]
fn an_outlook_can_be_stopped_at_any_depth() {
    let context = SearchContext::new(Some(2), 0);
    context.stop();
    for depth in [Depth::Estimate(3), Depth::Solved] {
        assert_eq!(Outlook::of(&domino_after(23), depth, &context), Err(Stopped));
        assert_eq!(Outlook::of(&reversi_after(36), depth, &context), Err(Stopped));
    }
}
