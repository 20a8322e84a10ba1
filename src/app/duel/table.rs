//! The table of a game for two.

use std::path::Path;
use std::time::Duration;

use slint::ComponentHandle;

use super::review::ReviewScreen;
use super::seats::{Seating, controller_of};
use super::statistics;
use crate::app::platform::Sound;
use crate::app::shell::{
    Change, Context, Description, Dispatcher, Rows, Statistics, Table, View, action,
};
use crate::app::ui::{self, AppWindow, GameId, Screen};
use crate::play::{
    BySeat, Controller, Duel, DuelScorecard, Formats, Game, Mode, Outcome, Player, Record, Referee,
    SearchContext, SearchResult, Step, Task, Turn,
};
use crate::settings::Settings;
use crate::store::{History, Session};
use crate::words::{Language, Result, msg};

type MoveOf<B> = <<B as Board>::Game as Game>::Move;
type StartOf<B> = <<B as Board>::Game as Game>::Start;

/// The part of a [`DuelTable`] that is one game's own. Its value holds what is no part of the
/// record, such as the card that is picked up.
pub trait Board: Default + 'static {
    type Game: Duel + Formats;
    type Hint: Send + 'static;
    const ID: GameId;

    fn seating() -> Seating;
    fn first_start(settings: &Settings) -> StartOf<Self>;
    /// The start of a rematch, but for its players.
    fn next_start(last: &StartOf<Self>) -> StartOf<Self>;

    fn connect(window: &AppWindow, dispatcher: &Dispatcher<DuelTable<Self>>);
    fn changed(&mut self, change: Change);
    /// The sound of the move that led to `game`.
    fn sound(game: &Self::Game) -> Sound;
    /// Shows the move that the computer is about to make.
    fn announce(&mut self, played: MoveOf<Self>);
    fn hint_search(
        &self,
        game: &Self::Game,
    ) -> impl FnOnce(&SearchContext) -> SearchResult<Self::Hint> + Send + use<Self>;
    fn show_hint(&mut self, hint: Self::Hint);

    fn draw(&self, record: &Record<Self::Game>, names: &BySeat<String>, view: &View);
    /// Fills the review's pictures of the move that was played from `game`, and of the best one.
    fn draw_comparison(
        game: &Self::Game,
        moves: [MoveOf<Self>; 2],
        names: &BySeat<String>,
        view: &View,
    );
}

pub struct DuelTable<B: Board> {
    session: Session<B::Game>,
    board: B,
    /// There is none behind a dialog or a replay, so that no move is made unseen.
    referee: Option<Referee<B::Game>>,
    hint: Option<Task<B::Hint>>,
    review: Option<ReviewScreen<B::Game>>,
    /// When to show the result of the game that has just ended.
    result_due: Option<Duration>,
    ratings: Rows<i32>,
}

impl<B: Board> DuelTable<B> {
    /// Passes a person's input to the board, if it is their turn, and plays any move that it makes.
    pub fn input(
        &mut self,
        context: &mut Context,
        handle: impl FnOnce(&mut B, &B::Game, &mut Context) -> Option<MoveOf<B>>,
    ) {
        if self.awaits_person(context.is_replaying)
            && let Some(played) = handle(&mut self.board, self.session.record().now(), context)
        {
            self.play(played, context);
        }
    }

    /// Begins a game between the new-game dialog's left and right players.
    pub fn begin_between(
        &mut self,
        [left, right]: [ui::Player; 2],
        start: Result<StartOf<B>>,
        context: &mut Context,
    ) {
        let players = B::seating().players(&left, &right);
        self.begin(players.and_then(|players| Ok(B::Game::with_players(start?, players))), context);
    }

    fn awaits_person(&self, is_replaying: bool) -> bool {
        !is_replaying && self.session.record().turn() == Turn::Choice(Controller::Person)
    }

    /// A refused move needs no message: the places that can be played are marked.
    fn play(&mut self, played: MoveOf<B>, context: &mut Context) {
        if self.session.play(played).is_ok() {
            self.changed(Change::Move, context);
            let game = self.session.record().now();
            self.result_due = game.is_over().then(|| context.now + context.timings.result);
            context.sound(B::sound(game));
        }
    }

    /// The same for one position of one game, so that asking again gives the same answer.
    fn seed(&self) -> u64 {
        self.session.id().seed().wrapping_add(self.session.record().played().len() as u64)
    }

    fn ask_for_hint(&mut self, context: &Context) {
        if self.awaits_person(context.is_replaying) && self.hint.is_none() {
            let (search, seed) = (self.board.hint_search(self.session.record().now()), self.seed());
            self.hint = Some(Task::spawn(context.waker, move |context| {
                Ok(search(&context.with_seed(seed))?)
            }));
        }
    }

    fn reseat(&mut self, side: ui::Side, controller: Controller, context: &mut Context) {
        self.session.revise(self.session.game().reseated(B::seating().seat_on(side), controller));
        self.changed(Change::Jump, context);
        context.show(Screen::Table);
    }

    /// The same seat starts, so the player who went second now goes first.
    fn rematch(&mut self, context: &mut Context) {
        let game = self.session.game();
        let players: BySeat<Player> = game.players().clone().swapped();
        self.begin(Ok(B::Game::with_players(B::next_start(game.start()), players)), context);
    }

    /// If the move was the computer's, its seat goes to the person who wants to try.
    fn try_again(&mut self, context: &mut Context) {
        let Some(index) = self.review.as_ref().and_then(ReviewScreen::selected) else { return };
        self.session.set_variation(None);
        self.session.seek(index);
        let game = self.session.game();
        if let Turn::Choice(Controller::Computer(_)) = game.turn() {
            self.session.revise(game.reseated(game.now().mover(), Controller::Person));
        }
        self.changed(Change::Undo, context);
        context.show(Screen::Table);
    }

    fn run_turn(&mut self, context: &mut Context) {
        let is_seen =
            !context.is_replaying && matches!(context.screen, Some(Screen::Table | Screen::Menu));
        let record = self.session.record();
        if self
            .referee
            .take_if(|referee| !is_seen || !referee.is_for(record))
            .is_some_and(|referee| referee.is_busy())
        {
            self.board.changed(Change::Jump);
        }
        if !is_seen {
            return;
        }
        let seed = self.seed();
        let start =
            || Referee::start(record, seed, context.now, context.timings.turn, context.waker);
        match self.referee.get_or_insert_with(start).advance(context.now) {
            Some(Step::Announce(played)) => self.board.announce(played),
            Some(Step::Play(played)) => {
                self.play(played, context);
                return self.run_turn(context);
            }
            Some(Step::Fail(cause)) => context.report(cause.at(msg!("The computer cannot think"))),
            None => {}
        }
        context.wake_at(self.referee.as_ref().and_then(Referee::deadline));
    }

    fn show_result_when_due(&mut self, context: &mut Context) {
        if context.screen != Some(Screen::Table) {
            return;
        }
        if self.result_due.take_if(|due| *due <= context.now).is_some() {
            let outcome = Outcome::of(&self.scorecard());
            context.sound(match (outcome.margin(), outcome.mode) {
                (0, _) => Sound::Draw,
                (..0, Mode::Against(_)) => Sound::Loss,
                _ => Sound::Win,
            });
            context.show(Screen::Result);
        }
        context.wake_at(self.result_due);
    }

    fn scorecard(&self) -> DuelScorecard {
        self.session.game().now().scorecard(self.session.game().start())
    }
}

impl<B: Board> Table for DuelTable<B> {
    type Game = B::Game;
    const ID: GameId = B::ID;

    fn first_start(settings: &Settings) -> StartOf<B> {
        B::first_start(settings)
    }

    fn new(session: Session<B::Game>, _: &Path) -> Self {
        Self {
            session,
            board: B::default(),
            referee: None,
            hint: None,
            review: None,
            result_due: None,
            ratings: Rows::default(),
        }
    }

    fn session(&self) -> &Session<B::Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<B::Game> {
        &mut self.session
    }

    fn connect(window: &AppWindow, on: &Dispatcher<Self>) {
        let duel: ui::Duel = window.global();
        duel.on_hint(action!(on, |table, context| table.ask_for_hint(context)));
        duel.on_reseat(action!(on, |table, context, side, player| table.reseat(
            side,
            controller_of(&player),
            context
        )));
        duel.on_rematch(action!(on, |table, context| table.rematch(context)));
        let review: ui::Review = window.global();
        review.on_pick(action!(on, |table, _, index| table
            .review
            .iter_mut()
            .for_each(|review| review.pick(index))));
        review.on_toggle(action!(on, |table, _| table
            .review
            .iter_mut()
            .for_each(ReviewScreen::toggle)));
        review.on_try_again(action!(on, |table, context| table.try_again(context)));
        B::connect(window, on);
    }

    fn update(&mut self, context: &mut Context) {
        match Task::finished(&mut self.hint) {
            Some(Ok(hint)) => {
                self.session.assist();
                self.board.show_hint(hint);
            }
            Some(Err(cause)) => context.report(cause.at(msg!("The computer cannot think"))),
            None => {}
        }
        self.run_turn(context);
        self.show_result_when_due(context);
        if let Some(review) = &mut self.review {
            review.update(context);
        }
    }

    fn draw(&self, view: &View) {
        let (record, seating, adapter) =
            (self.session.record(), B::seating(), view.adapter::<ui::Duel>());
        let names = seating.names(record.players(), view.language);
        seating.draw(record, &names, view);
        adapter.set_ratings(self.ratings.showing(B::Game::RATINGS));
        adapter.set_interactive(self.awaits_person(view.replay.is_some()));
        adapter.set_thinking(self.referee.as_ref().is_some_and(Referee::is_busy));
        adapter.set_passing(view.replay.is_none() && matches!(record.turn(), Turn::Forced(_)));
        adapter.set_hinting(self.hint.is_some());
        adapter.set_over(record.now().is_over());
        self.board.draw(record, &names, view);
        match (view.screen, &self.review) {
            (Screen::NewGame | Screen::Seat, _) => {
                adapter.set_suggested_level(
                    statistics::suggested_level(&self.session).number().into(),
                );
            }
            (Screen::Result, _) => {
                adapter.set_remark(view.sentence(statistics::remark(&self.session).as_ref()))
            }
            (Screen::Review, Some(review)) => {
                review.draw(&names, view, |game, moves| {
                    B::draw_comparison(game, moves, &names, view)
                });
            }
            _ => {}
        }
    }

    fn changed(&mut self, change: Change, _: &mut Context) {
        (self.referee, self.hint, self.result_due) = (None, None, None);
        self.board.changed(change);
    }

    /// A game that was reviewed a moment ago keeps what was found.
    fn screen_opened(&mut self, screen: Screen, _: &mut Context) {
        if screen == Screen::Review {
            let (game, seed) = (self.session.game(), self.session.id().seed());
            let kept = self.review.take().and_then(|review| review.reopened_for(game));
            self.review = Some(kept.unwrap_or_else(|| ReviewScreen::new(game.clone(), seed)));
        }
    }

    fn describe(scorecard: &DuelScorecard, language: Language) -> Description {
        let seating = B::seating();
        let (names, left, right) =
            (seating.names(&scorecard.players, language), seating.left, seating.left.other());
        Description {
            title: format!("{} – {}", names[left], names[right]),
            result: format!("{} – {}", scorecard.scores[left], scorecard.scores[right]),
        }
    }

    fn statistics(&self, history: &History<B::Game>, language: Language) -> Statistics {
        statistics::pages(history, Outcome::of(&self.scorecard()).mode, &B::seating(), language)
    }

    fn undo_target(record: &Record<B::Game>) -> Option<usize> {
        record.undo_target()
    }

    fn redo_target(record: &Record<B::Game>) -> Option<usize> {
        record.redo_target()
    }

    fn can_review(&self) -> bool {
        self.session.game().end().is_over()
    }
}
