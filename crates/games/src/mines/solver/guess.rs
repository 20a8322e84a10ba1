//! Choosing a cell when none is certainly safe.

use brav_core::play::SearchContext;

use super::count::Count;
use super::layouts::Layouts;
use super::look_ahead::look_ahead;
use super::sight::Clue;
use super::tosses::{Toss, tosses};
use super::{Odds, Seen, Sight, endgame};

/// With no more layouts than this, every way to play is searched.
const FEW_LAYOUTS: f64 = 8000.0;

/// The best cell to guess, or `None` if every covered cell is a mine.
pub fn best_guess(sight: &Sight, odds: &Odds, context: &SearchContext) -> Option<usize> {
    let mut sight = sight.clone();
    for cell in sight.grid.cells().filter(|cell| odds.of_mine[*cell] == 1.0) {
        sight.cells[cell] = Seen::Mine;
    }
    sight.simplify().ok()?;
    if let Some(pocket) = sealed_pocket(&sight) {
        let safest =
            pocket.cells.iter().min_by(|a, b| odds.of_mine[**a].total_cmp(&odds.of_mine[**b]))?;
        return Some(endgame::best(&sight.grid, &pocket, *safest));
    }
    let tosses = tosses(&sight, odds, context);
    let favourite =
        due_toss(&tosses, odds).or_else(|| look_ahead(&sight, odds, &tosses, context))?;
    let is_ending = odds.layouts.over(Count::ONE) <= FEW_LAYOUTS;
    Some(match is_ending.then(|| Layouts::of_board(&sight)).flatten() {
        Some(layouts) => endgame::best(&sight.grid, &layouts, favourite),
        None => favourite,
    })
}

/// A cell that is either safe or part of a toss. The toss is due sooner or later, and its number
/// may spare another guess. That is nearly always best, but a full search may find better.
fn due_toss(tosses: &[Toss], odds: &Odds) -> Option<usize> {
    tosses.iter().find_map(|toss| {
        toss.cells.iter().copied().find(|cell| toss.loss > odds.of_mine[*cell] - 1e-9)
    })
}

/// Covered cells that are walled in, and hold a known number of mines. Nothing elsewhere bears on
/// them, so they are a small game of their own.
fn sealed_pocket(sight: &Sight) -> Option<Layouts> {
    const MOST_CELLS: usize = 24;
    let (clues, mut is_reached) = (sight.clues(), vec![false; sight.cells.len()]);
    sight.all(Seen::Covered).find_map(|start| {
        let cells = region(start, sight, &mut is_reached);
        if cells.is_empty() || cells.len() > MOST_CELLS {
            return None;
        }
        let own: Vec<Clue> =
            clues.iter().filter(|clue| cells.contains(&clue.covered[0])).cloned().collect();
        let is_numbered = |cell: &usize| own.iter().any(|clue| clue.covered.contains(cell));
        let layouts =
            cells.iter().all(is_numbered).then(|| Layouts::of(cells.clone(), &own, None))??;
        let is_even =
            layouts.all.iter().all(|layout| layout.count_ones() == layouts.all[0].count_ones());
        is_even.then_some(layouts)
    })
}

/// The covered cells that `start` is joined to by touching or through numbers, except those reached
/// before.
fn region(start: usize, sight: &Sight, is_reached: &mut [bool]) -> Vec<usize> {
    let (mut cells, mut waiting) = (Vec::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        if std::mem::replace(&mut is_reached[cell], true) {
            continue;
        }
        waiting.extend(sight.around(cell, Seen::Covered));
        if sight.cells[cell] == Seen::Covered {
            cells.push(cell);
            waiting.extend(sight.numbers_around(cell));
        }
    }
    cells
}
