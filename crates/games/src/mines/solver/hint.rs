//! The next step toward a safe cell, with the fewest numbers that prove it.

use brav_core::play::SearchContext;

use super::sight::Clue;
use super::{Odds, OddsError, Seen, Sight, best_guess};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Step(Step),
    /// Nothing is certainly safe. This is the best cell, with its chance of a mine.
    Guess(usize, f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub cells: Vec<usize>,
    pub are_mines: bool,
    /// The open cells that prove the step, together with the known mines beside them.
    pub numbers: Vec<usize>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Single,
    /// The two numbers have exactly `mines` mines in their `shared` cells.
    Pair {
        shared: Vec<usize>,
        mines: i32,
    },
    /// Every layout that fits the numbers agrees.
    Several,
    /// Every layout agrees that fits both the numbers and this count of the mines that are left.
    Count(usize),
}

/// Finds the next step. `believed` are the cells that the player takes for mines. Those that can be
/// proved are built on. If the nearest safe cell rests on other mines, the step shows one of those
/// first.
pub fn hint(sight: &Sight, believed: &[usize], context: &SearchContext) -> Result<Hint, OddsError> {
    let odds = Odds::of(sight, context)?;
    if odds.safe(sight).next().is_none() {
        let cell = best_guess(sight, &odds, context).ok_or(OddsError::Impossible(None))?;
        return Ok(Hint::Guess(cell, odds.of_mine[cell]));
    }
    let mut sight = sight.clone();
    believed
        .iter()
        .filter(|cell| odds.of_mine[**cell] == 1.0)
        .for_each(|cell| sight.cells[*cell] = Seen::Mine);
    let mut earlier: Vec<Step> = Vec::new();
    loop {
        context.check()?;
        let mut steps = plain_steps(&sight);
        if steps.is_empty() {
            steps.push(deep_step(&sight, &odds, context));
        }
        // A wrong flag is the first thing to put right.
        let urgency = |step: &&Step| {
            (
                step.cells.iter().all(|cell| !believed.contains(cell)),
                premises(step, &earlier, &sight).count(),
            )
        };
        if let Some(mut step) = steps.iter().filter(|step| !step.are_mines).min_by_key(urgency) {
            let mut before = earlier.len();
            while let Some(index) = premises(step, &earlier[..before], &sight).next() {
                (step, before) = (&earlier[index], index);
            }
            return Ok(Hint::Step(step.clone()));
        }
        for step in steps {
            if step.cells.iter().all(|cell| sight.cells[*cell] == Seen::Covered) {
                step.cells.iter().for_each(|cell| sight.cells[*cell] = Seen::Mine);
                earlier.push(step);
            }
        }
    }
}

/// Which of the `earlier` steps found mines that `step` builds on.
fn premises(step: &Step, earlier: &[Step], sight: &Sight) -> impl Iterator<Item = usize> {
    let is_used = |mine: &usize| {
        matches!(step.reason, Reason::Count(_))
            || sight.grid.around(*mine).any(|cell| step.numbers.contains(&cell))
    };
    (0..earlier.len()).filter(move |index| earlier[*index].cells.iter().any(is_used))
}

/// All that single numbers prove or, failing that, all that pairs do.
fn plain_steps(sight: &Sight) -> Vec<Step> {
    let clues = sight.clues();
    let singles =
        clues.iter().filter(|clue| clue.mines == 0 || clue.mines as usize == clue.covered.len());
    let single = |clue: &Clue| Step {
        cells: clue.covered.clone(),
        are_mines: clue.mines > 0,
        numbers: vec![clue.cell],
        reason: Reason::Single,
    };
    let mut steps: Vec<Step> = singles.map(single).collect();
    if !steps.is_empty() {
        return steps;
    }
    for (a, b) in clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
        if a.cell.abs_diff(b.cell) > 2 * sight.grid.width + 2 {
            continue;
        }
        let (shared, only_a): (Vec<usize>, Vec<usize>) =
            a.covered.iter().partition(|cell| b.covered.contains(cell));
        let only_b: Vec<usize> =
            b.covered.iter().copied().filter(|cell| !shared.contains(cell)).collect();
        if !shared.is_empty() && a.mines - b.mines == only_a.len() as i32 {
            let (cells, are_mines) =
                if only_b.is_empty() { (only_a, true) } else { (only_b, false) };
            let reason = Reason::Pair { shared, mines: b.mines };
            steps.extend((!cells.is_empty()).then_some(Step {
                cells,
                are_mines,
                numbers: vec![a.cell, b.cell],
                reason,
            }));
        }
    }
    steps
}

/// The safe cell with the shortest proof among the first few, without the count where possible.
fn deep_step(sight: &Sight, odds: &Odds, context: &SearchContext) -> Step {
    const TRIED: usize = 8;
    let uncounted = Sight { mines: None, ..sight.clone() };
    let mut safe: Vec<usize> = Odds::of(&uncounted, context)
        .map(|odds| odds.safe(sight).take(TRIED).collect())
        .unwrap_or_default();
    let (sight, reason) = match (safe.is_empty(), sight.mines) {
        (true, Some(mines)) => {
            safe.extend(odds.safe(sight).take(TRIED / 2));
            (sight, Reason::Count(mines - sight.all(Seen::Mine).count()))
        }
        _ => (&uncounted, Reason::Several),
    };
    let steps = safe.into_iter().map(|cell| Step {
        cells: vec![cell],
        are_mines: false,
        numbers: proof(sight, cell, context),
        reason: reason.clone(),
    });
    steps.min_by_key(|step| step.numbers.len()).expect("some cell is safe")
}

/// Numbers that rule out a mine in `cell`, of which none can be spared.
fn proof(sight: &Sight, cell: usize, context: &SearchContext) -> Vec<usize> {
    let proves = |numbers: &[usize]| {
        let mut supposed = sight.with(cell, Seen::Mine);
        for (other, seen) in supposed.cells.iter_mut().enumerate() {
            if matches!(seen, Seen::Number(_)) && !numbers.contains(&other) {
                *seen = Seen::Spent;
            }
        }
        matches!(Odds::of(&supposed, context), Err(OddsError::Impossible(_)))
    };
    let mut numbers: Vec<usize> = sight.clues().iter().map(|clue| clue.cell).collect();
    let [x, y] = sight.grid.place(cell);
    numbers.sort_by_key(|number| {
        let [column, row] = sight.grid.place(*number);
        column.abs_diff(x).pow(2) + row.abs_diff(y).pow(2)
    });
    let enough = (2..)
        .map(|power| 1 << power)
        .find(|count| *count >= numbers.len() || proves(&numbers[..*count]));
    numbers.truncate(enough.unwrap_or(usize::MAX));
    for index in (0..numbers.len()).rev() {
        let spared = numbers.remove(index);
        if !proves(&numbers) {
            numbers.insert(index, spared);
        }
    }
    numbers
}
