//! The moves of a node, the likeliest first.

use brav_core::play::SearchResult;
use fearless_simd::Simd;

use super::network::DISC;
use crate::reversi::board::{Board, CORNERS, beside, odd_quarters};
use crate::reversi::{Square, Squares};

/// A game never offers more than 33 moves, and no written position more than this.
const MOST_MOVES: usize = 48;

/// What ordering needs of the search that it serves.
pub trait Evaluator<S: Simd> {
    fn simd(&self) -> S;
    fn static_value(&mut self, board: Board) -> i32;
    /// The value at this depth, which need only be exact below `beta`.
    fn value_below(&mut self, board: Board, depth: u32, beta: i32) -> SearchResult<i32>;
}

/// The moves of a node in order. The hinted move often settles the node, so the others are not
/// ranked until it has been tried.
#[derive(Clone)]
pub struct Children {
    hint: Option<Square>,
    unranked: u64,
    /// How much a move is marked down for each answer that it leaves.
    answer_cost: i32,
    /// Each move's cost, packed above its square's number, so that the lowest entry is the next
    /// move.
    ranked: [i32; MOST_MOVES],
    count: usize,
}

impl Children {
    #[inline(always)]
    pub fn new(moves: u64, hint: Option<Square>, answer_cost: i32) -> Self {
        let only = Squares(moves).next().filter(|_| moves.is_power_of_two());
        let hint = hint.filter(|hint| Squares(moves).has(*hint)).or(only);
        Self {
            hint,
            unranked: moves & !hint.map_or(0, Square::bit),
            answer_cost,
            ranked: [0; MOST_MOVES],
            count: 0,
        }
    }

    /// Moves are ranked by how few answers they leave and, if `look` is given, by a search of that
    /// depth, which need only tell apart values near the opponent's `target`.
    #[inline(always)]
    pub fn next<S: Simd>(
        &mut self,
        search: &mut impl Evaluator<S>,
        board: Board,
        look: Option<u32>,
        target: i32,
    ) -> SearchResult<Option<(Square, Board)>> {
        let simd = search.simd();
        if let Some(hint) = self.hint.take() {
            return Ok(Some((hint, board.after(simd, hint))));
        }
        for square in Squares(std::mem::take(&mut self.unranked)) {
            let next = board.after(simd, square);
            let answers = next.moves(simd);
            let weight = count(answers) + count(answers & CORNERS);
            let cost = match look {
                None => rough_cost(board, square, next, answers),
                Some(0) => self.answer_cost * weight + search.static_value(next),
                Some(depth) => {
                    self.answer_cost * weight
                        + search.value_below(next, depth, target + 8 * DISC)?
                }
            };
            self.ranked[self.count] = 64 * cost + square.index() as i32;
            self.count += 1;
        }
        let Some(last) = self.count.checked_sub(1) else { return Ok(None) };
        let mut lowest = self.ranked[last];
        for other in &mut self.ranked[..last] {
            (lowest, *other) = (lowest.min(*other), lowest.max(*other));
        }
        self.count = last;
        let square = Square::from_index(lowest as usize % 64).unwrap_or_default();
        Ok(Some((square, board.after(simd, square))))
    }

    /// The boards after all the moves not yet given.
    pub fn rest<S: Simd>(
        mut self,
        search: &mut impl Evaluator<S>,
        board: Board,
        look: Option<u32>,
        target: i32,
    ) -> SearchResult<Vec<Board>> {
        let mut rest = Vec::new();
        while let Some((_, next)) = self.next(search, board, look, target)? {
            rest.push(next);
        }
        Ok(rest)
    }
}

#[inline(always)]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

/// A tiny evaluation of the move on `square`, for where the network would cost more than it saves.
/// Its weights are those that left the solver the fewest nodes, in endings from self-play.
#[inline(always)]
fn rough_cost(board: Board, square: Square, next: Board, answers: u64) -> i32 {
    // The empty squares beside the mover's discs are where the opponent may soon have moves.
    let frontier = beside(next.other) & next.empty();
    6 * count(answers)
        + 5 * count(answers & CORNERS)
        + count(answers & beside(square.bit()))
        + count(frontier)
        - 4 * count(square.bit() & CORNERS)
        - 4 * count(square.bit() & odd_quarters(board.empty()))
}
