//! What the frame needs from each game's table.

use chrono::Local;

use super::ui::{self, Screen};
use super::{App, action};
use crate::play::{DealCode, Dealt, Game, Record, Summary, start_of_code};
use crate::store::Source;
use crate::store::settings::Settings;
use crate::words::Result;

pub type StartOf<T> = <<T as Table>::Game as Game>::Start;

/// A game's own part of the window. Its value holds what is no part of the record, such as the
/// card that is picked up.
pub trait Table: Default + 'static {
    type Game: Game;
    /// The endings of other programs' files that `read` understands.
    const EXTENSIONS: &[&str];

    /// The games in a file, or in pasted text.
    fn read(source: Source) -> Result<Vec<Record<Self::Game>>>;
    /// A game as text to paste elsewhere.
    fn write(record: &Record<Self::Game>) -> String;

    /// The game of a first launch.
    fn first_start(settings: &Settings) -> StartOf<Self>;
    fn connect(app: &App<Self>);
    /// Fills a screen that is about to open.
    fn prepare(app: &mut App<Self>, screen: Screen);
    /// Brings the window up to date, after any change.
    fn present(app: &mut App<Self>);
    /// Who played and how it stands, for the list of games.
    fn describe(app: &App<Self>, game: &Summary<Self::Game>) -> [String; 2];

    /// How many moves stand after an undo, if there can be one.
    fn undo_target(record: &Record<Self::Game>) -> Option<usize>;
    fn redo_target(record: &Record<Self::Game>) -> Option<usize>;
    fn changed(&mut self, change: Change);

    /// The game is about to lose the window, to another game or by quitting.
    fn leave(_app: &mut App<Self>) {}

    /// How long a replay waits before the move with this index, in a game that has a clock.
    fn replay_pause(_record: &Record<Self::Game>, _index: usize) -> Option<u32> {
        None
    }
}

/// How the state on the table came to be another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// By one move, which may be animated.
    Move,
    /// By undo, redo or the replay's slider.
    Jump,
    OtherGame,
}

pub fn shuffled() -> Dealt {
    DealCode::from_bits(rand::random()).into()
}

impl<T: Table> App<T> {
    /// The state on the table: the game's own, or the one that a replay has reached.
    pub(super) fn shown(&self) -> &T::Game {
        let record = self.session.record();
        self.replay.map_or(record.now(), |replay| &record.states()[replay.shown])
    }

    /// The part of the new-game dialog that every game has.
    pub(super) fn prepare_new_game(&self) {
        let (record, form) = (self.session.record(), self.ui::<ui::NewGame>());
        form.set_deal("shuffled".into());
        form.set_code("".into());
        form.set_problem("".into());
        form.set_today(Local::now().date_naive().to_string().into());
        form.set_leaves_a_game(!record.line().is_empty() && !record.end().is_over());
    }

    pub(super) fn offer_code(&mut self, code: &str) {
        self.show(Screen::NewGame);
        self.ui::<ui::NewGame>().set_deal("code".into());
        self.ui::<ui::NewGame>().set_code(code.into());
    }

    /// Begins a game with the deal that the new-game dialog asks for.
    pub(super) fn begin_dealt(
        &mut self,
        start: impl FnOnce(Dealt) -> Result<StartOf<T>>,
    ) -> Result<()> {
        let form: ui::NewGame = self.ui();
        match form.get_deal().as_str() {
            "daily" => self.session.begin_chosen(start(Dealt::of_day(Local::now().date_naive()))?),
            "code" => self.session.begin_chosen(start_of_code(&form.get_code(), start)?),
            _ => self.session.begin(start(shuffled())?),
        }
        Ok(())
    }

    /// Connects the new-game dialog's button to `begin`, whose refusal the dialog shows.
    pub(super) fn connect_new_game(&self, begin: fn(&mut Self) -> Result<()>) {
        self.ui::<ui::NewGame>().on_start(action!(self, |app| match begin(app) {
            Ok(()) => app.arrive(),
            Err(problem) => app.ui::<ui::NewGame>().set_problem(app.frame.state(&problem)),
        }));
    }

    /// To be called once the session holds another game.
    pub(super) fn arrive(&mut self) {
        self.table.changed(Change::OtherGame);
        self.replay = None;
        self.frame.notices.drop_news();
        self.show(Screen::Table);
    }

    pub(super) fn jump_to(&mut self, played: usize) {
        self.replay = None;
        self.session.seek(played);
        self.table.changed(Change::Jump);
    }
}
