//! The searches behind hints, the odds on each cell, and the verdict on a loss.

use brav_core::play::{Record, Task, Waker};
use brav_core::words::Result;
use brav_games::mines::solver::{Hint, Odds, Sight, Step, hint};
use brav_games::mines::{Cover, End, Mines, Verdict};

use crate::shell::Change;

/// The odds for the state on the table or, after a loss, for the state before the losing move.
pub struct Analysis {
    odds: Odds,
    pub verdict: Option<Verdict>,
}

#[derive(Default)]
pub struct Coach {
    pub hint: Option<Result<Hint>>,
    /// Mines that hints have shown, so that the next hint goes on from them.
    pub taught: Vec<usize>,
    hinting: Option<Task<Hint>>,
    pub shows_odds: bool,
    pub analysis: Option<Result<Analysis>>,
    analysing: Option<Task<Analysis>>,
}

impl Coach {
    pub fn forget(&mut self, change: Change) {
        let taught =
            if change == Change::Move { std::mem::take(&mut self.taught) } else { Vec::new() };
        // Odds make a game an assisted one, so the next game starts without them.
        let shows_odds = self.shows_odds && change != Change::OtherGame;
        *self = Self { taught, shows_odds, ..Self::default() };
    }

    pub fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }

    /// Starts the search for a hint, which may use only what is in `sight`.
    pub fn ask_for_hint(&mut self, game: &Mines, sight: Sight, waker: &Waker) {
        if game.has_begun() && !self.is_hinting() {
            let flags = game.grid().cells().filter(|cell| game.cover(*cell) == Cover::Flag);
            let believed: Vec<usize> = flags.chain(self.taught.clone()).collect();
            self.hinting =
                Some(Task::spawn(waker, move |context| Ok(hint(&sight, &believed, context)?)));
        }
    }

    /// Collects finished searches and starts any that is due. Says whether the player got help.
    pub fn update(&mut self, record: &Record<Mines>, waker: &Waker) -> bool {
        let (hint, analysis) =
            (Task::finished(&mut self.hinting), Task::finished(&mut self.analysing));
        let has_helped = matches!(hint, Some(Ok(_))) || matches!(analysis, Some(Ok(_)));
        if let Some(Ok(Hint::Step(Step { cells, are_mines: true, .. }))) = &hint {
            self.taught.extend(cells);
        }
        self.hint = hint.or(self.hint.take());
        self.analysis = analysis.or(self.analysis.take());
        if !self.wants_analysis(record.now()) {
            self.analysing = None;
        } else if self.analysis.is_none() && self.analysing.is_none() {
            self.analysing = Some(analyse(record, waker));
        }
        has_helped
    }

    pub fn wants_analysis(&self, game: &Mines) -> bool {
        match game.end() {
            Some(end) => end == End::Lost,
            None => self.shows_odds && game.has_begun(),
        }
    }

    pub fn shown_odds(&self, game: &Mines) -> Option<&Odds> {
        let analysis = self.analysis.as_ref()?.as_ref().ok()?;
        (self.shows_odds && self.wants_analysis(game)).then_some(&analysis.odds)
    }
}

fn analyse(record: &Record<Mines>, waker: &Waker) -> Task<Analysis> {
    let lost = Some(record.now().clone()).filter(|game| game.end().is_some());
    let before = record.state_after(record.played().len() - usize::from(lost.is_some()));
    Task::spawn(waker, move |context| {
        let odds = Odds::of(&before.sight(), context)?;
        let verdict = lost.map(|lost| Verdict::of(&before, &lost, &odds, context)).transpose()?;
        Ok(Analysis { odds, verdict })
    })
}
