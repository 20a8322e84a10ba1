//! The solver at play, with a referee that shows it only the cells that it opens.

use super::{Odds, Seen, Sight, best_guess};
use crate::games::mines::Layout;

/// Whether the solver clears the board from `first`.
pub fn autoplay(layout: &Layout, first: usize) -> bool {
    let (grid, mines) = (layout.grid().clone(), layout.size().mines);
    let mut to_open = grid.cells().len() - mines;
    let mut sight =
        Sight { cells: vec![Seen::Covered; grid.cells().len()], grid, mines: Some(mines) };
    let mut chosen = vec![first];
    while !chosen.is_empty() && !chosen.iter().any(|cell| layout.is_mine(*cell)) {
        to_open -= chosen.len();
        if to_open == 0 {
            return true;
        }
        chosen.iter().for_each(|cell| sight.cells[*cell] = Seen::Number(layout.number(*cell)));
        chosen = next_cells(&mut sight);
    }
    false
}

fn next_cells(sight: &mut Sight) -> Vec<usize> {
    let plain: Vec<usize> =
        sight.simplify().map(|()| sight.all(Seen::Safe).collect()).unwrap_or_default();
    if !plain.is_empty() {
        return plain;
    }
    // A position too hard to count is played by chance.
    let Ok(odds) = Odds::of(sight) else { return sight.all(Seen::Covered).take(1).collect() };
    let safe: Vec<usize> = odds.safe(sight).collect();
    if safe.is_empty() { best_guess(sight, &odds).into_iter().collect() } else { safe }
}
