//! What the shell needs from each game's table.

use std::path::Path;
use std::time::Duration;

use brav_core::play::{Game, Record};
use brav_core::settings::Settings;
use brav_core::words::{Message, Result, msg};
use brav_store::{Profile, SaveId, Session, Source};

use super::context::Request;
use super::{Context, Dispatcher, Results, TableMode, Tabletop, View};
use crate::ui::{AppWindow, GameId, Screen};

/// A lesson, a puzzle or a drill, in whatever form its table keeps it.
pub type Exercise = serde_json::Value;

/// One game's part of the window. A table owns its state, and knows no other table.
///
/// After every event the shell calls `collect` and then `update` on each table that has been
/// opened, and `draw` on the one that is showing.
pub trait Table: Results {
    type Mode: TableMode<Self::Game>;

    const ID: GameId;

    /// The start of the game that a first launch puts on the table.
    fn first_start(settings: &Settings) -> <Self::Game as Game>::Start;

    /// Makes the table. `data` is the folder for anything that the game stores besides its saves.
    fn new(top: Tabletop<Self::Game, Self::Mode>, data: &Path) -> Self;

    fn top(&self) -> &Tabletop<Self::Game, Self::Mode>;

    fn top_mut(&mut self) -> &mut Tabletop<Self::Game, Self::Mode>;

    /// Binds the adapter's callbacks, each time that the table comes to the front.
    fn connect(window: &AppWindow, dispatcher: &Dispatcher<Self>);

    fn handle(&mut self, event: TableEvent, context: &mut Context);

    /// Takes in background work that can bring another game or another screen.
    fn collect(&mut self, _context: &mut Context) {}

    /// Brings the table up to date, and starts whatever is due. The game on the table and the
    /// screen must stay, since no table is updated a second time for one event.
    fn update(&mut self, context: &mut Context);

    /// Fills the adapter from the table's state, and does nothing else.
    fn draw(&self, view: &View);

    fn steps(&self) -> Steps {
        Steps::one_by_one(self.top().game())
    }

    fn status(&self) -> TableStatus {
        TableStatus::default()
    }

    /// Hands on whatever else belongs to a game that has just been given to another player.
    fn follow_giving(&mut self, _id: &SaveId, _game: &Record<Self::Game>, _heir: &Profile) {}

    /// Where the player is in a lesson, a puzzle or a drill.
    fn exercise(&self) -> Option<Exercise> {
        None
    }

    fn resume_exercise(&mut self, _exercise: Exercise, _context: &mut Context) {}

    /// What the game's editor is working on, in any text that `resume_editor` understands.
    fn edited(&self) -> String {
        String::new()
    }

    fn resume_editor(&mut self, _edited: &str, _context: &mut Context) {}

    /// Takes a file or pasted text that holds no game, but something for this table's editor. It
    /// says whether it did.
    fn take_in(&mut self, _source: Source, _context: &mut Context) -> Result<bool> {
        Ok(false)
    }

    /// Puts `text`, which is the record that the player sees, on the clipboard.
    fn copy(&mut self, text: String, context: &mut Context) {
        match self.top().copy_gives_game_away() {
            true => copy_giving_away(text, &mut self.top_mut().session, context),
            false => context.copy(text, msg!("The game is copied as text.")),
        }
    }
}

/// What the shell tells a table.
pub enum TableEvent<'a> {
    Changed(Change),
    /// The player has turned away: to a dialog, another game or another window, or to quit.
    Suspended,
    ScreenOpened(Screen),
    /// The game on the table is deleted, given away or only put aside for a moment, so nobody is asked about leaving it.
    SetAside,
    /// The player wants the same start again, as a new game.
    SameAgain,
    /// The player wants to undo in an online game, where the friend must agree.
    TakeBack,
    /// A file or pasted text has put its game on the table.
    Imported,
    /// An invitation was pasted or clicked.
    Invitation(&'a str),
}

/// What has changed the position on the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// One move was made, which may be animated.
    Move,
    /// Moves were undone or redone.
    Undo,
    /// The mode changed, or a replay was dragged to another move.
    Jump,
    OtherGame,
}

/// How a table moves through its record.
#[derive(Default)]
pub struct Steps {
    /// How many of the game's moves stand after an undo, if there can be one.
    pub undo: Option<usize>,
    pub redo: Option<usize>,
    /// How long a replay takes over its next move, in a game that has a clock.
    pub replay: Option<Duration>,
}

impl Steps {
    pub fn one_by_one<G: Game>(game: &Record<G>) -> Self {
        let played = game.played().len();
        let redo = (!game.undone().is_empty()).then_some(played + 1);
        Self { undo: played.checked_sub(1), redo, replay: None }
    }
}

#[derive(Default)]
pub struct TableStatus {
    pub can_review: bool,
    /// Keys count for as long as they are held, so Shift must not change them.
    pub reads_held_keys: bool,
    /// A friend on another machine waits for the player at this table.
    pub calls_player: bool,
    /// Why an online game cannot be saved. A link writes its own journal, since nothing may be
    /// sent before it is on disk.
    pub journal_failure: Option<Message>,
}

/// The ways in which another game comes to any table.
pub trait TableExt: Table {
    /// Puts a new game on the table, or shows why there is none.
    fn begin(&mut self, start: Result<<Self::Game as Game>::Start>, context: &mut Context) {
        match start {
            Ok(start) => {
                self.top_mut().session.begin(start);
                self.arrive(context);
            }
            Err(problem) => context.refuse(problem),
        }
    }

    /// Shows the game that the session has just opened.
    fn arrive(&mut self, context: &mut Context) {
        self.top_mut().return_to_game();
        context.requests.push(Request::Arrive);
        self.handle(TableEvent::Changed(Change::OtherGame), context);
    }
}

impl<T: Table> TableExt for T {}

pub fn copy_giving_away<G: Game>(text: String, session: &mut Session<G>, context: &mut Context) {
    session.assist();
    let cost = msg!("A copy shows what is hidden, so this game is now assisted.");
    context.copy(text, msg!("The game is copied as text.").then(cost));
}
