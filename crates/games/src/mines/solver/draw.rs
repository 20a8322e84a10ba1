//! Draws one of the layouts that fit a position, each as likely as any other.

use brav_core::play::{Dice, SearchContext};

use super::count::pick;
use super::front::Front;
use super::odds::fill_inland;
use super::{OddsError, Seen, Sight};
use crate::mines::Layout;

pub fn draw_layout(
    sight: &Sight,
    dice: &mut Dice,
    context: &SearchContext,
) -> Result<Layout, OddsError> {
    let Front { sight, chains, behind, layouts, inland } = Front::of(sight, context)?;
    let mut inland: Vec<usize> = sight.grid.cells().filter(|cell| inland[*cell]).collect();
    let (onward, _) = fill_inland(&sight, &layouts, inland.len());
    let impossible = OddsError::Impossible(None);
    let mut on_front =
        pick(layouts.entries().map(|(mines, count)| (mines, count * onward.get(mines))), dice)
            .ok_or(impossible)?;
    let mut mines: Vec<usize> = sight.all(Seen::Mine).collect();
    for (chain, behind) in chains.iter().zip(behind).rev() {
        let shares = chain
            .layouts()
            .entries()
            .map(|(own, count)| (own, count * behind.get(on_front.wrapping_sub(own))));
        let own = pick(shares, dice).ok_or(impossible)?;
        mines.extend(chain.draw(own, dice).ok_or(impossible)?);
        on_front -= own;
    }
    dice.shuffle(&mut inland);
    inland.truncate(sight.mines.ok_or(impossible)? - mines.len());
    let mut is_mine = vec![false; sight.cells.len()];
    mines.into_iter().chain(inland).for_each(|cell| is_mine[cell] = true);
    Ok(Layout::new(sight.grid, is_mine))
}
