//! With few layouts left, searches every way to play for the guess that wins in most of them.

use std::collections::HashMap;

use brav_core::play::seeded_rng;
use rand::Rng;

use super::layouts::{Layouts, MOST_CELLS};
use crate::mines::Grid;

/// The most layouts that one search may look at, which takes about a tenth of a second.
const BUDGET: usize = 3_000_000;
/// What a position costs beyond its layouts.
const OVERHEAD: usize = 20;
const MINE: u8 = 0;

/// A layout as a player would find it.
struct Answers {
    /// Each cell holds `MINE`, or else one more than the mines beside it.
    shown: [u8; MOST_CELLS],
    /// A random number. The sum of the tags of a set of layouts is that set's key.
    tag: u64,
}

#[derive(Clone, Copy)]
struct Wins {
    count: usize,
    /// Whether the count is exact, and not only an upper bound.
    is_exact: bool,
}

struct Endgame {
    known: HashMap<u64, Wins>,
    budget: usize,
}

/// The cell that wins in most of the layouts. `favourite` is tried first and settles a tie, so a
/// search that is cut short can only improve on it.
pub fn best(grid: &Grid, layouts: &Layouts, favourite: usize) -> usize {
    let around: Vec<u64> =
        layouts.cells.iter().map(|cell| layouts.bits(grid.around(*cell))).collect();
    let mut tags = seeded_rng(0);
    let answers = |layout: &u64| {
        let mut shown = [MINE; MOST_CELLS];
        for (bit, around) in around.iter().enumerate().filter(|(bit, _)| layout >> bit & 1 == 0) {
            shown[bit] = 1 + (layout & around).count_ones() as u8;
        }
        Answers { shown, tag: tags.next_u64() }
    };
    let all: Vec<Answers> = layouts.all.iter().map(answers).collect();
    let all: Vec<&Answers> = all.iter().collect();
    let mut telling = telling_cells(&all);
    telling.sort_by_key(|(_, bit)| layouts.cells[*bit] != favourite);

    let mut endgame = Endgame { known: HashMap::new(), budget: BUDGET };
    let mut best = (favourite, 0);
    for (_, bit) in telling {
        match endgame.wins_by(bit, &all, best.1) {
            Some(wins) if wins > best.1 => best = (layouts.cells[bit], wins),
            Some(_) => {}
            None => break,
        }
    }
    best.0
}

/// The cells that can show more than one number, each with the count of layouts in which it is
/// safe. The safest come first.
fn telling_cells(layouts: &[&Answers]) -> Vec<(usize, usize)> {
    let (mut safe, mut lowest, mut highest) =
        ([0_u32; MOST_CELLS], [u8::MAX; MOST_CELLS], [0; MOST_CELLS]);
    // Counting in bytes takes a quarter of the vector instructions.
    for some in layouts.chunks(u8::MAX.into()) {
        let mut counts = [0_u8; MOST_CELLS];
        for layout in some {
            for (bit, shown) in layout.shown.into_iter().enumerate() {
                // A chunk is too short to overflow, and a check would keep the loop from being vectorised.
                counts[bit] = counts[bit].wrapping_add(u8::from(shown != MINE));
                // A mine wraps round to the highest byte, and so is never the lowest.
                lowest[bit] = lowest[bit].min(shown.wrapping_sub(1));
                highest[bit] = highest[bit].max(shown);
            }
        }
        safe.iter_mut().zip(counts).for_each(|(safe, count)| *safe += u32::from(count));
    }
    let tells = |bit: &usize| highest[*bit].saturating_sub(lowest[*bit]) > 1;
    let mut telling: Vec<(usize, usize)> =
        (0..MOST_CELLS).filter(tells).map(|bit| (safe[bit] as usize, bit)).collect();
    telling.sort_unstable_by(|a, b| b.cmp(a));
    telling
}

impl Endgame {
    /// How many of the layouts are won by opening a cell. At or below `floor` the count is only an
    /// upper bound. `None` once the budget is spent.
    fn wins_by(&mut self, bit: usize, layouts: &[&Answers], floor: usize) -> Option<usize> {
        let mut safe: Vec<&Answers> =
            layouts.iter().copied().filter(|layout| layout.shown[bit] != MINE).collect();
        safe.sort_unstable_by_key(|layout| layout.shown[bit]);
        let mut wins = safe.len();
        for alike in safe.chunk_by(|a, b| a.shown[bit] == b.shown[bit]) {
            if wins <= floor {
                break;
            }
            let others = wins - alike.len();
            wins = others + self.wins(alike, floor.saturating_sub(others))?;
        }
        Some(wins)
    }

    /// Like `wins_by`, for the best cell. If no cell tells anything, the player can only pick one
    /// layout and hope.
    fn wins(&mut self, layouts: &[&Answers], floor: usize) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().fold(0_u64, |sum, layout| sum.wrapping_add(layout.tag));
        if let Some(wins) = self.known.get(&key).filter(|wins| wins.is_exact || wins.count <= floor)
        {
            return Some(wins.count);
        }
        self.budget = self.budget.checked_sub(layouts.len() + OVERHEAD)?;
        let mut count = 1;
        for (safe, bit) in telling_cells(layouts) {
            if safe <= count.max(floor) {
                count = count.max(safe);
                break;
            }
            count = count.max(self.wins_by(bit, layouts, count.max(floor))?);
            // Nothing beats opening a cell that is safe and tells something.
            if safe == layouts.len() {
                break;
            }
        }
        self.known.insert(key, Wins { count, is_exact: count > floor });
        Some(count)
    }
}
