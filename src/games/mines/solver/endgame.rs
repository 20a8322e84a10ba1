//! With few layouts left, searches every way to play for the guess that wins in most of them.

use std::collections::HashMap;

use super::count::Count;
use super::{Odds, Seen, Sight};

const MOST_LAYOUTS: f64 = 2000.0;
/// The most layouts to look at, which takes a few hundredths of a second.
const BUDGET: usize = 4_000_000;

/// The cells in doubt are bits, so there may be 128 of them.
struct Endgame {
    around: Vec<u128>,
    /// How many of a set of layouts can be won.
    known: HashMap<Vec<u128>, usize>,
    budget: usize,
}

/// `None` if there is too much to search. `sight` has every certain mine marked.
pub fn best(sight: &Sight, odds: &Odds) -> Option<usize> {
    let clues = sight.clues();
    let mut cells: Vec<usize> = sight.all(Seen::Covered).take(129).collect();
    if odds.layouts.over(Count::ONE) > MOST_LAYOUTS || cells.len() > 128 {
        return None;
    }
    // Filling the front first rules out dead ends soonest.
    cells.sort_by_cached_key(|cell| {
        clues.iter().position(|clue| clue.covered.contains(cell)).unwrap_or(usize::MAX)
    });
    let bits = |of: &mut dyn Iterator<Item = usize>| {
        of.filter_map(|cell| cells.iter().position(|other| *other == cell))
            .map(|bit| 1_u128 << bit)
            .sum()
    };
    let mut sums: Vec<(u128, u32)> = clues
        .iter()
        .map(|clue| (bits(&mut clue.covered.iter().copied()), clue.mines as u32))
        .collect();
    sums.push((
        bits(&mut cells.iter().copied()),
        (sight.mines? - sight.all(Seen::Mine).count()) as u32,
    ));
    let around = cells.iter().map(|cell| bits(&mut sight.grid.around(*cell))).collect();
    let mut endgame = Endgame { around, known: HashMap::new(), budget: BUDGET };
    let mut layouts = Vec::new();
    endgame.fill(0, 0, &sums, &mut layouts)?;
    endgame.choose(&layouts)?.0.map(|bit| cells[bit])
}

impl Endgame {
    /// Lists the layouts that go on from `layout`, in which the bits below `next` are decided.
    fn fill(
        &mut self,
        layout: u128,
        next: usize,
        sums: &[(u128, u32)],
        layouts: &mut Vec<u128>,
    ) -> Option<()> {
        self.budget = self.budget.checked_sub(sums.len())?;
        let undecided = u128::MAX.unbounded_shl(next as u32);
        let fits = |(cells, mines): &(u128, u32)| {
            ((layout & cells).count_ones()..=((layout | undecided) & cells).count_ones())
                .contains(mines)
        };
        match sums.iter().all(fits) {
            true if next == self.around.len() => layouts.push(layout),
            true => {
                self.fill(layout, next + 1, sums, layouts)?;
                self.fill(layout | 1 << next, next + 1, sums, layouts)?;
            }
            false => {}
        }
        Some(())
    }

    /// The best cell, and the layouts that it wins. If no cell tells anything, the player can only
    /// pick one layout and hope.
    fn choose(&mut self, layouts: &[u128]) -> Option<(Option<usize>, usize)> {
        self.budget = self.budget.checked_sub(layouts.len() * self.around.len())?;
        let number = |layout: u128, bit: usize| (layout & self.around[bit]).count_ones();
        let mut telling: Vec<(usize, usize)> = Vec::new();
        for bit in 0..self.around.len() {
            let survivors = || layouts.iter().filter(|layout| (*layout >> bit) & 1 == 0);
            let first = survivors().next().map(|layout| number(*layout, bit));
            if survivors().any(|layout| Some(number(*layout, bit)) != first) {
                telling.push((survivors().count(), bit));
            }
        }
        telling.sort_unstable_by(|a, b| b.cmp(a));
        let mut best = (None, 1);
        for (survivors, bit) in telling {
            if survivors <= best.1 {
                break;
            }
            let mut shown: [Vec<u128>; 9] = Default::default();
            for layout in layouts.iter().filter(|layout| (*layout >> bit) & 1 == 0) {
                shown[(layout & self.around[bit]).count_ones() as usize].push(*layout);
            }
            let mut wins = survivors;
            for layouts in shown {
                if wins > best.1 {
                    wins -= layouts.len() - self.wins(layouts)?;
                }
            }
            best = if wins > best.1 { (Some(bit), wins) } else { best };
            // Nothing beats opening a cell that is safe and tells something.
            if survivors == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    fn wins(&mut self, layouts: Vec<u128>) -> Option<usize> {
        if layouts.len() < 2 {
            return Some(layouts.len());
        }
        if let Some(wins) = self.known.get(&layouts) {
            return Some(*wins);
        }
        let (_, wins) = self.choose(&layouts)?;
        self.known.insert(layouts, wins);
        Some(wins)
    }
}
