//! Whether a loss could have been avoided.

use brav_core::play::SearchContext;

use super::solver::{Odds, OddsError, odds_when_stuck};
use super::{Cover, Mines};

/// The verdict on a loss. `risk` is the chance of a mine in the cell that was opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The `safe` cell was certain, and logic would have shown the mine in time.
    Avoidable { safe: usize, risk: f64 },
    /// Logic could never have settled the cell. `lowest` is the risk of the safest guess.
    Forced { risk: f64, lowest: f64 },
}

impl Verdict {
    /// Judges a loss. `before` and `lost` are the states round the fatal move, and `odds` are those
    /// of `before`.
    pub fn of(
        before: &Mines,
        lost: &Mines,
        odds: &Odds,
        context: &SearchContext,
    ) -> Result<Self, OddsError> {
        let (grid, sight) = (lost.grid(), before.sight());
        let layout = lost.layout().ok_or(OddsError::Impossible(None))?;
        let is_blast = |cell: &usize| lost.cover(*cell) == Cover::Open && layout.is_mine(*cell);
        let blast = grid.cells().find(is_blast).unwrap_or_default();
        let [x, y] = grid.place(blast);
        let nearest_unflagged = |cell: &usize| {
            let [column, row] = grid.place(*cell);
            (lost.cover(*cell) == Cover::Flag, column.abs_diff(x) + row.abs_diff(y))
        };
        let stuck = odds_when_stuck(&sight, layout, context)?;
        Ok(match odds.safe(&sight).min_by_key(nearest_unflagged) {
            Some(safe) if stuck.of_mine[blast] == 1.0 => {
                Self::Avoidable { safe, risk: odds.of_mine[blast] }
            }
            _ => {
                let risks = stuck.of_mine.iter().copied().filter(|risk| *risk > 0.0);
                Self::Forced { risk: stuck.of_mine[blast], lowest: risks.fold(1.0, f64::min) }
            }
        })
    }
}
