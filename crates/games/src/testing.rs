//! Games and files for tests, in this crate and in those that use it.

use brav_core::play::{DealCode, Record};

use crate::domino::{self, Domino, Side};
use crate::reversi::{self, Reversi, Square};

/// A game in which each choice picks one of the legal moves.
pub fn domino_game(code: u64, first: Side, choices: &[usize]) -> Record<Domino> {
    let setup = domino::Setup { first, ..domino::Setup::from_code(DealCode::from_bits(code)) };
    let mut record = Record::<Domino>::new(setup);
    for choice in choices {
        let moves: Vec<domino::Move> = record.now().position().moves().collect();
        record.play(moves[choice % moves.len()]).unwrap();
    }
    record
}

/// A game in which each choice picks one of the legal moves, with the passes between them.
pub fn reversi_game(choices: impl IntoIterator<Item = usize>) -> Record<Reversi> {
    let mut record = Record::<Reversi>::new(reversi::Setup::new(Reversi::START));
    for choice in choices {
        if record.now().must_pass() {
            record.play(reversi::Move::Pass).unwrap();
        }
        let moves: Vec<Square> = record.now().moves().collect();
        if !moves.is_empty() {
            record.play(reversi::Move::Place(moves[choice % moves.len()])).unwrap();
        }
    }
    record
}

/// A WTHOR file in which each game is between players 1 and 2 at tournament 1, in 2025.
pub fn wthor(games: &[Record<Reversi>]) -> Vec<u8> {
    let mut bytes =
        [&[20, 26, 12, 25][..], &(games.len() as u32).to_le_bytes(), &[0, 0, 233, 7, 8, 0, 0, 0]]
            .concat();
    for (index, game) in games.iter().enumerate() {
        bytes.extend([1, 0, 1, 0, 2, 0, 0, 0]);
        let squares = game.line().iter().filter_map(|played| played.square());
        bytes.extend(squares.map(|square| (10 * square.row() + square.column() + 11) as u8));
        bytes.resize(16 + 68 * (index + 1), 0);
    }
    bytes
}
