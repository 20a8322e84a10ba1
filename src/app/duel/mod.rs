//! What the games for two share: seats, the computer's turn, hints, the review and statistics.

mod computer;
mod review;
mod seats;
mod statistics;

use super::job::Job;
use super::sound::Sound;
use super::table::Change;
use super::ui::{self, Screen};
use super::{App, Table, action};
use crate::play::{Duel, Game, Mode, Outcome, Player, Record, Summary, Thinker, Thought};
use crate::store::settings::Settings;
use crate::store::{Source, save};
use crate::words::{Message, Result};

pub type DuelApp<B> = App<DuelTable<B>>;
type MoveOf<B> = <<B as Board>::Game as Game>::Move;
type StartOf<B> = <<B as Board>::Game as Game>::Start;

/// The part of a [`DuelTable`] that is one game's own.
pub trait Board: Default + 'static {
    type Game: Duel;
    type Hint: Send + 'static;
    /// The seat that is drawn on the left.
    const LEFT: usize;
    const EXTENSIONS: &[&str] = &[];

    fn read(source: Source) -> Result<Vec<Record<Self::Game>>> {
        source.saved_games()
    }

    fn write(record: &Record<Self::Game>) -> String {
        save::to_text(record)
    }

    /// What a seat is called while its player has no name.
    fn seat_name(seat: usize) -> Message;
    fn first_start(settings: &Settings) -> StartOf<Self>;
    /// The start of a rematch, but for its players.
    fn next_start(last: &StartOf<Self>) -> StartOf<Self>;
    /// Begins the game that the new-game dialog describes.
    fn begin(app: &mut DuelApp<Self>, players: [Player; 2]) -> Result<()>;

    fn connect(app: &DuelApp<Self>);
    fn prepare(app: &DuelApp<Self>, screen: Screen);
    fn present(app: &DuelApp<Self>);
    /// Fills the review's pictures of the move that was played from `game`, and of the best one.
    fn compare(app: &DuelApp<Self>, game: &Self::Game, moves: [MoveOf<Self>; 2]);
    fn changed(&mut self, change: Change);

    /// The sound of the move that led to `game`.
    fn sound(game: &Self::Game) -> Sound;
    /// Shows the move that the computer is about to make.
    fn announce(&mut self, played: MoveOf<Self>);
    fn hint_task(
        &self,
        game: &Self::Game,
    ) -> impl FnOnce(&Thinker) -> Thought<Self::Hint> + Send + use<Self>;
    fn show_hint(&mut self, hint: Self::Hint);
}

pub struct DuelTable<B: Board> {
    pub board: B,
    turn: Option<computer::Turn<B::Game>>,
    hinting: Option<Job>,
    review: Option<review::Reviewing<B::Game>>,
    /// The last move ended the game, and the result has not been shown yet.
    just_ended: bool,
}

impl<B: Board> Default for DuelTable<B> {
    fn default() -> Self {
        Self { board: B::default(), turn: None, hinting: None, review: None, just_ended: false }
    }
}

impl<B: Board> Table for DuelTable<B> {
    type Game = B::Game;
    const EXTENSIONS: &[&str] = B::EXTENSIONS;

    fn read(source: Source) -> Result<Vec<Record<B::Game>>> {
        B::read(source)
    }

    fn write(record: &Record<B::Game>) -> String {
        B::write(record)
    }

    fn first_start(settings: &Settings) -> StartOf<B> {
        B::first_start(settings)
    }

    fn connect(app: &App<Self>) {
        app.ui::<ui::Duel>().on_hint(action!(app, |app| app.ask_for_hint()));
        seats::connect(app);
        review::connect(app);
        statistics::connect(app);
        B::connect(app);
    }

    fn prepare(app: &mut App<Self>, screen: Screen) {
        match screen {
            Screen::NewGame | Screen::Seat => app.prepare_seats(),
            Screen::Result => app.prepare_result(),
            Screen::Review => app.prepare_review(),
            Screen::Statistics => app.prepare_statistics(),
            _ => {}
        }
        B::prepare(app, screen);
    }

    fn present(app: &mut App<Self>) {
        app.follow_turn();
        app.present_seats();
        app.present_review();
        let view: ui::Duel = app.ui();
        view.set_interactive(app.is_interactive());
        view.set_thinking(app.table.turn.is_some());
        view.set_passing(app.replay.is_none() && app.shown().forced().is_some());
        view.set_hinting(app.table.hinting.is_some());
        view.set_over(app.shown().is_over());
        app.ui::<ui::Shell>().set_just_ended(app.table.just_ended && app.screen() == Screen::Table);
        app.ui::<ui::Shell>().set_can_review(app.session.record().end().is_over());
        B::present(app);
    }

    fn describe(app: &App<Self>, game: &Summary<B::Game>) -> [String; 2] {
        let scores = game.state.scores();
        let [left, right] = [B::LEFT, 1 - B::LEFT];
        let name = |seat: usize| app.name_among(B::Game::players(&game.start), seat);
        [
            format!("{} – {}", name(left), name(right)),
            format!("{} – {}", scores[left], scores[right]),
        ]
    }

    fn undo_target(record: &Record<B::Game>) -> Option<usize> {
        record.undo_target()
    }

    fn redo_target(record: &Record<B::Game>) -> Option<usize> {
        record.redo_target()
    }

    fn changed(&mut self, change: Change) {
        (self.turn, self.hinting, self.just_ended) = (None, None, false);
        self.board.changed(change);
    }
}

impl<B: Board> DuelApp<B> {
    /// Whether a person may move now.
    pub(super) fn is_interactive(&self) -> bool {
        let record = self.session.record();
        self.replay.is_none() && !record.now().is_over() && record.rests_at(record.played().len())
    }

    /// A refused move needs no message: the places that can be played are marked.
    pub(super) fn play(&mut self, played: MoveOf<B>) {
        if self.session.play(played).is_ok() {
            self.table.changed(Change::Move);
            self.table.just_ended = self.shown().is_over();
            self.frame.sound(B::sound(self.shown()));
        }
    }

    fn ask_for_hint(&mut self) {
        if self.is_interactive() && self.table.hinting.is_none() {
            let task = self.table.board.hint_task(self.shown());
            self.table.hinting = Some(self.think(task, |app, hint| {
                app.table.hinting = None;
                app.session.assist();
                app.table.board.show_hint(hint);
            }));
        }
    }

    fn prepare_result(&mut self) {
        self.table.just_ended = false;
        let outcome = Outcome::between(self.players(), self.shown().scores());
        self.frame.sound(match (outcome.margin(), outcome.mode) {
            (0, _) => Sound::Draw,
            (..0, Mode::Against(_)) => Sound::Loss,
            _ => Sound::Win,
        });
        let remarks = self.remarks_on_result().into_iter().map(|remark| self.say(&remark));
        self.ui::<ui::Duel>().set_remark(crate::words::joined(remarks, " ").into());
    }
}
