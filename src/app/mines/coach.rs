//! Hints, the odds on each cell, and the verdict on a loss.

use super::MinesApp;
use crate::app::action;
use crate::app::job::Job;
use crate::app::table::Change;
use crate::app::ui::{self, Role};
use crate::games::mines::solver::{Hint, Odds, Reason, Step, Trouble, hint};
use crate::games::mines::{Cover, End, Mines};
use crate::words::{Message, msg};

#[derive(Default)]
pub struct Coach {
    hint: Option<Result<Hint, Trouble>>,
    /// Mines that hints have shown, so that the next hint goes on from them.
    taught: Vec<usize>,
    hinting: Option<Job>,
    pub shows_odds: bool,
    /// Of the state on the table or, after a loss, of the one before it.
    odds: Option<Result<Odds, Trouble>>,
    counting: Option<Job>,
}

impl Coach {
    pub fn forget(&mut self, change: Change) {
        let taught =
            if change == Change::Move { std::mem::take(&mut self.taught) } else { Vec::new() };
        // Odds make a game an assisted one, so the next game starts without them.
        *self = Self {
            taught,
            shows_odds: self.shows_odds && change != Change::OtherGame,
            ..Self::default()
        };
    }
}

/// What the coach has to say, and the cells that it speaks of.
#[derive(Default)]
pub struct Lesson {
    pub headline: Option<Message>,
    pub detail: Option<Message>,
    /// Later ones win, and the last is brought into view.
    pub roles: Vec<(usize, Role)>,
}

pub fn connect(app: &MinesApp) {
    let view: ui::Mines = app.ui();
    view.on_hint(action!(app, |app| app.ask_for_hint()));
    view.on_toggle_odds(action!(app, |app| app.table.coach.shows_odds ^= true));
}

/// It is 0 or 100 only if that is certain.
pub fn per_cent(chance: f64) -> i32 {
    let rounded = (100.0 * chance).round() as i32;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}

impl MinesApp {
    fn ask_for_hint(&mut self) {
        let (game, coach) = (self.shown(), &self.table.coach);
        if !self.is_interactive() || !game.has_begun() || coach.hinting.is_some() {
            return;
        }
        let flags = game.grid().cells().filter(|cell| game.cover(*cell) == Cover::Flag);
        let (sight, believed) =
            (game.sight(), flags.chain(coach.taught.clone()).collect::<Vec<usize>>());
        let job = self.think(
            move |_| Ok(hint(&sight, &believed)),
            |app, hint| {
                app.session.assist();
                let coach = &mut app.table.coach;
                if let Ok(Hint::Step(Step { cells, are_mines: true, .. })) = &hint {
                    coach.taught.extend(cells);
                }
                (coach.hint, coach.hinting) = (Some(hint), None);
            },
        );
        self.table.coach.hinting = Some(job);
    }

    /// The state whose odds are wanted.
    fn counted(&self) -> Option<&Mines> {
        let (game, states) = (self.shown(), self.session.record().states());
        match game.end() {
            Some(End::Lost) => states.get(states.len() - 2),
            None if self.table.coach.shows_odds && game.has_begun() => Some(game),
            _ => None,
        }
    }

    pub(super) fn follow_coach(&mut self) {
        let coach = &self.table.coach;
        if let (None, None, Some(sight)) =
            (&coach.odds, &coach.counting, self.counted().map(Mines::sight))
        {
            let job = self.think(
                move |_| Ok(Odds::of(&sight)),
                |app, odds| {
                    app.session.assist();
                    (app.table.coach.odds, app.table.coach.counting) = (Some(odds), None);
                },
            );
            self.table.coach.counting = Some(job);
        }
    }

    pub(super) fn shown_odds(&self) -> Option<&Odds> {
        let coach = &self.table.coach;
        coach
            .odds
            .as_ref()?
            .as_ref()
            .ok()
            .filter(|_| coach.shows_odds && self.shown().end() != Some(End::Won))
    }

    pub(super) fn lesson(&self) -> Lesson {
        let coach = &self.table.coach;
        let told = |detail: Message| Lesson { detail: Some(detail), ..Lesson::default() };
        match (&coach.hint, &coach.odds, self.counted()) {
            (Some(Ok(Hint::Step(step))), ..) => self.proof(step),
            (Some(Ok(Hint::Guess(cell, chance))), ..) => Lesson {
                headline: Some(msg!("Nothing is certainly safe")),
                detail: Some(msg!(
                    "The marked cell is the best guess, with a {}% chance of a mine.",
                    per_cent(*chance)
                )),
                roles: vec![(*cell, Role::Guess)],
            },
            (Some(Err(_)), ..) | (_, Some(Err(_)), Some(_)) => {
                told(msg!("This position is too hard to count exactly within the time limit."))
            }
            (_, Some(Ok(odds)), Some(before)) if self.shown().end().is_some() => {
                self.verdict(before, odds)
            }
            (_, Some(Ok(_)), Some(_)) => {
                told(msg!("Each figure is the exact chance of a mine, in per cent."))
            }
            _ if coach.hinting.is_some() => told(msg!("Looking for a hint…")),
            _ => Lesson::default(),
        }
    }

    fn proof(&self, step: &Step) -> Lesson {
        let game = self.shown();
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
                "A must have {} of its mines in the dotted cells that it shares with B. That is all that B still needs, so B’s other cells are safe.",
                mines
            ),
            (Reason::Pair { mines, .. }, true) => msg!(
                "B allows only {} in the dotted cells that it shares with A. So A needs a mine in each of its other cells.",
                mines
            ),
            (Reason::Several, _) => msg!(
                "Suppose a mine there, and fill in the {} ringed numbers one by one: one of them cannot be met.",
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
        let mut roles: Vec<(usize, Role)> =
            self.table.coach.taught.iter().map(|cell| (*cell, Role::Known)).collect();
        match &step.reason {
            Reason::Pair { shared, .. } => {
                roles.extend(shared.iter().map(|cell| (*cell, Role::Shared)));
                roles.extend(step.numbers.iter().copied().zip([Role::ProofA, Role::ProofB]));
            }
            _ => roles.extend(step.numbers.iter().map(|cell| (*cell, Role::Proof))),
        }
        roles.extend(
            step.cells
                .iter()
                .map(|cell| (*cell, if step.are_mines { Role::Mine } else { Role::Safe })),
        );
        let headline = match (step.are_mines, step.cells.len()) {
            _ if !step.are_mines
                && step.cells.iter().any(|cell| game.cover(*cell) == Cover::Flag) =>
            {
                msg!("A flag is wrong")
            }
            (true, 1) => msg!("This is a mine"),
            (true, _) => msg!("These are mines"),
            (false, 1) => msg!("This cell is safe"),
            (false, _) => msg!("These cells are safe"),
        };
        Lesson { headline: Some(headline), detail: Some(detail), roles }
    }

    fn verdict(&self, before: &Mines, odds: &Odds) -> Lesson {
        let (game, sight) = (self.shown(), before.sight());
        let is_blast = |cell: &usize| {
            game.cover(*cell) == Cover::Open
                && game.layout().is_some_and(|layout| layout.is_mine(*cell))
        };
        let blast = game.grid().cells().find(is_blast).unwrap_or_default();
        let [x, y] = game.grid().place(blast);
        let distance = |cell: &usize| {
            let [column, row] = game.grid().place(*cell);
            column.abs_diff(x) + row.abs_diff(y)
        };
        let covered = game.grid().cells().filter(|cell| before.cover(*cell) != Cover::Open);
        let lowest = per_cent(covered.map(|cell| odds.of_mine[cell]).fold(1.0, f64::min));
        let is_flagged = |cell: &usize| game.cover(*cell) == Cover::Flag;
        let safe = odds.safe(&sight).min_by_key(|cell| (is_flagged(cell), distance(cell)));
        let risk = per_cent(odds.of_mine[blast]);
        let detail = match safe {
            Some(cell) if is_flagged(&cell) => {
                msg!("No guess was needed: the flag that is outlined was certainly wrong.")
            }
            Some(_) if risk == 100 => msg!(
                "No guess was needed: that cell had to be a mine, and the ticked one was safe."
            ),
            Some(_) => msg!(
                "No guess was needed: the ticked cell was certainly safe. Yours had a {}% chance of a mine.",
                risk
            ),
            None if risk == lowest => msg!(
                "It was a forced guess, and no cell was safer than your {}% chance of a mine.",
                risk
            ),
            None => msg!(
                "It was a forced guess. Yours had a {}% chance of a mine, and the safest {}%.",
                risk,
                lowest
            ),
        };
        Lesson {
            headline: None,
            detail: Some(detail),
            roles: safe.map(|cell| (cell, Role::Safe)).into_iter().collect(),
        }
    }
}
