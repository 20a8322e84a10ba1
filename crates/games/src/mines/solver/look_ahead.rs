//! Rates a guess by the chance of surviving both it and the next.

use brav_core::play::SearchContext;

use super::tosses::Toss;
use super::{Odds, Seen, Sight};

/// Cells that are at least this share as safe as the safest are searched, up to `CANDIDATES` of
/// them.
const NEAR_ENOUGH: f64 = 0.88;
const CANDIDATES: usize = 40;
/// How many to try of the cells that touch no number, which are all equally safe.
const INLAND_CANDIDATES: usize = 12;
/// What the risk of the next guess counts for, by how many safe cells come before it.
const NEXT_RISK: [f64; 4] = [1.1, 0.25, 0.1, 0.0];
/// Some tosses would have been avoided anyway, by the count of mines or by another guess.
const TOSS_SHARE: f64 = 0.9;

/// The best guess by the chance of surviving two. `sight` must have every certain mine marked.
pub fn look_ahead(
    sight: &Sight,
    odds: &Odds,
    tosses: &[Toss],
    context: &SearchContext,
) -> Option<usize> {
    let mut saved = vec![0.0; sight.cells.len()];
    for toss in tosses {
        toss.cells.iter().chain(&toss.walls).for_each(|cell| saved[*cell] += toss.loss);
    }
    let safety = |cell: usize| {
        let risk = odds.of_mine[cell];
        1.0 - risk + TOSS_SHARE * saved[cell].min(risk).min(1.0 - risk)
    };
    let mut cells = candidates(sight, &saved);
    cells.sort_by(|a, b| safety(*b).total_cmp(&safety(*a)));
    let (mut best, mut safest_telling) = ((*cells.first()?, 0.0), 0.0);
    for cell in cells.into_iter().take(CANDIDATES) {
        if safety(cell) < NEAR_ENOUGH * safest_telling || safety(cell) <= best.1 {
            break;
        }
        if let Some(onward) = onward_chance(sight, odds, cell, best.1 / safety(cell), context) {
            safest_telling = safety(cell).max(safest_telling);
            best =
                if safety(cell) * onward > best.1 { (cell, safety(cell) * onward) } else { best };
        }
    }
    Some(best.0)
}

fn candidates(sight: &Sight, saved: &[f64]) -> Vec<usize> {
    let is_inland = |cell: &usize| sight.numbers_around(*cell).next().is_none();
    let (mut inland, mut cells): (Vec<usize>, Vec<usize>) =
        sight.all(Seen::Covered).partition(is_inland);
    // A number tells most where few of its neighbours are unknown.
    let unknown = |cell: usize| sight.around(cell, Seen::Covered).filter(is_inland).count();
    inland
        .sort_by_cached_key(|cell| unknown(*cell).saturating_sub((100.0 * saved[*cell]) as usize));
    cells.extend(inland.into_iter().take(INLAND_CANDIDATES));
    cells
}

/// The chance of surviving the next guess, if this cell is safe. At or below `floor` the chance is
/// only an upper bound. `None` if the cell can show only one number, and so tells nothing.
fn onward_chance(
    sight: &Sight,
    odds: &Odds,
    cell: usize,
    floor: f64,
    context: &SearchContext,
) -> Option<f64> {
    let fewest = sight.around(cell, Seen::Mine).count();
    let (mut onward, mut unseen) = (1.0, 1.0);
    for number in fewest..=fewest + sight.around(cell, Seen::Covered).count() {
        let next = sight.with(cell, Seen::Number(number as u8));
        let Ok(then) = Odds::of(&next, context) else { continue };
        let chance = then.layouts.over(odds.layouts) / (1.0 - odds.of_mine[cell]);
        if chance > 1.0 - 1e-9 {
            return None;
        }
        (onward, unseen) = (onward - chance * next_risk(&next, &then), unseen - chance);
        if onward <= floor || unseen < 1e-3 {
            break;
        }
    }
    Some(onward)
}

fn next_risk(sight: &Sight, odds: &Odds) -> f64 {
    let (mut safe, mut lowest, mut second) = (0, 0.5_f64, 0.5_f64);
    for cell in sight.all(Seen::Covered) {
        let risk = odds.of_mine[cell];
        if risk >= second || !may_tell(cell, sight, odds) {
            continue;
        } else if risk == 0.0 {
            safe += 1;
        } else {
            (lowest, second) = (lowest.min(risk), lowest.max(risk));
        }
    }
    // A second good guess counts a little, since the best may turn out to tell nothing.
    NEXT_RISK[safe.min(NEXT_RISK.len() - 1)] * (0.8 * lowest + 0.2 * second)
}

/// Whether a cell's number could tell anything. It cannot if the cell has no neighbours in doubt,
/// or only those that another number counts.
fn may_tell(cell: usize, sight: &Sight, odds: &Odds) -> bool {
    let in_doubt = |at: usize| {
        let is_uncertain =
            move |other: &usize| *other != cell && odds.of_mine[*other].fract() != 0.0;
        sight.grid.around(at).filter(is_uncertain)
    };
    let repeats = |number: usize| in_doubt(number).eq(in_doubt(cell));
    in_doubt(cell).next().is_some_and(|first| !sight.numbers_around(first).any(repeats))
}
