//! Where a game lost time, took needless risks or wasted clicks.

use std::cmp::Reverse;

use brav_core::play::{Record, SearchContext};

use super::solver::{Hint, Odds, OddsError, Reason, hint};
use super::{Action, Mines, Move};

/// How many pauses and wastes are pointed out.
const SHOWN: usize = 3;
/// A shorter gap, in milliseconds, is only the hand moving and not a pause.
const SHORTEST_PAUSE: u32 = 1000;

/// The position before a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// How many moves had been made.
    pub moves: usize,
    /// The simplest way on from there, and the mines that it takes as known.
    pub hint: Hint,
    pub mines: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    /// This many clicks before the move did nothing.
    Idle(u32),
    /// A flag that no chord made use of.
    Flag,
    /// A question mark, or taking a mark away.
    Mark,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The longest pauses, with their milliseconds.
    pub pauses: Vec<(Moment, u32)>,
    /// Every guess that was made while a cell was safe, with its chance of a mine, the riskiest first.
    pub guesses: Vec<(Moment, f64)>,
    /// The worst wastes, each with the number of moves made before it. The next field counts all
    /// the wasted clicks.
    pub wastes: Vec<(usize, Waste)>,
    pub wasted_clicks: u32,
}

impl Waste {
    pub fn clicks(self) -> u32 {
        if let Self::Idle(clicks) = self { clicks } else { 1 }
    }
}

impl Review {
    pub fn of(record: &Record<Mines>, context: &SearchContext) -> Result<Self, OddsError> {
        let (mut pauses, mut guesses) = (Vec::new(), Vec::new());
        let steps = record.states().zip(record.line()).enumerate();
        for (moves, (game, played)) in steps.filter(|(_, (game, _))| game.has_begun()) {
            pauses.push((moves, played.milliseconds - game.milliseconds()));
            guesses.extend(needless_risk(&game, *played, context)?.map(|risk| (moves, risk)));
        }
        pauses.retain(|(_, milliseconds)| *milliseconds >= SHORTEST_PAUSE);
        pauses.sort_by_key(|(_, milliseconds)| Reverse(*milliseconds));
        pauses.truncate(SHOWN);
        guesses.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut wastes = wastes(record);
        wastes.sort_by_key(|(_, waste)| Reverse(waste.clicks()));
        Ok(Self {
            wasted_clicks: wastes
                .iter()
                .fold(0, |sum, (_, waste)| sum.saturating_add(waste.clicks())),
            pauses: moments(record, pauses, context)?,
            guesses: moments(record, guesses, context)?,
            wastes: wastes.into_iter().take(SHOWN).collect(),
        })
    }
}

/// The chance of a mine that a move took, if a safe cell was to be had.
fn needless_risk(
    game: &Mines,
    played: Move,
    context: &SearchContext,
) -> Result<Option<f64>, OddsError> {
    let opened = game.opened_by(played);
    if opened.is_empty() {
        return Ok(None);
    }
    let sight = game.sight();
    let odds = Odds::of(&sight, context)?;
    let risk = opened.iter().map(|cell| odds.of_mine[*cell]).fold(0.0, f64::max);
    Ok((risk > 0.0 && odds.safe(&sight).next().is_some()).then_some(risk))
}

fn moments<T>(
    record: &Record<Mines>,
    found: Vec<(usize, T)>,
    context: &SearchContext,
) -> Result<Vec<(Moment, T)>, OddsError> {
    let moment = |(moves, figure): (usize, T)| {
        let sight = record.state_after(moves).sight();
        // Only the mines that single numbers show are taken as known. Any other needs its proof.
        let mut mines: Vec<usize> = Vec::new();
        let hint = loop {
            match hint(&sight, &mines, context)? {
                Hint::Step(step) if step.are_mines && step.reason == Reason::Single => {
                    mines.extend(step.cells)
                }
                other => break other,
            }
        };
        let numbers = if let Hint::Step(step) = &hint { &step.numbers[..] } else { &[] };
        mines.retain(|mine| sight.grid.around(*mine).any(|cell| numbers.contains(&cell)));
        Ok((Moment { moves, hint, mines }, figure))
    };
    found.into_iter().map(moment).collect()
}

fn wastes(record: &Record<Mines>) -> Vec<(usize, Waste)> {
    let (grid, mut wastes) = (record.now().grid(), Vec::new());
    // Go through the moves backward, so that at each flag we know whether a later chord uses it.
    let mut is_chorded = vec![false; grid.cells().len()];
    for (moves, played) in record.line().iter().enumerate().rev() {
        let cell = grid.at(played.place).unwrap_or_default();
        match played.action {
            Action::Chord => grid.around(cell).for_each(|other| is_chorded[other] = true),
            Action::Flag if !is_chorded[cell] => wastes.push((moves, Waste::Flag)),
            Action::Question | Action::Unmark => {
                is_chorded[cell] = false;
                wastes.push((moves, Waste::Mark));
            }
            Action::Open | Action::Flag => {}
        }
        wastes.extend((played.wasted > 0).then_some((moves, Waste::Idle(played.wasted))));
    }
    wastes.reverse();
    wastes
}
