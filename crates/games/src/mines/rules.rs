//! A game in progress.

use std::sync::Arc;

use brav_core::play::{Game, GameOver};
use brav_core::words::{Message, msg};

use super::solver::{Seen, Sight};
use super::{Action, End, Grid, Layout, Move, Rules, Scorecard, Setup, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Plain,
    Flag,
    Question,
    Open,
}

impl Cover {
    /// What the right button does to such a cell.
    pub fn next_mark(self, has_question_marks: bool) -> Option<Action> {
        match self {
            Self::Plain => Some(Action::Flag),
            Self::Flag if has_question_marks => Some(Action::Question),
            Self::Flag | Self::Question => Some(Action::Unmark),
            Self::Open => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffTheBoard(Message),
    GameOver,
    TimeRunsBackwards,
    NotDealt,
    NotTheFirstCell,
    OpensNothing,
    AlreadyOpen,
    OutOfFlags,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OffTheBoard(message) => message,
            Refusal::GameOver => GameOver.into(),
            Refusal::TimeRunsBackwards => msg!("its time is before that of the move before it"),
            Refusal::NotDealt => msg!("there is no board to open"),
            Refusal::NotTheFirstCell => msg!("This deal starts on the marked cell."),
            Refusal::OpensNothing => msg!("it opens nothing"),
            Refusal::AlreadyOpen => msg!("an open cell takes no mark"),
            Refusal::OutOfFlags => {
                msg!("There are only as many flags as mines. Take one back first.")
            }
        }
    }
}

/// Each move makes a new state, so states share the runs of cells that a move leaves alone.
const RUN: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct Mines {
    setup: Setup,
    grid: Grid,
    covers: Vec<Arc<[Cover; RUN]>>,
    opened: usize,
    flags: usize,
    has_flagged: bool,
    clicks: u32,
    last: Option<Move>,
    end: Option<End>,
}

impl Mines {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.setup.layout.as_deref()
    }

    pub fn cover(&self, cell: usize) -> Cover {
        self.covers[cell / RUN][cell % RUN]
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn last(&self) -> Option<Move> {
        self.last
    }

    pub fn has_begun(&self) -> bool {
        self.opened > 0 || self.end.is_some()
    }

    /// The cell that must be opened next, if only one may be.
    pub fn first(&self) -> Option<usize> {
        self.setup.first.filter(|_| !self.has_begun())
    }

    pub fn mines_left(&self) -> i32 {
        if self.end == Some(End::Won) {
            0
        } else {
            self.setup.size.mines as i32 - self.flags as i32
        }
    }

    pub fn is_out_of_flags(&self) -> bool {
        self.setup.rules == Rules::Classic && self.mines_left() == 0
    }

    pub fn milliseconds(&self) -> u32 {
        self.last.map_or(0, |last| last.milliseconds)
    }

    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// The share of the safe cells that is open, in per cent.
    pub fn progress(&self) -> usize {
        100 * self.opened / (self.grid.cells().len() - self.setup.size.mines)
    }

    /// What the solver may see: the numbers and the count of mines. Flags are left out, since they
    /// may be wrong.
    pub fn sight(&self) -> Sight {
        let seen = |cell: usize| match (self.cover(cell), self.layout()) {
            (Cover::Open, Some(layout)) if !layout.is_mine(cell) => {
                Seen::Number(layout.number(cell))
            }
            _ => Seen::Covered,
        };
        Sight {
            grid: self.grid.clone(),
            cells: self.grid.cells().map(seen).collect(),
            mines: Some(self.setup.size.mines),
        }
    }

    pub fn can_open(&self, cell: usize) -> bool {
        self.cover(cell) == Cover::Plain
            || (self.cover(cell) == Cover::Question && self.setup.rules != Rules::Classic)
    }

    /// Whether a number has its flags, and nothing left to open.
    pub fn is_finished(&self, cell: usize) -> bool {
        self.unflagged_round(cell).is_some_and(|(covered, mines)| covered.is_empty() && mines == 0)
    }

    /// The cells without a flag round a number that needs a mine in each of them.
    pub fn evident_mines(&self, cell: usize) -> Vec<usize> {
        let evident =
            self.unflagged_round(cell).filter(|(covered, mines)| covered.len() as i32 == *mines);
        evident.map(|(covered, _)| covered).unwrap_or_default()
    }

    /// The covered cells with no flag round an open number, and how many mines its flags leave.
    fn unflagged_round(&self, cell: usize) -> Option<(Vec<usize>, i32)> {
        let layout = self
            .layout()
            .filter(|layout| self.cover(cell) == Cover::Open && !layout.is_mine(cell))?;
        let shut = || self.grid.around(cell).filter(|other| self.cover(*other) != Cover::Open);
        let covered: Vec<usize> =
            shut().filter(|other| self.cover(*other) != Cover::Flag).collect();
        let flags = shut().count() - covered.len();
        Some((covered, i32::from(layout.number(cell)) - flags as i32))
    }

    /// The cells that a move would open by itself, before any opening spreads.
    pub fn opened_by(&self, played: Move) -> Vec<usize> {
        match (played.action, self.grid.at(played.place), self.layout()) {
            (Action::Open | Action::Chord, Ok(cell), Some(layout)) => {
                self.targets(played.action, cell, layout).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn set(&mut self, cell: usize, cover: Cover) {
        self.flags = self.flags + usize::from(cover == Cover::Flag)
            - usize::from(self.cover(cell) == Cover::Flag);
        Arc::make_mut(&mut self.covers[cell / RUN])[cell % RUN] = cover;
    }

    fn open(&mut self, mut waiting: Vec<usize>, layout: &Layout) {
        while let Some(cell) = waiting.pop() {
            if !self.can_open(cell) {
                continue;
            }
            self.set(cell, Cover::Open);
            if layout.is_mine(cell) {
                self.end = Some(End::Lost);
                continue;
            }
            self.opened += 1;
            if layout.number(cell) == 0 {
                waiting.extend(self.grid.around(cell));
            }
        }
    }

    /// The cells that a click or a chord on `cell` opens at once.
    fn targets(&self, action: Action, cell: usize, layout: &Layout) -> Result<Vec<usize>, Refusal> {
        let flags =
            self.grid.around(cell).filter(|other| self.cover(*other) == Cover::Flag).count();
        let mut cells: Vec<usize> = match action {
            _ if self.first().is_some_and(|first| first != cell) => {
                return Err(Refusal::NotTheFirstCell);
            }
            Action::Chord
                if self.cover(cell) == Cover::Open && flags == usize::from(layout.number(cell)) =>
            {
                self.grid.around(cell).collect()
            }
            Action::Chord => Vec::new(),
            _ => vec![cell],
        };
        cells.retain(|cell| self.can_open(*cell));
        if cells.is_empty() { Err(Refusal::OpensNothing) } else { Ok(cells) }
    }

    fn is_cleared(&self, layout: &Layout) -> bool {
        let is_flagged = |cell: usize| !layout.is_mine(cell) || self.cover(cell) == Cover::Flag;
        self.progress() == 100 || (self.is_out_of_flags() && self.grid.cells().all(is_flagged))
    }
}

impl Game for Mines {
    const NAME: &str = "mines";
    const SAVE_SHOWS_HIDDEN: bool = true;
    type Start = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Scorecard = Scorecard;
    type Notes = Trail;

    fn begin(setup: &Setup) -> Self {
        let grid =
            setup.layout.as_ref().map_or_else(|| setup.size.grid(), |layout| layout.grid().clone());
        let covered = Arc::new([Cover::Plain; RUN]);
        let covers = vec![covered; grid.cells().len().div_ceil(RUN)];
        Self {
            setup: setup.clone(),
            grid,
            covers,
            opened: 0,
            flags: 0,
            has_flagged: false,
            clicks: 0,
            last: None,
            end: None,
        }
    }

    fn after(&self, played: Move) -> Result<Self, Refusal> {
        let cell = self.grid.at(played.place).map_err(Refusal::OffTheBoard)?;
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if played.milliseconds < self.milliseconds() {
            return Err(Refusal::TimeRunsBackwards);
        }
        let clicks = self.clicks.saturating_add(played.wasted).saturating_add(1);
        let has_flagged = self.has_flagged || played.action == Action::Flag;
        let mut next = Self { clicks, has_flagged, last: Some(played), ..self.clone() };
        match (played.action, self.layout()) {
            (Action::Open | Action::Chord, None) => return Err(Refusal::NotDealt),
            (Action::Open | Action::Chord, Some(layout)) => {
                next.open(self.targets(played.action, cell, layout)?, layout)
            }
            _ if self.cover(cell) == Cover::Open => return Err(Refusal::AlreadyOpen),
            (Action::Flag, _) if self.is_out_of_flags() => {
                return Err(Refusal::OutOfFlags);
            }
            (Action::Flag, _) => next.set(cell, Cover::Flag),
            (Action::Question, _) => next.set(cell, Cover::Question),
            (Action::Unmark, _) => next.set(cell, Cover::Plain),
        }
        if next.end.is_none() && self.layout().is_some_and(|layout| next.is_cleared(layout)) {
            next.end = Some(End::Won);
        }
        Ok(next)
    }

    fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// An abandoned board counts as not won, or leaving a bad one would save a streak.
    fn counts_unfinished(_: &Scorecard) -> bool {
        true
    }

    fn scorecard(&self, setup: &Setup) -> Scorecard {
        let clicks = self.layout().map(Layout::fewest_clicks).unwrap_or_default();
        Scorecard {
            size: setup.size,
            rules: setup.rules,
            end: self.end,
            progress: self.progress() as u8,
            milliseconds: self.milliseconds(),
            bbbv: clicks.len() as u32,
            solved: clicks.iter().filter(|cell| self.cover(**cell) == Cover::Open).count() as u32,
            has_flagged: self.has_flagged,
        }
    }
}
