//! Lists every layout of a few covered cells.

use super::sight::Clue;
use super::{Seen, Sight};

/// The cells are the bits of a word.
pub const MOST_CELLS: usize = 64;
/// The most steps to take, which is a few hundredths of a second.
const BUDGET: usize = 1_000_000;

pub struct Layouts {
    pub cells: Vec<usize>,
    /// Each layout has a bit for each of `cells` that is a mine.
    pub all: Vec<u64>,
}

/// A set of cells, and how many of them are mines.
type Sum = (u64, u32);

impl Layouts {
    /// Lists the layouts of `cells`, which must include every cell that their numbers touch.
    /// `mines` is how many they hold, if that is known. Returns `None` if there are too many to
    /// list.
    pub fn of(mut cells: Vec<usize>, clues: &[Clue], mines: Option<usize>) -> Option<Self> {
        if cells.len() > MOST_CELLS {
            return None;
        }
        // Filling the front first rules out dead ends soonest.
        cells.sort_by_cached_key(|cell| {
            clues.iter().position(|clue| clue.covered.contains(cell)).unwrap_or(usize::MAX)
        });
        let mut layouts = Self { cells, all: Vec::new() };
        let sum =
            |cells: &[usize], mines: usize| (layouts.bits(cells.iter().copied()), mines as u32);
        let of_clues = clues.iter().map(|clue| sum(&clue.covered, clue.mines as usize));
        let sums: Vec<Sum> =
            of_clues.chain(mines.map(|mines| sum(&layouts.cells, mines))).collect();
        let touching =
            |bit: usize| sums.iter().copied().filter(|(cells, _)| cells >> bit & 1 == 1).collect();
        let by_cell: Vec<Vec<Sum>> = (0..layouts.cells.len()).map(touching).collect();
        layouts.fill(0, 0, &by_cell, &mut { BUDGET })?;
        Some(layouts)
    }

    /// Lists the layouts of all the covered cells.
    pub fn of_board(sight: &Sight) -> Option<Self> {
        let mines = sight.mines? - sight.all(Seen::Mine).count();
        Self::of(sight.all(Seen::Covered).collect(), &sight.clues(), Some(mines))
    }

    pub fn bits(&self, cells: impl Iterator<Item = usize>) -> u64 {
        let bit = |cell: usize| self.cells.iter().position(|other| *other == cell);
        cells.filter_map(bit).map(|bit| 1 << bit).sum()
    }

    /// Lists the layouts that go on from `layout`, in which the bits below `next` are decided.
    fn fill(
        &mut self,
        layout: u64,
        next: usize,
        by_cell: &[Vec<Sum>],
        budget: &mut usize,
    ) -> Option<()> {
        *budget = budget.checked_sub(1)?;
        let Some(sums) = by_cell.get(next) else {
            self.all.push(layout);
            return Some(());
        };
        let undecided = u64::MAX << next << 1;
        for layout in [layout, layout | 1 << next] {
            let fits = |(cells, mines): &Sum| {
                ((layout & cells).count_ones()..=((layout | undecided) & cells).count_ones())
                    .contains(mines)
            };
            if sums.iter().all(fits) {
                self.fill(layout, next + 1, by_cell, budget)?;
            }
        }
        Some(())
    }
}
