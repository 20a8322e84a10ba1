//! Positions of real games in which no single number is any help, but a pattern is.

use brav_core::play::{DealCode, Game, Record, SearchContext};

use super::solver::{Hint, Odds, Reason, Seen, hint};
use super::{Action, Cover, Mines, Move, Promise, Setup, Size, generate};

/// The board is Intermediate's, with Expert's density, which makes for more patterns.
const MINES: usize = 52;

/// A game that is played as far as single numbers lead. Two numbers then prove a cell,
/// or with `is_hard` it takes more than two.
pub fn position(code: DealCode, is_hard: bool) -> Record<Mines> {
    let (size, mut dice) = (Size::LEVELS[1], code.dice());
    let grid = size.grid();
    loop {
        let (first, code) =
            (dice.below(grid.cells().len()), DealCode::from_bits(dice.below(1 << 30) as u64));
        let layout =
            generate(&grid, MINES, Promise::Opening, first, code).expect("the board has room");
        let mut record = Record::new(Setup::of_layout(layout, None).expect("the board has mines"));
        make(&mut record, Action::Open, [first]);
        while let Some(reason) = advance(&mut record) {
            let is_wanted = matches!(reason, Reason::Pair { .. }) != is_hard;
            if is_wanted && record.now().progress() >= 25 {
                return record;
            }
            let sight = record.now().sight();
            let odds = Odds::of(&sight, &SearchContext::new(Some(1), 0));
            make(&mut record, Action::Open, odds.ok().and_then(|odds| odds.safe(&sight).next()));
        }
    }
}

fn make(record: &mut Record<Mines>, action: Action, cells: impl IntoIterator<Item = usize>) {
    for cell in cells {
        if record.now().cover(cell) == Cover::Plain && !record.now().is_over() {
            let played = Move::untimed(action, record.now().grid().place(cell));
            record.play(played).expect("a covered cell can be opened or flagged");
        }
    }
}

/// Opens and flags all that single numbers prove. It gives what proves the next step, unless the
/// board is cleared or needs a guess.
fn advance(record: &mut Record<Mines>) -> Option<Reason> {
    loop {
        let mut sight = record.now().sight();
        sight.simplify().ok()?;
        let mines: Vec<usize> = sight.all(Seen::Mine).collect();
        make(record, Action::Flag, mines.clone());
        if record.now().is_over() {
            return None;
        } else if sight.all(Seen::Safe).next().is_none() {
            return match hint(&record.now().sight(), &mines, &SearchContext::new(Some(1), 0))
                .ok()?
            {
                Hint::Step(step) if !matches!(step.reason, Reason::Count(_)) => Some(step.reason),
                _ => None,
            };
        }
        make(record, Action::Open, sight.all(Seen::Safe));
    }
}
