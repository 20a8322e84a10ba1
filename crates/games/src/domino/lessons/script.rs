//! Reads the scenes, cells and moves that lessons write out.

use brav_core::play::{DealCode, Record};
use brav_core::words::items;

use crate::domino::{Cell, Domino, Move, Setup, Side};

/// The deal of `code` after `played`, begun by the side that leaves the learner to move.
pub fn scene(code: &str, played: &str) -> Record<Domino> {
    let code: DealCode = code.parse().expect("a lesson's deal is a code");
    let first = Side::BOTH[items(played).count() % 2];
    let mut record = Record::new(Setup { first, ..Setup::from_code(code) });
    record.play_written(played).expect("a lesson's scene is legal");
    record
}

pub fn cells(written: &str) -> Vec<usize> {
    let cell = |item: &str| item.parse::<Cell>().expect("a lesson marks cells of the table");
    items(written).map(|item| cell(item).index()).collect()
}

pub fn moves(written: &str) -> Vec<Move> {
    items(written).map(|item| item.parse().expect("a lesson's answers are moves")).collect()
}
