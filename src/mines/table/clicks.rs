//! What a click on the field does, and the dealing that the first may ask for.

use std::time::Duration;

use brav_core::play::{Game, Task};
use brav_core::words::Result;
use brav_games::mines::settings::{CHORD_BY_CLICK, FLAG_BY_NUMBER, FLAG_MODE, QUESTION_MARKS};
use brav_games::mines::{Action, Cover, End, GRAIN, Move, Point, Refusal, Setup};

use super::{MinesTable, Purpose, is_under_way};
use crate::mines::mode::MinesMode;
use crate::platform::{self, Sound};
use crate::shell::{Change, Context, TableExt};

/// How long a click waits for its deal. A usual board takes far less, so the click is played at once.
const DEAL_PATIENCE: Duration = Duration::from_millis(15);

/// Moves can come in bursts that outrun the disk, and a crash would then lose several. So each
/// waits for its save, but for too short a time to be felt on a slow disk.
const SAVE_PATIENCE: Duration = Duration::from_millis(6);

impl MinesTable {
    /// The cell, if it can be played now.
    fn playable(&self, cell: i32) -> Option<usize> {
        let cells = self.top.shown().now().grid().cells();
        let is_ready = self.is_interactive() && self.dealing.is_none();
        usize::try_from(cell).ok().filter(|cell| is_ready && cells.contains(cell))
    }

    /// Handles the left button. Until a cell is open, a click opens even in flag mode.
    pub(super) fn click(&mut self, index: i32, context: &mut Context) {
        let Some(cell) = self.playable(index) else { return };
        let (game, settings) = (self.top.shown().now(), context.settings);
        match game.cover(cell) {
            Cover::Open if !settings.get(&CHORD_BY_CLICK) => {
                self.flag_round(cell, context);
            }
            Cover::Open => self.open(index, context),
            _ if settings.get(&FLAG_MODE) && is_under_way(game) => self.mark(index, context),
            _ => self.open(index, context),
        }
    }

    /// Opens a covered cell, or the cells round a number.
    pub(super) fn open(&mut self, cell: i32, context: &mut Context) {
        let Some(cell) = self.playable(cell) else { return };
        let record = self.top.shown();
        if record.start().layout.is_none() && record.now().can_open(cell) {
            let undealt = record.start().clone();
            self.deal(Purpose::FirstCell(cell), context, move || {
                undealt.dealt_at(cell, rand::random())
            });
        } else if record.now().cover(cell) != Cover::Open {
            self.play(Action::Open, cell, context);
        } else if !self.flag_round(cell, context) {
            self.play(Action::Chord, cell, context);
        }
    }

    pub(super) fn chord(&mut self, cell: i32, context: &mut Context) {
        if let Some(cell) = self.playable(cell) {
            self.play(Action::Chord, cell, context);
        }
    }

    pub(super) fn mark(&mut self, cell: i32, context: &mut Context) {
        let Some(cell) = self.playable(cell) else { return };
        let cover = self.top.shown().now().cover(cell);
        if let Some(action) = cover.next_mark(context.settings.get(&QUESTION_MARKS)) {
            self.play(action, cell, context);
        }
    }

    /// Follows the pointer, whose `place` is in cells, for the game's replay.
    pub(super) fn point(&mut self, place: [f32; 2]) {
        let milliseconds = self.stopwatch.milliseconds(platform::now());
        let point =
            Point { milliseconds, place: place.map(|cells| (cells * GRAIN as f32).floor() as i16) };
        self.pointer = Some(point);
        if self.stopwatch.is_running() {
            self.top.session.notes_mut().pass(point);
        }
    }

    /// Flags the evident mines of a number, if the player likes that, and says whether it did.
    /// Each flag is a move, so that efficiency is the same as by hand.
    fn flag_round(&mut self, cell: usize, context: &mut Context) -> bool {
        let mut mines = self.top.shown().now().evident_mines(cell);
        mines.retain(|_| context.settings.get(&FLAG_BY_NUMBER));
        mines.iter().for_each(|mine| self.play(Action::Flag, *mine, context));
        !mines.is_empty()
    }

    fn play(&mut self, action: Action, cell: usize, context: &mut Context) {
        let (place, milliseconds) =
            (self.top.shown().now().grid().place(cell), self.stopwatch.milliseconds(context.now));
        let played = Move { action, place, milliseconds, wasted: self.wasted };
        let is_refused = match &mut self.top.mode {
            MinesMode::Drill(drill) => drill.refuses(played),
            MinesMode::Race(race) => race.refuses(played, &mut self.progress, context.now),
            MinesMode::Playing | MinesMode::Replay(..) => false,
        };
        if is_refused {
            self.ask_for_hint(context);
            return context.sound(Sound::Refuse);
        }
        let outcome = match &mut self.top.mode {
            MinesMode::Drill(drill) => drill.record.play(played),
            MinesMode::Race(race) => race.record.play(played),
            MinesMode::Playing | MinesMode::Replay(..) => {
                let session = &mut self.top.session;
                session.game().now().after(played).and_then(|_| {
                    session.notes_mut().click(played, self.pointer);
                    session.play(played)
                })
            }
        };
        match outcome {
            Ok(()) => {
                self.changed(Change::Move, context);
                self.top.session.saves().autosave.flush(SAVE_PATIENCE);
                context.sound(match (self.top.shown().now().end(), action) {
                    (Some(End::Won), _) => Sound::Lay(8),
                    (Some(End::Lost), _) => Sound::Blast,
                    (None, Action::Open | Action::Chord) => {
                        Sound::Open(self.ripple.cells.len() as u32)
                    }
                    (None, _) => Sound::Pick,
                });
            }
            Err(refusal @ (Refusal::OutOfFlags | Refusal::NotTheFirstCell)) => {
                self.refusal = Some(refusal.into());
                context.sound(Sound::Refuse);
            }
            Err(_) => self.wasted += u32::from(is_under_way(self.top.shown().now())),
        }
    }

    pub(super) fn deal(
        &mut self,
        purpose: Purpose,
        context: &mut Context,
        deal: impl FnOnce() -> Result<Setup> + Send + 'static,
    ) {
        (self.purpose, self.dealing) = (purpose, Some(Task::spawn(context.waker, move |_| deal())));
        self.collect_deal(DEAL_PATIENCE, context);
    }

    pub(super) fn collect_deal(&mut self, patience: Duration, context: &mut Context) {
        match (Task::finished_within(&mut self.dealing, patience), self.purpose) {
            (Some(setup), Purpose::NewGame) => self.begin(setup, context),
            (Some(setup), Purpose::FirstCell(cell)) => {
                match setup.and_then(|setup| Ok(self.top.game().with_start(setup)?)) {
                    Ok(dealt) => {
                        self.top.session.revise(dealt);
                        self.play(Action::Open, cell, context);
                    }
                    Err(problem) => context.report(problem),
                }
            }
            (None, _) => {}
        }
    }
}
