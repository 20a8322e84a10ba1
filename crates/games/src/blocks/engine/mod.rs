//! The player for versus, which `docs/engines/blocks.md` explains, and the solver of problems.

mod evaluation;
mod moves;
mod search;
mod stack;

use brav_core::play::{Level, seeded_rng};
use evaluation::{ATTACKING, TIDY};
use fearless_simd::dispatch;
use rand::RngExt;
use search::Beam;
pub use search::Observation;
use stack::Stack;

use super::problems::Goal;
use super::{Kind, Placement, Playfield, WIDTH};
use crate::simd::vectors;

/// How each level searches, and by how much it may misjudge a move. Matches between the levels set these values.
const LEVELS: [(Beam, i32); 6] = [
    (Beam { weights: &TIDY, width: 1, depth: 1 }, 2000),
    (Beam { weights: &TIDY, width: 1, depth: 1 }, 1000),
    (Beam { weights: &TIDY, width: 4, depth: 2 }, 100),
    (Beam { weights: &ATTACKING, width: 4, depth: 2 }, 100),
    (Beam { weights: &ATTACKING, width: 20, depth: 4 }, 30),
    (Beam { weights: &ATTACKING, width: 400, depth: 6 }, 4),
];
/// Moves in an empty well are misjudged by this much, or two equal players would mirror each other.
const OPENING_BLUR: i32 = 60;

pub fn choose(seen: &Observation, level: Level, seed: u64) -> Option<Placement> {
    let ((beam, blur), mut rng) = (&LEVELS[level.index()], seeded_rng(seed));
    let blur = if seen.stack.is_empty() { OPENING_BLUR.max(*blur) } else { *blur };
    dispatch!(vectors(), simd => beam.search(simd, seen, &mut || rng.random_range(0..blur)))
}

/// Every place where a piece of this kind can come to rest.
pub fn placements(field: &Playfield, kind: Kind) -> Vec<Placement> {
    let mut found = Vec::new();
    moves::placements(&Stack::of(&field.well), kind, &mut found);
    found
}

/// The places, in order, by which a problem can still be solved.
pub fn solve(field: &Playfield, goal: Goal) -> Option<Vec<Placement>> {
    // No piece of a perfect clear rises above the rows that the pieces can fill, and none of a spin rises far.
    let pieces = || 1 + field.held.iter().count() + field.coming().count();
    let ceiling = match goal {
        Goal::PerfectClear => (field.well.cells() + 4 * pieces()) / WIDTH,
        Goal::Spin(_) => field.well.height() + 2,
    } as i8;
    if goal == Goal::PerfectClear && !field.well.could_be_filled_to(ceiling as usize) {
        return None;
    }
    let in_play = field.piece()?.kind;
    let kinds = [in_play].into_iter().chain(field.other_piece().filter(|other| *other != in_play));
    let places = kinds.flat_map(|kind| placements(field, kind));
    places.filter(|place| place.piece.cells().iter().all(|(_, y)| *y < ceiling)).find_map(|place| {
        let mut next = field.clone();
        next.place(place);
        let has_t = || {
            next.piece()
                .map(|piece| piece.kind)
                .into_iter()
                .chain(next.held)
                .chain(next.coming())
                .any(|kind| kind == Kind::T)
        };
        let rest = match goal {
            _ if goal.is_met_by(next.last) => Vec::new(),
            Goal::Spin(_) if !has_t() => return None,
            _ => solve(&next, goal)?,
        };
        Some([vec![place], rest].concat())
    })
}
