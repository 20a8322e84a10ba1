//! How far a deep search is likely to differ from a shallow one, which is what ProbCut goes by.

use super::network::DISC;

/// These three are fitted to measured differences; see `docs/engines/reversi.md`.
const SCALE: f32 = 5.7 * DISC as f32;
const PLIES_KNOWN: u32 = 5;
const UNREST: f32 = 30.0;
/// Nothing was measured with fewer empty squares.
const FEWEST_EMPTIES: u32 = 14;

/// The depth of the search that stands in for one of `depth`. Both end on the same player's move.
#[inline(always)]
pub fn shallow_depth(depth: u32) -> u32 {
    2 * (depth / 4) + depth % 2
}

/// The standard deviation of the difference between the values at two depths. Each further ply
/// adds less to it than the last, and it grows as the board fills.
#[inline(always)]
pub fn deviation(empties: u32, shallow: u32, deep: u32) -> f32 {
    let unseen = (deep - shallow) as f32 / ((shallow + PLIES_KNOWN) * (deep + PLIES_KNOWN)) as f32;
    SCALE * (1.0 + UNREST / empties.max(FEWEST_EMPTIES) as f32) * unseen.sqrt()
}
