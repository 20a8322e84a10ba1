//! The exact chance of a mine in each cell, over all the layouts that fit what is seen.

use brav_core::play::SearchContext;

use super::count::{ByMines, Count};
use super::front::Front;
use super::{OddsError, Seen, Sight};

#[derive(Clone, Debug)]
pub struct Odds {
    /// The chance of a mine in each cell. A chance is exactly 0 or 1 only where that is certain,
    /// and 0 where a cell is open.
    pub of_mine: Vec<f64>,
    pub(super) layouts: Count,
}

fn chance(mine: Count, safe: Count) -> f64 {
    match (mine.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => {
            mine.over([mine, safe].into_iter().sum()).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
        }
    }
}

impl Odds {
    pub fn of(sight: &Sight, context: &SearchContext) -> Result<Self, OddsError> {
        let Front { sight, chains, behind, layouts: front, inland } = Front::of(sight, context)?;
        let (mut onward, inland_chance) =
            fill_inland(&sight, &front, inland.iter().filter(|is_inland| **is_inland).count());
        let layouts = front.weighed(&onward, 0);
        if layouts.is_zero() {
            return Err(OddsError::Impossible(None));
        }

        let known = |(seen, is_inland): (&Seen, bool)| {
            if is_inland { inland_chance } else { f64::from(*seen == Seen::Mine) }
        };
        let mut of_mine: Vec<f64> = sight.cells.iter().zip(inland).map(known).collect();
        for (chain, behind) in chains.iter().zip(behind).rev() {
            let rest = chain.layouts().mapped(|mines| behind.weighed(&onward, mines));
            chain.weigh(rest, |group, mine, safe| {
                group.cells.iter().for_each(|cell| of_mine[*cell] = chance(mine, safe))
            });
            onward = behind.mapped(|mines| chain.layouts().weighed(&onward, mines));
        }
        Ok(Self { of_mine, layouts })
    }

    /// The covered cells of `sight` that are certainly safe.
    pub fn safe(&self, sight: &Sight) -> impl Iterator<Item = usize> {
        sight.all(Seen::Covered).filter(|cell| self.of_mine[*cell] == 0.0)
    }
}

/// The ways to fill the `cells` that touch no number, by the mines on the front, and the chance of
/// a mine in one of them. Without the count of mines, nothing is known of them.
pub(super) fn fill_inland(sight: &Sight, front: &ByMines, cells: usize) -> (ByMines, f64) {
    let Some(all) = sight.mines else { return (front.mapped(|_| Count::ONE), 0.5) };
    let (choices, proved) = (Count::choices(cells, all), sight.all(Seen::Mine).count());
    let left = |mines: usize| all.checked_sub(proved + mines).filter(|left| *left <= cells);
    let ways = |share: &dyn Fn(usize) -> f64| {
        front
            .mapped(|mines| left(mines).map(|left| choices[left] * share(left)).unwrap_or_default())
    };
    let (mine, safe) = (ways(&|left| left as f64), ways(&|left| (cells - left) as f64));
    (ways(&|_| 1.0), chance(front.weighed(&mine, 0), front.weighed(&safe, 0)))
}
