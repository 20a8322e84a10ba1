//! Coin tosses: two ways to fill a few cells, which no number could ever tell apart.
//!
//! Half of the games with a toss are lost whatever is done. So a cell that settles one, or shows
//! that there is none, is safer in the long run than its odds say.

use brav_core::play::SearchContext;

use super::{Odds, Seen, Sight};

/// The shape of a toss. Its places are steps right and down from its first cell.
struct Shape {
    /// In one of the two ways these cells are mines and the others are safe.
    mines: &'static [[isize; 2]],
    safe: &'static [[isize; 2]],
    /// These cells could tell the two ways apart, so in a toss they are mines or off the board.
    walls: &'static [[isize; 2]],
}

const SHAPES: [Shape; 3] = [
    Shape {
        mines: &[[0, 0]],
        safe: &[[1, 0]],
        walls: &[[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]],
    },
    Shape {
        mines: &[[0, 0]],
        safe: &[[0, 1]],
        walls: &[[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]],
    },
    Shape {
        mines: &[[0, 0], [1, 1]],
        safe: &[[1, 0], [0, 1]],
        walls: &[[-1, -1], [2, -1], [-1, 2], [2, 2]],
    },
];
/// A toss that its cells' own odds make less likely than this is not counted.
const NEGLIGIBLE: f64 = 0.002;

pub struct Toss {
    pub cells: Vec<usize>,
    /// The walls that may yet be safe.
    pub walls: Vec<usize>,
    /// The chance of each of the two ways, which is also that of losing by the toss.
    pub loss: f64,
}

/// Finds the possible tosses. `sight` must have every certain mine marked.
pub fn tosses(sight: &Sight, odds: &Odds, context: &SearchContext) -> Vec<Toss> {
    let places =
        sight.all(Seen::Covered).flat_map(|cell| SHAPES.iter().map(move |shape| (cell, shape)));
    places.filter_map(|(cell, shape)| toss_at(cell, shape, sight, odds, context)).collect()
}

fn toss_at(
    first: usize,
    shape: &Shape,
    sight: &Sight,
    odds: &Odds,
    context: &SearchContext,
) -> Option<Toss> {
    let step = |by: &[isize; 2]| sight.grid.step(first, *by);
    let covered = |by: &[isize; 2]| step(by).filter(|cell| sight.cells[*cell] == Seen::Covered);
    let walls = || shape.walls.iter().filter_map(step);
    let cells_chance: f64 =
        shape.mines.iter().filter_map(step).map(|cell| odds.of_mine[cell]).product();
    if cells_chance * walls().map(|cell| odds.of_mine[cell]).product::<f64>() < NEGLIGIBLE {
        return None;
    }
    let mines: Vec<usize> = shape.mines.iter().map(covered).collect::<Option<_>>()?;
    let safe: Vec<usize> = shape.safe.iter().map(covered).collect::<Option<_>>()?;
    let mut supposed = sight.clone();
    walls().chain(mines.iter().copied()).for_each(|cell| supposed.cells[cell] = Seen::Mine);
    safe.iter().for_each(|cell| supposed.cells[*cell] = Seen::Safe);
    Some(Toss {
        cells: [mines, safe].concat(),
        walls: shape.walls.iter().filter_map(covered).collect(),
        loss: Odds::of(&supposed, context).ok()?.layouts.over(odds.layouts),
    })
}
