//! The covered cells that touch numbers, with their layouts counted.

use brav_core::play::SearchContext;

use super::chain::{Chain, parts};
use super::count::ByMines;
use super::{OddsError, Seen, Sight};

/// The most counts to store, at 16 bytes each. Reaching the limit takes under a second.
const BUDGET: usize = 6_000_000;

pub struct Front {
    /// The position, with everything marked that single numbers prove.
    pub sight: Sight,
    /// A chain for each connected part.
    pub chains: Vec<Chain>,
    /// The layouts of the parts before each one, and then of them all.
    pub behind: Vec<ByMines>,
    pub layouts: ByMines,
    /// The covered cells that touch no number.
    pub inland: Vec<bool>,
}

impl Front {
    pub fn of(sight: &Sight, context: &SearchContext) -> Result<Self, OddsError> {
        context.check()?;
        let mut sight = sight.clone();
        sight.simplify()?;
        let (clues, mut budget) = (sight.clues(), BUDGET);
        let chains: Vec<Chain> = parts(&clues)
            .into_iter()
            .map(|part| Chain::new(part, &clues, &mut budget, context))
            .collect::<Result<_, _>>()?;

        let (mut behind, mut front) = (Vec::new(), ByMines::one());
        for chain in &chains {
            let mut both = ByMines::default();
            chain.layouts().entries().for_each(|(mines, count)| both.add(&front, mines, count));
            budget = budget
                .checked_sub(both.counts.len() * (1 + chain.layouts().counts.len() / 8))
                .ok_or(OddsError::TooHard)?;
            behind.push(std::mem::replace(&mut front, both));
        }

        let mut inland: Vec<bool> = sight.cells.iter().map(|seen| *seen == Seen::Covered).collect();
        clues.iter().flat_map(|clue| &clue.covered).for_each(|cell| inland[*cell] = false);
        Ok(Self { sight, chains, behind, layouts: front, inland })
    }
}
