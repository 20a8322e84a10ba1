//! Reads the scenes, squares and moves that lessons write out.

use brav_core::play::Record;
use brav_core::words::items;

use crate::reversi::{Move, Reversi, Setup, Square};

/// The game from the usual four discs.
pub fn scene(played: &str) -> Record<Reversi> {
    let mut record = Record::new(Setup::new(Reversi::START));
    record.play_written(played).expect("a lesson's scene is legal");
    record
}

pub fn squares(written: &str) -> Vec<usize> {
    read(written).map(Square::index).collect()
}

pub fn moves(written: &str) -> Vec<Move> {
    read(written).map(Move::Place).collect()
}

fn read(written: &str) -> impl Iterator<Item = Square> {
    items(written).map(|item| item.parse().expect("a lesson names squares of the board"))
}
