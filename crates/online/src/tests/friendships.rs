//! A meeting that lasts for many games.

use brav_core::play::{Conditions, Duel, Seat};
use brav_games::domino::Domino;

use super::pair::{GUEST, HOST, Pair};
use crate::protocol::{Exchange, Intent, Refusal};

fn offer(pair: &mut Pair<Domino>, side: usize, conditions: &str) {
    pair.sides[side].submit(Intent::Offer(conditions.parse().unwrap())).unwrap();
}

fn finished(seed: u64) -> Pair<Domino> {
    let mut pair = Pair::after(seed, 2);
    pair.sides[HOST].submit(Intent::Resign).unwrap();
    pair.settle();
    pair
}

#[test]
fn a_short_game_draws_only_its_own_cards_and_the_head_start_goes_to_the_side_that_was_named() {
    for seed in 0..4 {
        let mut pair = Pair::<Domino>::strangers_on(seed, "M7S5".parse().unwrap());
        pair.settle();
        let guests_seat = pair.record(GUEST).players().owners_seat().unwrap();
        assert_eq!(pair.agreed().now().scores()[guests_seat], 5);
        while !pair.sides[HOST].has_ended() {
            pair.play();
            pair.settle();
        }
        let game = pair.agreed();
        assert_eq!((game.line().len(), game.start().known_cards().len()), (14, 14));
    }
}

#[test]
fn conditions_that_the_game_does_not_allow_are_refused() {
    let mut pair = finished(1);
    offer(&mut pair, HOST, "M7");
    let text = String::from_utf8(pair.sides[HOST].packet(&"".into()).bytes()).unwrap();
    let packet = serde_json::from_str(&text.replace("M7", "M2")).unwrap();
    assert_eq!(pair.sides[GUEST].receive(&packet), Err(Refusal::Garbled));
}

#[test]
fn a_link_that_was_shown_for_a_game_that_was_called_off_is_not_used_again() {
    let mut pair = finished(1);
    let accepted = |pair: &mut Pair<Domino>| {
        offer(pair, HOST, "");
        pair.send(HOST).unwrap();
        offer(pair, GUEST, "");
        pair.sides[GUEST].packet(&"".into()).actions.pop().unwrap()
    };
    let shown = accepted(&mut pair);
    pair.sides[HOST].submit(Intent::CallOff).unwrap();
    pair.settle();
    assert_eq!(
        pair.sides.each_ref().map(|side| (side.games_begun(), side.offer())),
        [(1, None); 2]
    );
    assert_ne!(accepted(&mut pair), shown);
}

#[test]
fn a_long_friendship_keeps_only_its_last_games() {
    let mut pair = finished(2);
    let (first, mut sizes) = (pair.sides[HOST].transcript().clone(), Vec::new());
    for game in 0..30 {
        offer(&mut pair, HOST, "F4");
        offer(&mut pair, GUEST, "S4");
        pair.settle();
        pair.play();
        pair.sides[game % 2].submit(Intent::Resign).unwrap();
        pair.settle();
        let text = serde_json::to_string(pair.sides[HOST].transcript()).unwrap();
        pair.sides[HOST] = Exchange::restore(serde_json::from_str(&text).unwrap()).unwrap();
        sizes.push(text.len());
        let record = pair.agreed();
        let own: Seat = record.players().owners_seat().unwrap();
        assert_eq!(
            record.conditions().seen_from(own),
            Conditions { head_start: 4, ..Conditions::default() }
        );
    }
    assert!(sizes[29] < sizes[3] + 100, "{sizes:?}");
    assert!(
        pair.sides[HOST].transcript().includes(&first)
            && !first.includes(pair.sides[HOST].transcript())
    );
}
