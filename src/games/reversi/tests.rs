use proptest::prelude::*;

use super::*;
use crate::games::domino::tests::seeded;
use crate::play::{DealCode, Game, Record};

/// A game in which each choice picks one of the legal moves, with the passes between them.
pub fn game(choices: impl IntoIterator<Item = usize>) -> Record<Reversi> {
    let mut record = Record::<Reversi>::new(Setup::new(Reversi::START));
    for choice in choices {
        if record.now().must_pass() {
            record.play(Move::Pass).unwrap();
        }
        let moves: Vec<Square> = record.now().moves().collect();
        if !moves.is_empty() {
            record.play(Move::Place(moves[choice % moves.len()])).unwrap();
        }
    }
    record
}

pub fn games(moves: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Record<Reversi>> {
    prop::collection::vec(0..999_usize, moves).prop_map(game)
}

/// Walks square by square, which shares nothing with the bit sets.
fn flips_by_walking(game: &Reversi, square: Square) -> u64 {
    let mut flips = 0;
    for (right, down) in (0..9).map(|n| (n % 3 - 1, n / 3 - 1)).filter(|way| *way != (0, 0)) {
        let (column, row) = (square.index() % 8, square.index() / 8);
        let at = |n: isize| {
            Square::at(column.checked_add_signed(n * right)?, row.checked_add_signed(n * down)?)
        };
        let run: Vec<Square> = (1..)
            .map_while(at)
            .take_while(|next| game.get(*next) == Some(game.turn().other()))
            .collect();
        if at(run.len() as isize + 1).is_some_and(|end| game.get(end) == Some(game.turn())) {
            flips |= run.iter().map(|square| square.bit()).sum::<u64>();
        }
    }
    if game.get(square).is_some() { 0 } else { flips }
}

#[test]
fn the_lines_of_play_number_as_published() {
    let counts: Vec<u64> = (1..=9).map(|depth| engine::perft(&Reversi::START, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

#[test]
fn a_code_keeps_its_opening() {
    let opening = Setup::from_code("K7M2-QX9P".parse::<DealCode>().unwrap()).position;
    assert_eq!(
        opening.to_string(),
        "------------------OOO-----OOXX----OOO--------------------------- X"
    );
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let good = Reversi::START.to_string();
    assert_eq!(
        good.replace('X', "*").replace('-', ".").replace(' ', "").parse(),
        Ok(Reversi::START)
    );
    for (bad, cause) in [
        (good.replacen('-', "", 1), "a position has 64 squares, and this has 63"),
        (good.replacen('-', "0", 1), "a1 is “0”"),
        (good.replace(" X", ""), "a position ends with who moves"),
    ] {
        let refusal = bad.parse::<Reversi>().unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn moves_and_flips_agree_with_walking_the_board(record in games(60..=60)) {
        for game in record.states() {
            for square in Squares::ALL {
                let flips = flips_by_walking(&game, square);
                prop_assert_eq!((game.flips(square).0, game.moves().has(square)), (flips, flips != 0));
            }
            prop_assert_eq!(game.to_string().parse(), Ok(game.as_start()));
        }
        prop_assert!(record.now().is_over());
    }

    #[test]
    fn a_stable_disc_is_never_turned(record in games(60..=60)) {
        for (index, game) in record.states().enumerate() {
            let stable = fearless_simd::dispatch!(crate::games::simd::vectors(), simd => game.board.stable_others(simd));
            let owner = game.turn().other();
            prop_assert_eq!(stable & board::CORNERS, game.discs(owner).0 & board::CORNERS);
            prop_assert!(record.states().skip(index).all(|later| later.discs(owner).0 & stable == stable));
        }
    }
}
