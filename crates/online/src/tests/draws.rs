//! Checks that the cards are drawn fairly.

use brav_core::play::{Seat, Solvable};
use brav_games::domino::{Card, Domino};

use super::pair::{HOST, Pair};
use crate::protocol::Intent;

/// Pearson's statistic, for counts that should all be equal.
fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected).sum()
}

#[test]
fn every_card_is_as_likely_at_every_place_and_either_side_starts() {
    let (mut places, mut starts) = (vec![[0; Card::COUNT]; 34], [0; 2]);
    for seed in 0..1000 {
        let game = Pair::<Domino>::after(seed, 24).agreed();
        assert_eq!(game.start().known_cards().len(), 34);
        for (counts, card) in places.iter_mut().zip(game.start().known_cards()) {
            counts[card.index()] += 1;
        }
        starts[usize::from(game.players().remote_seat() == Some(Seat::First))] += 1;
    }
    let statistic = |counts: &[u32; Card::COUNT]| {
        let dealt = Card::all().filter(|card| *card != Card::FIRST);
        chi_squared(&dealt.map(|card| counts[card.index()]).collect::<Vec<_>>())
    };
    // Fair draws pass each limit 9,999 times in 10,000, with 33, about 34 × 33, and 1 degree of freedom.
    let each: Vec<f64> = places.iter().map(statistic).collect();
    assert!(each.iter().all(|place| *place < 72.0), "{each:?}");
    assert!(each.iter().sum::<f64>() < 1310.0, "{each:?}");
    assert!(chi_squared(&starts) < 15.1, "{starts:?}");
}

#[test]
fn the_card_is_unknown_until_the_move_is_made_and_no_other_move_draws_another() {
    let start = Pair::<Domino>::after(5, 4);
    let (mover, moves) = (start.mover(), start.record(HOST).now().legal_moves());
    let drawn = |played| {
        let mut pair = start.clone();
        pair.sides[mover].submit(Intent::Play(played)).unwrap();
        assert_eq!(pair.record(mover).start().known_cards().len(), 14);
        pair.settle();
        pair.agreed().start().known_cards()[14]
    };
    assert!(moves.iter().all(|played| drawn(*played) == drawn(moves[0])));
}
