//! The computer player. `docs/engines/reversi.md` explains how it works.

mod cache;
mod last;
mod learner;
mod levels;
mod network;
mod order;
mod patterns;
mod probcut;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;
pub mod training;

use std::cmp::Ordering;

use brav_core::play::{
    Allowance, BySeat, Conditions, Dealt, Duel, Effort, Fault, Game, Judgement, Player, Rated,
    Scale, SearchContext, SearchResult, Seat, Solvable,
};
use brav_core::words::msg;
use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;
use network::{DISC, Network};
use search::{Search, Shared, UNBEATABLE, WIDEST};

use super::board::Board;
use super::{Move, Reversi, Setup, Side, Square, Squares};
use crate::simd::vectors;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub best: Move,
    /// The mover's final margin, with empty squares going to the winner.
    pub value: i32,
    pub nodes: u64,
}

/// Finds perfect play. In a finished game the best move is a pass.
pub fn solve(game: &Reversi, context: &SearchContext) -> SearchResult<Solution> {
    let board = game.board;
    if game.moves().0 == 0 {
        let Ok(next) = game.after(Move::Pass) else {
            return Ok(Solution { best: Move::Pass, value: board.margin(), nodes: 0 });
        };
        return solve(&next, context).map(|theirs| Solution {
            best: Move::Pass,
            value: -theirs.value,
            ..theirs
        });
    }
    let shared = Shared::new(board.empties().saturating_sub(2), Network::trained());
    let (best, value) =
        dispatch!(vectors(), simd => Search::new(simd, &shared, context.clone()).solve(board))?;
    Ok(Solution { best: Move::Place(best), value, nodes: shared.nodes.into_inner() })
}

/// How far to search each move.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    depth: u32,
    /// With no more empty squares than this, the search goes to the end of the game.
    solves: u32,
}

impl SearchLimits {
    /// The limits for hints and the review, which take a few tenths of a second.
    pub const COACH: Self = Self { depth: 10, solves: 18 };

    pub fn is_exact(self, game: &Reversi) -> bool {
        game.board.empties() <= self.solves
    }

    /// The tables for one search. They are small, since an analysis makes many on threads that keep
    /// the memory.
    fn shared(self) -> Shared<'static> {
        Shared::new((self.depth + 6).min(16), Network::trained())
    }

    fn best(self, game: &Reversi, context: &SearchContext) -> SearchResult<Move> {
        if game.must_pass() {
            return Ok(Move::Pass);
        } else if self.is_exact(game) {
            return Ok(solve(game, context)?.best);
        }
        let (shared, mut best) = (self.shared(), None);
        for depth in (2 - self.depth % 2..=self.depth).step_by(2) {
            // Search on one thread, so that the answer is always the same.
            let (square, _) = dispatch!(vectors(), simd => {
                Search::new(simd, &shared, context.single_threaded()).best(simd, game.board, depth, WIDEST, best)
            })?;
            best = Some(square);
        }
        Ok(best.map_or(Move::Pass, Move::Place))
    }

    /// The margin that the mover can expect after `played`, in discs.
    fn value(self, game: &Reversi, played: Move, context: &SearchContext) -> SearchResult<f32> {
        let next = game.after(played).expect("only legal moves are judged");
        if self.is_exact(game) {
            return Ok(-solve(&next, context)?.value as f32);
        }
        let shared = self.shared();
        let mut value = 0;
        for depth in ((self.depth - 1) % 2..self.depth).step_by(2) {
            value = dispatch!(vectors(), simd => {
                Search::new(simd, &shared, context.clone()).value(simd, next.board, depth, -UNBEATABLE, UNBEATABLE)
            })?;
        }
        Ok(-value as f32 / DISC as f32)
    }
}

/// Each legal move, with the margin that the mover can expect from it.
pub fn rate_moves(
    game: &Reversi,
    limits: SearchLimits,
    context: &SearchContext,
) -> SearchResult<Vec<(Square, f32)>> {
    let squares: Vec<Square> = game.moves().collect();
    context.map(squares.len(), |index| {
        Ok((
            squares[index],
            limits.value(game, Move::Place(squares[index]), &context.single_threaded())?,
        ))
    })
}

/// The first of these deals whose opening the engine finds even, or else the last.
pub fn balanced(deals: impl Iterator<Item = Dealt>) -> Option<Setup> {
    const EVEN: f32 = 2.0;
    let (limits, context) = (SearchLimits { depth: 5, solves: 0 }, SearchContext::new(Some(1), 0));
    let mut latest = None;
    for setup in deals.map(Setup::from_code) {
        let values = rate_moves(&setup.position, limits, &context).ok()?;
        latest = Some(setup);
        if values.into_iter().map(|(_, value)| value).fold(f32::MIN, f32::max).abs() <= EVEN {
            break;
        }
    }
    latest
}

/// The number of lines of `depth` plies. A pass is a ply, and a finished game is one line.
pub fn perft(game: &Reversi, depth: u32) -> u64 {
    dispatch!(vectors(), simd => count_lines(simd, game.board, depth))
}

#[simd]
fn count_lines<S: Simd>(simd: S, board: Board, depth: u32) -> u64 {
    let moves = board.moves(simd);
    match (depth, moves) {
        (0, _) => 1,
        (1, _) => moves.count_ones().max(1).into(),
        (_, 0) if board.passed().moves(simd) == 0 => 1,
        (_, 0) => count_lines(simd, board.passed(), depth - 1),
        _ => {
            let mut lines = 0;
            for square in Squares(moves) {
                lines += count_lines(simd, board.after(simd, square), depth - 1);
            }
            lines
        }
    }
}

/// With no more empty squares than this, solving takes seconds.
pub(super) const SLOWLY_SOLVED: u32 = 24;

impl Duel for Reversi {
    type Observation = Self;
    const SCALES: &[Scale] = &[
        Scale {
            ratings: [500, 900, 1450, 2000, 2550, 3100],
            accuracies: [69.0, 77.0, 85.0, 91.0, 97.0, 99.0],
            rating_a_point: 20.0,
        },
        Scale {
            ratings: [500, 900, 1450, 2000, 2550, 3100],
            accuracies: [66.0, 75.0, 84.0, 89.0, 96.0, 98.0],
            rating_a_point: 18.0,
        },
    ];
    const ALLOWANCE: Allowance = Setup::ALLOWANCE;

    fn observation(&self) -> Self {
        *self
    }

    fn mover(&self) -> Seat {
        self.turn().seat()
    }

    fn scores(&self) -> BySeat<u32> {
        BySeat(Side::BOTH.map(|side| self.count(side)))
    }

    /// Empty squares go to the winner, and are shared in a draw.
    fn result(BySeat([black, white]): BySeat<u32>) -> BySeat<u32> {
        BySeat(match black.cmp(&white) {
            Ordering::Greater => [64 - white, white],
            Ordering::Equal => [32, 32],
            Ordering::Less => [black, 64 - black],
        })
    }

    fn forced(&self) -> Option<Move> {
        self.must_pass().then_some(Move::Pass)
    }

    fn dealt_start(dealt: Dealt) -> Setup {
        Setup::from_code(dealt)
    }

    fn players(setup: &Setup) -> &BySeat<Player> {
        &setup.players
    }

    fn with_players(setup: Setup, players: BySeat<Player>) -> Setup {
        Setup { players, ..setup }
    }

    fn conditions(setup: &Setup) -> Conditions {
        setup.conditions
    }

    fn with_conditions(setup: Setup, conditions: Conditions) -> Setup {
        setup.on(conditions)
    }

    fn drawn_start(_: &[usize]) -> Setup {
        Setup::new(Self::START)
    }

    fn choose(game: &Self, effort: Effort, context: &SearchContext) -> SearchResult<Move> {
        levels::choose(game, effort, context)
    }
}

/// The player may ask the analysis board to look this far ahead.
const FURTHEST_HORIZON: u32 = 24;

/// How far ahead an estimate of this depth looks.
fn plies(depth: u32) -> u32 {
    8 + 2 * depth
}

impl Solvable for Reversi {
    const COSTLY: f32 = 4.0;
    const DEEPEST: u32 = 3;

    fn horizon(depth: u32) -> Option<u32> {
        Some(plies(depth)).filter(|plies| *plies <= FURTHEST_HORIZON)
    }

    fn judge(game: &Self, played: Move, context: &SearchContext) -> SearchResult<Judgement<Move>> {
        let margin = SearchLimits::COACH.value(game, played, context)?;
        let best = SearchLimits::COACH.best(game, context)?;
        let value =
            if best == played { margin } else { SearchLimits::COACH.value(game, best, context)? };
        let (best, loss) = if value > margin { (best, value - margin) } else { (played, 0.0) };
        Ok(Judgement { best, margin, loss, is_exact: SearchLimits::COACH.is_exact(game) })
    }

    fn is_quickly_solved(&self) -> bool {
        self.moves_left() <= SearchLimits::COACH.solves
    }

    fn is_slowly_solved(&self) -> bool {
        self.moves_left() <= SLOWLY_SOLVED
    }

    fn moves_left(&self) -> u32 {
        self.board.empties()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.moves().map(Move::Place).chain(self.forced()).collect()
    }

    fn gain(&self, played: Move) -> u32 {
        played.square().map_or(0, |square| self.flips(square).count() as u32)
    }

    fn final_margin(&self) -> i32 {
        self.board.margin()
    }

    fn place(played: Move) -> String {
        played.to_string()
    }

    fn fault(&self, played: &[Move], better: &[Move]) -> Option<Fault<Self>> {
        const CORNERS: Squares = Squares(0x8100_0000_0000_0081);
        let corner = |line: &[Move], ply: usize| {
            line.get(ply)?.square().filter(|square| CORNERS.has(*square))
        };
        let answers = |line: &[Move]| Some(self.after(line[0]).ok()?.moves());
        let (left, could_leave) = (answers(played)?.count(), answers(better)?.count());
        match corner(played, 1) {
            Some(lost) if !answers(better)?.has(lost) => Some(Fault::shown_by(
                msg!("It gives away the corner {}.", lost),
                self.after(played[0]).ok()?,
                played[1],
            )),
            _ if corner(better, 0).is_some() && corner(played, 0).is_none() => {
                Some(msg!("It passes up a corner.").into())
            }
            _ if left >= could_leave + 2 => {
                Some(msg!("It leaves {} moves in answer, against {}.", left, could_leave).into())
            }
            _ => None,
        }
    }

    fn solve(&self, context: &SearchContext) -> SearchResult<Rated<Move>> {
        let solution = solve(self, context)?;
        Ok(Rated { played: solution.best, margin: solution.value as f32 })
    }

    fn estimate(&self, depth: u32, context: &SearchContext) -> SearchResult<Vec<Rated<Move>>> {
        let (limits, moves) = (SearchLimits { depth: plies(depth), solves: 0 }, self.legal_moves());
        let mut rated = context.map(moves.len(), |index| {
            let margin = limits.value(self, moves[index], &context.single_threaded())?;
            Ok(Rated { played: moves[index], margin })
        })?;
        rated.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        Ok(rated)
    }
}
