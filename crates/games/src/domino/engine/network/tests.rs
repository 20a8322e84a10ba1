use brav_core::play::{Game, SearchContext};
use brav_testing::seeded;
use fearless_simd::{Level, dispatch};
use proptest::prelude::*;

use super::*;
use crate::domino::engine::foresight::{Foresight, POINT};
use crate::domino::engine::lanes::Lanes;
use crate::domino::tests::games;
use crate::domino::{Move, Position, Side};
use crate::simd::vectors;
use crate::testing::domino_game;

/// Each move, and what the network expects it to gain after its own points.
fn glances<S: Simd>(simd: S, network: Network, position: &Position) -> Vec<(Move, i32)> {
    let (lanes, mut plays) = (Lanes::new(position, &[]), Vec::new());
    let mut foresight = Foresight::new(simd, network, position, &lanes);
    foresight.lookahead.grid.list(lanes.hands.mine, 0, &mut plays);
    let glance = |play| {
        let played = foresight.lookahead.grid.move_of(lanes.hands.mine, play);
        (played, foresight.glance(lanes.hands, play) - POINT * play.points())
    };
    plays.into_iter().map(glance).collect()
}

#[test]
fn a_little_training_learns_that_the_last_card_takes_its_best_cell() {
    let weights = training::train(3, &SearchContext::new(Some(2), 0), || ()).unwrap();
    let errors = (0..10).flat_map(|code| {
        let game = *domino_game(code, Side::Right, &[code as usize; 32]).now();
        let values =
            dispatch!(vectors(), simd => glances(simd, Network::new(&weights), game.position()));
        values.into_iter().map(move |(played, value)| {
            let last = *game.after(played).unwrap().position();
            let best = last.moves().map(|reply| last.points(reply)).max().unwrap();
            (value + POINT * best as i32).abs()
        })
    });
    let errors: Vec<i32> = errors.collect();
    let mean = errors.iter().sum::<i32>() / errors.len() as i32;
    assert!(mean < POINT * 2 / 3, "{mean}");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_processor_gives_the_same_values(record in games(0..=33)) {
        let on = |level: Level| dispatch!(level, simd => glances(simd, Network::trained(), record.now().position()));
        prop_assert_eq!(on(vectors()), on(Level::baseline()));
    }
}
