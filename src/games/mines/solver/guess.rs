//! Choosing a cell when none is certainly safe.

use super::{Odds, Seen, Sight, endgame};
use crate::play::SearchContext;

/// Cells at least this share as safe as the safest are looked into, up to a number of them.
const NEAR_ENOUGH: f64 = 0.88;
const CANDIDATES: usize = 24;
/// How many to try of the cells that touch no number, which are all equally safe.
const INLAND_CANDIDATES: usize = 8;
/// What the chance of uncovering a safe cell adds to the chance of surviving two moves.
const PROGRESS: f64 = 0.05;

/// `None` if every covered cell is a mine.
pub fn best_guess(sight: &Sight, odds: &Odds, context: &SearchContext) -> Option<usize> {
    let mut sight = sight.clone();
    for cell in sight.grid.cells().filter(|cell| odds.of_mine[*cell] == 1.0) {
        sight.cells[cell] = Seen::Mine;
    }
    sight.simplify().ok()?;
    coin_toss(&sight)
        .or_else(|| endgame::best(&sight, odds))
        .or_else(|| look_ahead(&sight, odds, context))
}

/// One of two cells that hold a mine between them, and that no other cell could tell apart.
/// The toss is due sooner or later, and its number may spare another guess.
fn coin_toss(sight: &Sight) -> Option<usize> {
    let tells = |cell: usize, twin: usize| {
        sight.grid.around(cell).any(|other| {
            other != twin
                && sight.cells[other] != Seen::Mine
                && !sight.grid.around(twin).any(|shared| shared == other)
        })
    };
    sight.clues().iter().find_map(|clue| match clue.covered[..] {
        [a, b] if !tells(a, b) && !tells(b, a) => Some(a),
        _ => None,
    })
}

fn candidates(sight: &Sight, odds: &Odds) -> Vec<usize> {
    let is_inland = |cell: &usize| {
        !sight.grid.around(*cell).any(|other| matches!(sight.cells[other], Seen::Number(_)))
    };
    let (mut inland, mut cells): (Vec<usize>, Vec<usize>) =
        sight.all(Seen::Covered).partition(is_inland);
    // A number tells most where few of its neighbours are unknown.
    inland.sort_by_cached_key(|cell| sight.around(*cell, Seen::Covered).filter(is_inland).count());
    cells.extend(inland.into_iter().take(INLAND_CANDIDATES));
    cells.sort_by(|a, b| odds.of_mine[*a].total_cmp(&odds.of_mine[*b]));
    cells
}

fn look_ahead(sight: &Sight, odds: &Odds, context: &SearchContext) -> Option<usize> {
    let (cells, safety) = (candidates(sight, odds), |cell: usize| 1.0 - odds.of_mine[cell]);
    let (mut best, mut safest_telling) = ((*cells.first()?, 0.0), 0.0);
    for cell in cells.into_iter().take(CANDIDATES) {
        if safety(cell) < NEAR_ENOUGH * safest_telling || safety(cell) * (1.0 + PROGRESS) <= best.1
        {
            break;
        }
        if let Some(score) = score(sight, odds, cell, context) {
            safest_telling = safety(cell).max(safest_telling);
            best = if score > best.1 { (cell, score) } else { best };
        }
    }
    Some(best.0)
}

/// About the chance of surviving this guess and the next. `None` if the cell can show only one
/// number, and so tells nothing.
fn score(sight: &Sight, odds: &Odds, cell: usize, context: &SearchContext) -> Option<f64> {
    let fewest = sight.around(cell, Seen::Mine).count();
    let (mut numbers, mut survival, mut progress) = (0, 0.0, 0.0);
    for number in fewest..=fewest + sight.around(cell, Seen::Covered).count() {
        let next = sight.with(cell, Seen::Number(number as u8));
        let Ok(then) = Odds::of(&next, context) else { continue };
        let (mut lowest, mut second) = (1.0_f64, 1.0_f64);
        for risk in next.all(Seen::Covered).map(|other| then.of_mine[other]) {
            (lowest, second) = (lowest.min(risk), second.min(lowest.max(risk)));
        }
        // A second good guess counts a little, since the best may turn out to tell nothing.
        let risk = if lowest == 0.0 { 0.0 } else { 0.8 * lowest + 0.2 * second };
        let chance = then.layouts.over(odds.layouts);
        numbers += 1;
        survival += chance * (1.0 - risk);
        progress += if lowest == 0.0 { chance } else { 0.0 };
    }
    (numbers > 1).then_some(survival * (1.0 + PROGRESS * progress))
}
