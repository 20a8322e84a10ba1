//! The solver at play, with a referee that shows it only the cells that it opens.

use brav_core::play::SearchContext;

use super::{Odds, OddsError, Seen, Sight, best_guess};
use crate::mines::Layout;

/// Whether the solver clears the board from `first`.
pub fn autoplay(layout: &Layout, first: usize, context: &SearchContext) -> bool {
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
        chosen = next_cells(&mut sight, context);
    }
    false
}

/// The odds once every cell that logic can reach is open. A mine that is still uncertain then
/// could not have been avoided without a guess.
pub fn odds_when_stuck(
    sight: &Sight,
    layout: &Layout,
    context: &SearchContext,
) -> Result<Odds, OddsError> {
    let mut sight = sight.clone();
    loop {
        sight.simplify()?;
        let mut safe: Vec<usize> = sight.all(Seen::Safe).collect();
        if safe.is_empty() {
            let odds = Odds::of(&sight, context)?;
            safe = odds.safe(&sight).collect();
            if safe.is_empty() {
                return Ok(odds);
            }
        }
        safe.into_iter().for_each(|cell| sight.cells[cell] = Seen::Number(layout.number(cell)));
    }
}

fn next_cells(sight: &mut Sight, context: &SearchContext) -> Vec<usize> {
    let plain: Vec<usize> =
        sight.simplify().map(|()| sight.all(Seen::Safe).collect()).unwrap_or_default();
    if !plain.is_empty() {
        return plain;
    }
    // A position too hard to count is played by chance.
    let Ok(odds) = Odds::of(sight, context) else {
        return sight.all(Seen::Covered).take(1).collect();
    };
    let safe: Vec<usize> = odds.safe(sight).collect();
    if safe.is_empty() { best_guess(sight, &odds, context).into_iter().collect() } else { safe }
}
