//! What each real-time game adds to its table.

use std::path::Path;

use brav_core::play::{Dealt, Formats, Game, RealTime, Record, Snapshot};
use brav_core::words::{Language, Message, Result};
use brav_store::{Autosave, Source};

use crate::platform::Sound;
use crate::shell::{Context, Ending, Sketch, View};
use crate::solo::{Bests, Offers, Solo};
use crate::ui::{GameId, Phase};

pub(super) type StartOf<F> = <<F as RealTimeField>::Game as Game>::Start;

/// What a field is to draw.
pub struct Shown<'a, G: Game> {
    pub snapshot: Snapshot<G>,
    pub phase: Phase,
    /// The start of the player's own game. A demonstration differs only in its deal.
    pub start: &'a G::Start,
    pub to_beat: Option<&'a G::Scorecard>,
    /// The game that New game would start.
    pub draft: &'a G::Start,
}

pub trait RealTimeField: Sized + 'static {
    type Game: RealTime + Solo + Formats;
    const ID: GameId;

    /// Makes the field. `data` is the folder for anything that the game stores besides its saves.
    fn new(data: &Path, autosave: &Autosave) -> Self;
    fn first_start() -> StartOf<Self>;
    /// The sound of what happened between two states a moment apart.
    fn sound(before: &Self::Game, after: &Self::Game) -> Option<Sound>;
    fn sketch(game: &Self::Game) -> Sketch;
    /// How the game ended. The records add the remark, and the result if there is none.
    fn ending(
        record: &Record<Self::Game>,
        to_beat: Option<&<Self::Game as Game>::Scorecard>,
        language: Language,
    ) -> Ending;
    /// The harder game that follows a game or a match that was won, with its name.
    fn next_game(record: &Record<Self::Game>) -> Option<(Message, StartOf<Self>)>;
    /// What makes the rest of a start, where that is too slow for one that is only offered.
    fn dealer(_start: &StartOf<Self>) -> Option<fn(Dealt) -> StartOf<Self>> {
        None
    }

    fn draw(&self, shown: &Shown<Self::Game>, view: &View);

    fn update(&mut self, _game: &Self::Game, _context: &mut Context) {}
    /// What New game opens with, while a game of this start is on the table.
    fn first_draft(&mut self, on_table: &StartOf<Self>, context: &mut Context) -> StartOf<Self>;

    fn offers(&mut self, draft: &StartOf<Self>, bests: &Bests<Self::Game>) -> Offers<Self::Game>;

    /// What the editor is working on.
    fn edited(&self) -> String;

    fn resume_editor(&mut self, edited: &str, on_table: &StartOf<Self>, context: &mut Context);

    /// See [`crate::shell::Table::take_in`]. `on_table` is the start of the player's game.
    fn take_in(
        &mut self,
        _source: Source,
        _on_table: &StartOf<Self>,
        _context: &mut Context,
    ) -> Result<bool> {
        Ok(false)
    }

    /// A file or pasted text has put a game with this start on the table.
    fn imported(&mut self, _start: &StartOf<Self>) {}

    fn undo_target(_record: &Record<Self::Game>) -> Option<usize> {
        None
    }

    fn redo_target(_record: &Record<Self::Game>) -> Option<usize> {
        None
    }
}
