//! What the coach has found, put into words and marks.

use brav_core::words::{Message, msg};
use brav_games::mines::solver::{Hint, Reason, Step};
use brav_games::mines::{Cover, Mines, Verdict};

use super::coach::{Analysis, Coach};
use crate::ui::Role;

/// What the coach has to say, and the cells that it speaks of.
#[derive(Default)]
pub struct Advice {
    pub headline: Option<Message>,
    pub detail: Option<Message>,
    /// Each cell's role. A later entry overrides an earlier one, and the last cell is brought into view.
    pub roles: Vec<(usize, Role)>,
}

impl Advice {
    /// Marks the cells that a guess opened.
    pub fn with_guess(mut self, cells: &[usize]) -> Self {
        for &cell in cells {
            let is_shared = self.roles.contains(&(cell, Role::Shared));
            self.roles.push((cell, if is_shared { Role::SharedGuess } else { Role::Guess }));
        }
        self
    }
}

/// A chance in per cent, which is rounded to 0 or 100 only if it is certain.
pub fn per_cent(chance: f64) -> i32 {
    let rounded = (100.0 * chance).round() as i32;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}

pub fn of(coach: &Coach, game: &Mines) -> Advice {
    let told = |detail: Message| Advice { detail: Some(detail), ..Advice::default() };
    match (&coach.hint, coach.analysis.as_ref().filter(|_| coach.wants_analysis(game))) {
        (Some(Ok(hint)), _) => of_hint(hint, &coach.taught, game),
        (Some(Err(problem)), _) | (_, Some(Err(problem))) => told(problem.clone()),
        (_, Some(Ok(Analysis { verdict: Some(found), .. }))) => verdict(*found, game),
        (_, Some(Ok(_))) => told(msg!("Each figure is the exact chance of a mine, in per cent.")),
        _ if coach.is_hinting() => told(msg!("Looking for a hint…")),
        _ => Advice::default(),
    }
}

/// The advice for a hint. `known` are the mines that the hint builds on.
pub fn of_hint(hint: &Hint, known: &[usize], game: &Mines) -> Advice {
    match hint {
        Hint::Step(step) => proof(step, known, game),
        Hint::Guess(cell, chance) => Advice {
            headline: Some(msg!("Nothing is certainly safe")),
            detail: Some(msg!(
                "The marked cell is the best guess, with a {}% chance of a mine.",
                per_cent(*chance)
            )),
            roles: vec![(*cell, Role::Guess)],
        },
    }
}

fn proof(step: &Step, taught: &[usize], game: &Mines) -> Advice {
    let number =
        |index: usize| game.layout().map_or(0, |layout| layout.number(step.numbers[index]));
    let mut detail = match (&step.reason, step.are_mines) {
        (Reason::Single, false) => msg!(
            "The ringed {} already touches all its mines, so its other cells are safe.",
            number(0)
        ),
        (Reason::Single, true) => {
            msg!("The ringed {} has only just enough cells left for its mines.", number(0))
        }
        (Reason::Pair { mines, .. }, false) => msg!(
            "Number A must have {} of its mines in the dotted cells that it shares with B. That is all that B still needs, so B’s other cells are safe.",
            mines
        ),
        (Reason::Pair { mines, .. }, true) => msg!(
            "B allows only {} in the dotted cells that it shares with A. So A needs a mine in each of its other cells.",
            mines
        ),
        (Reason::Several, _) => msg!(
            "Suppose a mine at the tick, and fill in the {} ringed numbers one by one: one of them cannot be met.",
            step.numbers.len()
        ),
        (Reason::Count(0), _) => msg!("Every mine is found."),
        (Reason::Count(left), _) => msg!(
            "Count the mines that are left: {}. With one there, no way to meet the ringed numbers comes to that count.",
            left
        ),
    };
    if step.are_mines {
        detail = detail.then(msg!("Ask again for the next step."));
    }
    let mut roles: Vec<(usize, Role)> = taught.iter().map(|cell| (*cell, Role::Known)).collect();
    match &step.reason {
        Reason::Pair { shared, .. } => {
            roles.extend(shared.iter().map(|cell| (*cell, Role::Shared)));
            roles.extend(step.numbers.iter().copied().zip([Role::ProofA, Role::ProofB]));
        }
        _ => roles.extend(step.numbers.iter().map(|cell| (*cell, Role::Proof))),
    }
    roles.extend(
        step.cells.iter().map(|cell| (*cell, if step.are_mines { Role::Mine } else { Role::Safe })),
    );
    let headline = match (step.are_mines, step.cells.len()) {
        _ if !step.are_mines && step.cells.iter().any(|cell| game.cover(*cell) == Cover::Flag) => {
            msg!("A flag is wrong")
        }
        (true, 1) => msg!("This is a mine"),
        (true, _) => msg!("These are mines"),
        (false, 1) => msg!("This cell is safe"),
        (false, _) => msg!("These cells are safe"),
    };
    Advice { headline: Some(headline), detail: Some(detail), roles }
}

fn verdict(verdict: Verdict, game: &Mines) -> Advice {
    let (detail, safe) = match verdict {
        Verdict::Avoidable { safe, .. } if game.cover(safe) == Cover::Flag => (
            msg!("No guess was needed: the flag that is outlined was certainly wrong."),
            Some(safe),
        ),
        Verdict::Avoidable { safe, risk: 1.0 } => (
            msg!("No guess was needed: that cell had to be a mine, and the ticked one was safe."),
            Some(safe),
        ),
        Verdict::Avoidable { safe, risk } => (
            msg!(
                "No guess was needed: the ticked cell was certainly safe. Yours had a {}% chance of a mine.",
                per_cent(risk)
            ),
            Some(safe),
        ),
        Verdict::Forced { risk, lowest } if per_cent(risk) == per_cent(lowest) => (
            msg!(
                "It was a forced guess, and no cell was safer than your {}% chance of a mine.",
                per_cent(risk)
            ),
            None,
        ),
        Verdict::Forced { risk, lowest } => (
            msg!(
                "It was a forced guess. Yours had a {}% chance of a mine, and the safest {}%.",
                per_cent(risk),
                per_cent(lowest)
            ),
            None,
        ),
    };
    Advice {
        headline: None,
        detail: Some(detail),
        roles: safe.map(|cell| (cell, Role::Safe)).into_iter().collect(),
    }
}
