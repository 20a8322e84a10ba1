//! Resigning, taking back and playing again.

use brav_games::domino::Domino;
use brav_games::reversi::Reversi;

use super::pair::{GUEST, HOST, Pair};
use crate::protocol::Intent;

#[test]
fn a_take_back_needs_consent_and_is_asked_once() {
    let mut pair = Pair::<Reversi>::after(1, 5);
    let (answerer, asker) = (pair.mover(), 1 - pair.mover());
    pair.sides[asker].submit(Intent::TakeBack).unwrap();
    assert!(!pair.sides[asker].allows(Intent::Answer(true)));
    pair.settle();
    for (agrees, moves) in [(true, 4), (false, 5)] {
        let mut pair = pair.clone();
        pair.sides[answerer].submit(Intent::Answer(agrees)).unwrap();
        pair.settle();
        assert_eq!(pair.agreed().line().len(), moves);
        assert_eq!(pair.sides[asker].allows(Intent::TakeBack), agrees);
    }
}

#[test]
fn a_move_withdraws_a_request_and_beats_an_answer_that_crosses_it() {
    let mut pair = Pair::<Reversi>::after(1, 5);
    let (asker, answerer) = (pair.mover(), 1 - pair.mover());
    pair.sides[asker].submit(Intent::TakeBack).unwrap();
    pair.settle();
    let played = pair.play();
    pair.sides[answerer].submit(Intent::Answer(true)).unwrap();
    pair.settle();
    assert_eq!(pair.agreed().line()[5..], [played]);

    assert!(!pair.sides[asker].allows(Intent::TakeBack));
    pair.play();
    pair.settle();
    assert!(pair.sides[asker].allows(Intent::TakeBack));
}

#[test]
fn a_move_that_drew_a_card_stands() {
    for (moves, is_allowed) in [(1, false), (24, false), (25, true), (33, true), (34, false)] {
        let pair = Pair::<Domino>::after(2, moves);
        assert_eq!(pair.sides[1 - pair.mover()].allows(Intent::TakeBack), is_allowed, "{moves}");
    }
}

#[test]
fn a_rematch_needs_both_and_swaps_the_seats() {
    let mut pair = Pair::<Domino>::after(3, 2);
    assert!(!pair.sides[HOST].allows(Intent::Offer(Default::default())));
    pair.sides[GUEST].submit(Intent::Resign).unwrap();
    pair.sides[GUEST].submit(Intent::Offer(Default::default())).unwrap();
    pair.settle();
    let first = pair.agreed();
    assert_eq!(first.resigned, first.players().remote_seat());

    pair.sides[HOST].submit(Intent::Offer(Default::default())).unwrap();
    pair.settle();
    let second = pair.agreed();
    assert_eq!(second.players().clone().swapped(), *first.players());
    assert_ne!(second.start().known_cards(), &first.start().known_cards()[..10]);
}
