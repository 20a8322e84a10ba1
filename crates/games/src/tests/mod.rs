use proptest::prelude::*;

mod annotations;
mod brute_force;
mod chances;
mod daily;
mod domino_faults;
mod fair_games;
mod lessons;
mod level_games;
mod luck;
mod outlooks;
mod placement;
mod puzzles;
mod riddles;
mod samples;

use brav_core::play::{DealCode, Start};
use brav_core::words::{Result, msg};
use brav_testing::seeded;

use super::{blocks, domino, mines, snake};

fn given<S: Start>(typed: &str) -> Result<S> {
    S::from_typed_code(typed, |_| Err(msg!("the file is empty")))
}

/// Checks that the start has this code too.
fn with_ending<S: Start>(terms: &str) -> S {
    let code = format!("K7M2-QX9P-{terms}");
    let start: S = given(&code.to_lowercase()).unwrap();
    assert_eq!(start.code(), Some(code));
    start
}

#[test]
fn a_code_carries_the_choices_that_shape_its_deal() {
    for (terms, size, rules) in [
        ("B", [8, 8, 10], mines::Rules::NoGuess),
        ("IC", [16, 16, 40], mines::Rules::Classic),
        ("E", [30, 16, 99], mines::Rules::NoGuess),
        ("20X9X31S", [20, 9, 31], mines::Rules::Standard),
    ] {
        let start: mines::Setup = with_ending(terms);
        let mines::Size { width, height, mines } = start.layout.unwrap().size();
        assert_eq!(([width, height, mines], start.rules), (size, rules));
    }
    for (terms, mode, level, rules) in [
        ("M20", blocks::Mode::Marathon, 20, blocks::Rules::Modern),
        ("SC", blocks::Mode::SPRINT, 1, blocks::Rules::Classic),
        ("U", blocks::Mode::Ultra, 1, blocks::Rules::Modern),
        ("P", blocks::Mode::Practice, 1, blocks::Rules::Modern),
    ] {
        let start: blocks::Setup = with_ending(terms);
        assert_eq!((start.mode, start.level, start.rules), (mode, level, rules));
    }
    for (terms, maze, speed) in [("1S3", "Meadow", 3), ("12S5", "Fortress", 5)] {
        let start: snake::Setup = with_ending(terms);
        assert_eq!((start.maze.name.as_str(), start.speed), (maze, speed));
    }
}

#[test]
fn an_ending_that_is_not_this_games_is_refused() {
    for terms in ["M21", "26S1", "0S1", "1S6", "4X4X1", "9X9X80", "EE", "C", "Ñ"] {
        let code = format!("K7M2-QX9P-{terms}");
        let refusals = [
            given::<domino::Setup>(&code).err(),
            given::<mines::Setup>(&code).err(),
            given::<blocks::Setup>(&code).err(),
            given::<snake::Setup>(&code).err(),
        ];
        assert!(refusals.into_iter().all(|refusal| refusal.unwrap().to_string().contains(terms)));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_written_code_gives_the_same_start(bits: u64, level in 1..=20_u32, side in 5..12_usize) {
        let code = DealCode::from_bits(bits);
        prop_assert_eq!(code.to_string().parse(), Ok(code));
        let start = blocks::Setup { level, ..blocks::Setup::new(blocks::Rules::Modern, blocks::Mode::Marathon, code.into()) };
        prop_assert_eq!(given(&start.code().unwrap()), Ok(start));
        let size = mines::Size::new(side, 17 - side, side).unwrap();
        let start = mines::Setup::undealt(size, mines::Rules::Standard).dealt_by(code.into()).unwrap();
        prop_assert_eq!(given(&start.code().unwrap()), Ok(start));
    }

    #[test]
    fn a_written_deal_of_dominoes_reads_back(bits: u64) {
        let deal = domino::Deal::from_code(DealCode::from_bits(bits));
        prop_assert_eq!(deal.to_string().parse(), Ok(deal));
    }
}
