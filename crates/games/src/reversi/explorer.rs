//! Finds the games of a database that reach a position, in any symmetry and by any order of moves.

use std::cmp::Reverse;

use brav_core::play::{Database, Exploration, Record};
use fearless_simd::{Simd, dispatch};

use super::board::Board;
use super::{Move, Reversi, Side, Symmetry};
use crate::simd::vectors;

pub fn explore(database: &Database<Reversi>, position: &Reversi) -> Exploration<Move> {
    let images: Vec<(Symmetry, Board)> =
        Symmetry::all().map(|symmetry| (symmetry, symmetry.board(position.board))).collect();
    let own_symmetries: Vec<Symmetry> = (images.iter())
        .filter_map(|(symmetry, image)| (*image == position.board).then_some(*symmetry))
        .collect();
    let (level, mut found) = (vectors(), Exploration::default());
    for (index, game) in database.games.iter().enumerate() {
        let Some((symmetry, plies)) =
            dispatch!(level, simd => place_in(simd, &game.record, &images, position.turn()))
        else {
            continue;
        };
        found.games.push(index);
        let result = game.result();
        match game.record.line().get(plies) {
            Some(Move::Place(square)) => {
                let square = symmetry.original(*square);
                // In a symmetrical position, moves that mirror each other are counted as one.
                let twin = (own_symmetries.iter())
                    .map(|mirror| Move::Place(mirror.original(square)))
                    .find(|twin| found.continuations.iter().any(|known| known.played == *twin));
                found.count(twin.unwrap_or(Move::Place(square)), result)
            }
            Some(Move::Pass) => found.count(Move::Pass, result),
            None => {}
        }
    }
    found.continuations.sort_by_key(|continuation| Reverse(continuation.games));
    found
}

/// The symmetry under which a game reaches the position, and after how many plies.
#[inline(always)]
fn place_in<S: Simd>(
    simd: S,
    record: &Record<Reversi>,
    images: &[(Symmetry, Board)],
    turn: Side,
) -> Option<(Symmetry, usize)> {
    let start = record.start().position;
    // Which squares are filled follows from the moves alone, and rules out most games at little cost.
    let (mut empty, mut plies, empties) = (start.board.empty(), 0, images[0].1.empties());
    let is_turn = |plies: usize| plies.is_multiple_of(2) == (start.turn() == turn);
    while empty.count_ones() > empties || !is_turn(plies) {
        empty &= !record.line().get(plies)?.square().map_or(0, |square| square.bit());
        plies += 1;
    }
    images.iter().find(|(_, image)| image.empty() == empty)?;
    let mut board = start.board;
    for played in &record.line()[..plies] {
        board = match played {
            Move::Place(square) => board.after(simd, *square),
            Move::Pass => board.passed(),
        };
    }
    images.iter().find(|(_, image)| *image == board).map(|(symmetry, _)| (*symmetry, plies))
}
