//! The table of a game for two.

use std::path::Path;

use slint::ComponentHandle;

use super::ending::{self, Comparison};
use super::review::ReviewScreen;
use super::seats::{Seating, controller_of};
use super::statistics;
use crate::app::platform::Sound;
use crate::app::shell::{
    Change, Context, Description, Dispatcher, Ending, Rows, Sketch, Statistics, Table, View, action,
};
use crate::app::ui::{self, AppWindow, GameId, Screen};
use crate::play::{
    BySeat, Controller, Duel, DuelScorecard, Formats, Game, Outcome, Player, Record, Referee,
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
    /// The sound of setting the table for a new game.
    const OPENING_SOUND: Sound;

    fn seating() -> Seating;
    fn first_start(settings: &Settings) -> StartOf<Self>;
    /// The start of a rematch, but for its players.
    fn next_start(last: &StartOf<Self>) -> StartOf<Self>;

    fn connect(window: &AppWindow, dispatcher: &Dispatcher<DuelTable<Self>>);
    fn changed(&mut self, change: Change);
    /// The sound of the move between two states.
    fn sound(before: &Self::Game, after: &Self::Game) -> Sound;
    /// Shows the move that the computer is about to make.
    fn announce(&mut self, played: MoveOf<Self>);
    fn hint_search(
        &self,
        game: &Self::Game,
    ) -> impl FnOnce(&SearchContext) -> SearchResult<Self::Hint> + Send + use<Self>;
    fn show_hint(&mut self, hint: Self::Hint);

    fn draw(&self, record: &Record<Self::Game>, names: &BySeat<String>, view: &View);
    fn sketch(game: &Self::Game) -> Sketch;
    /// How the two seats did in a finished game.
    fn compare(record: &Record<Self::Game>) -> Vec<Comparison>;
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
    opponents: Rows<ui::Opponent>,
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
        let before = self.session.record().now().clone();
        if self.session.play(played).is_err() {
            return context.sound(Sound::Refuse);
        }
        self.changed(Change::Move, context);
        context.sound(B::sound(&before, self.session.record().now()));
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
            opponents: Rows::default(),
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
        if let Some(review) = &mut self.review {
            review.update(context);
        }
    }

    fn draw(&self, view: &View) {
        let (record, seating, adapter) =
            (self.session.record(), B::seating(), view.adapter::<ui::Duel>());
        let names = seating.names(record.players(), view.language);
        seating.draw(record, &names, view);
        adapter.set_interactive(self.awaits_person(view.replay.is_some()));
        adapter.set_thinking(self.referee.as_ref().is_some_and(Referee::is_busy));
        adapter.set_passing(view.replay.is_none() && matches!(record.turn(), Turn::Forced(_)));
        adapter.set_hinting(self.hint.is_some());
        adapter.set_over(record.now().is_over());
        self.board.draw(record, &names, view);
        if record.played().len() <= 1 || matches!(view.screen, Screen::NewGame | Screen::Seat) {
            let (opponents, suggested) = statistics::opponents(&self.session, view);
            adapter.set_opponents(self.opponents.showing(opponents));
            adapter.set_suggested_level(suggested.number().into());
        }
        if let (Screen::Review, Some(review)) = (view.screen, &self.review) {
            review.draw(&names, view, |game, moves| B::draw_comparison(game, moves, &names, view));
        }
    }

    fn changed(&mut self, change: Change, context: &mut Context) {
        (self.referee, self.hint) = (None, None);
        match change {
            Change::OtherGame => context.sound(B::OPENING_SOUND),
            Change::Undo => context.sound(Sound::Pick),
            Change::Move | Change::Jump => {}
        }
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

    fn sketch(game: &B::Game) -> Sketch {
        B::sketch(game)
    }

    fn ending(&self, language: Language) -> Ending {
        ending::of(&self.session, &B::seating(), B::compare(self.session.game()), language)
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
