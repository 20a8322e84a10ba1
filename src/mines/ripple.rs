//! What the last move changed, so that it can be shown spreading from its cell.

use brav_games::mines::{Cover, Mines};

#[derive(Default)]
pub struct Ripple {
    pub origin: usize,
    /// The cells that were opened or marked.
    pub cells: Vec<usize>,
    /// The distance in cells from the origin to the farthest changed cell, or after a loss to the
    /// farthest mine.
    pub reach: f32,
}

impl Ripple {
    pub fn between(before: &Mines, after: &Mines) -> Self {
        let grid = after.grid();
        let origin = after.last().and_then(|last| grid.at(last.place).ok()).unwrap_or_default();
        let cells: Vec<usize> =
            grid.cells().filter(|cell| before.cover(*cell) != after.cover(*cell)).collect();
        let is_mine = |cell: &usize| after.layout().is_some_and(|layout| layout.is_mine(*cell));
        let has_blast = cells.iter().any(|cell| is_mine(cell) && after.cover(*cell) == Cover::Open);
        let mines = grid.cells().filter(|cell| has_blast && is_mine(cell));
        let distance = |cell: usize| {
            let ([x, y], [from_x, from_y]) = (grid.place(cell), grid.place(origin));
            (x.abs_diff(from_x) as f32).hypot(y.abs_diff(from_y) as f32)
        };
        let reach = cells.iter().copied().chain(mines).map(distance).fold(1.0, f32::max);
        Self { origin, cells, reach }
    }
}
