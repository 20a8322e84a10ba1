//! Resigning, taking back and playing again.

use super::pair::{GUEST, HOST, Pair};
use crate::games::domino::Domino;
use crate::games::reversi::Reversi;
use crate::online::protocol::Wish;

#[test]
fn a_take_back_needs_consent_and_is_asked_once() {
    let mut pair = Pair::<Reversi>::after(1, 5);
    let (answerer, asker) = (pair.mover(), 1 - pair.mover());
    pair.sides[asker].wish(Wish::TakeBack).unwrap();
    assert!(!pair.sides[asker].allows(Wish::Answer(true)));
    pair.settle();
    for (agrees, moves) in [(true, 4), (false, 5)] {
        let mut pair = pair.clone();
        pair.sides[answerer].wish(Wish::Answer(agrees)).unwrap();
        pair.settle();
        assert_eq!(pair.agreed().line().len(), moves);
        assert_eq!(pair.sides[asker].allows(Wish::TakeBack), agrees);
    }
}

#[test]
fn a_move_that_drew_a_card_stands() {
    for (moves, is_allowed) in [(1, false), (24, false), (25, true), (33, true), (34, false)] {
        let pair = Pair::<Domino>::after(2, moves);
        assert_eq!(pair.sides[1 - pair.mover()].allows(Wish::TakeBack), is_allowed, "{moves}");
    }
}

#[test]
fn a_rematch_needs_both_and_swaps_the_seats() {
    let mut pair = Pair::<Domino>::after(3, 2);
    assert!(!pair.sides[HOST].allows(Wish::Rematch));
    pair.sides[GUEST].wish(Wish::Resign).unwrap();
    pair.sides[GUEST].wish(Wish::Rematch).unwrap();
    pair.settle();
    let first = pair.agreed();
    assert_eq!(first.resigned, first.players().remote_seat());

    pair.sides[HOST].wish(Wish::Rematch).unwrap();
    pair.settle();
    let second = pair.agreed();
    assert_eq!(second.players().clone().swapped(), *first.players());
    assert_ne!(second.start().known_cards(), &first.start().known_cards()[..10]);
}
