//! Clicks, the clock, and the dealing of a board.

use std::path::Path;
use std::time::Duration;

use slint::ComponentHandle;

use super::coach::Coach;
use super::ripple::Ripple;
use super::view::{self, FieldView};
use super::{lesson, new_game};
use crate::app::platform::Sound;
use crate::app::shell::{
    Change, Context, Description, Dispatcher, Ending, Sketch, Statistics, Table, View, action,
};
use crate::app::solo::{self, Records, Stopwatch, written_time};
use crate::app::ui::{self, AppWindow, GameId, Screen};
use crate::games::mines::settings::QUESTION_MARKS;
use crate::games::mines::{
    Action, Cover, End, Mines, Move, Refusal, Rules, Scorecard, Setup, Size,
};
use crate::play::{Game, Record, Task};
use crate::settings::Settings;
use crate::store::{History, Session};
use crate::words::{Language, Message, Result, msg};

/// A usual board is dealt in well under this, so the click that asked for it is played at once.
const DEAL_PATIENCE: Duration = Duration::from_millis(15);

/// What a board is being dealt for.
#[derive(Clone, Copy)]
enum Purpose {
    /// The mines are laid when the first cell is opened, so that they can keep clear of it.
    FirstCell(usize),
    NewGame,
}

pub struct MinesTable {
    session: Session<Mines>,
    stopwatch: Stopwatch,
    /// The player is at the board. A game that is resumed waits for them first.
    is_attended: bool,
    /// Clicks since the last move that did nothing.
    wasted: u32,
    /// Why the last click did nothing, if that would look like a fault.
    refusal: Option<Message>,
    ripple: Ripple,
    /// Goes up with each move that is shown.
    moves_shown: i32,
    dealing: Option<Task<Setup>>,
    purpose: Purpose,
    coach: Coach,
    records: Records<Mines>,
    view: FieldView,
}

fn is_under_way(game: &Mines) -> bool {
    game.has_begun() && !game.is_over()
}

/// The clock of a game as it was left. Undoing does not turn it back.
fn stopwatch_of(session: &Session<Mines>) -> Stopwatch {
    let paused_at = session.remembered_clock().filter(|_| is_under_way(session.game().now()));
    Stopwatch::stopped_at(session.game().end().milliseconds().max(paused_at.unwrap_or(0)))
}

impl MinesTable {
    fn is_paused(&self) -> bool {
        is_under_way(self.session.game().now()) && !self.is_attended
    }

    fn is_interactive(&self, is_replaying: bool) -> bool {
        !is_replaying && !self.is_paused() && !self.session.record().now().is_over()
    }

    fn mark(&mut self, cell: i32, context: &mut Context) {
        let has_questions = context.settings.get(&QUESTION_MARKS);
        self.click(cell, context, |cover| match cover {
            Cover::Plain => Some(Action::Flag),
            Cover::Flag if has_questions => Some(Action::Question),
            Cover::Flag | Cover::Question => Some(Action::Unmark),
            Cover::Open => None,
        });
    }

    fn click(
        &mut self,
        cell: i32,
        context: &mut Context,
        action_for: impl FnOnce(Cover) -> Option<Action>,
    ) {
        let record = self.session.record();
        let cell =
            usize::try_from(cell).ok().filter(|cell| record.now().grid().cells().contains(cell));
        let Some(cell) =
            cell.filter(|_| self.is_interactive(context.is_replaying) && self.dealing.is_none())
        else {
            return;
        };
        match action_for(record.now().cover(cell)) {
            Some(Action::Open)
                if record.start().layout.is_none() && record.now().can_open(cell) =>
            {
                let undealt = record.start().clone();
                self.deal(Purpose::FirstCell(cell), context, move || {
                    undealt.dealt_at(cell, rand::random())
                });
            }
            Some(action) => self.play(action, cell, context),
            None => {}
        }
    }

    fn play(&mut self, action: Action, cell: usize, context: &mut Context) {
        let (place, milliseconds) = (
            self.session.record().now().grid().place(cell),
            self.stopwatch.milliseconds(context.now),
        );
        match self.session.play(Move { action, place, milliseconds, wasted: self.wasted }) {
            Ok(()) => {
                self.changed(Change::Move, context);
                context.sound(match (self.session.record().now().end(), action) {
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
            Err(_) => self.wasted += u32::from(is_under_way(self.session.record().now())),
        }
    }

    fn deal(
        &mut self,
        purpose: Purpose,
        context: &mut Context,
        deal: impl FnOnce() -> Result<Setup> + Send + 'static,
    ) {
        (self.purpose, self.dealing) = (purpose, Some(Task::spawn(context.waker, move |_| deal())));
        self.collect_deal(DEAL_PATIENCE, context);
    }

    fn collect_deal(&mut self, patience: Duration, context: &mut Context) {
        match (Task::finished_within(&mut self.dealing, patience), self.purpose) {
            (Some(setup), Purpose::NewGame) => self.begin(setup, context),
            (Some(setup), Purpose::FirstCell(cell)) => {
                match setup.and_then(|setup| Ok(self.session.game().with_start(setup)?)) {
                    Ok(dealt) => {
                        self.session.revise(dealt);
                        self.play(Action::Open, cell, context);
                    }
                    Err(problem) => context.report(problem),
                }
            }
            (None, _) => {}
        }
    }

    fn run_clock(&mut self, context: &mut Context) {
        if self.stopwatch.is_running() && self.is_paused() {
            self.session.remember_clock(self.stopwatch.milliseconds(context.now));
        }
        self.stopwatch
            .set_running(is_under_way(self.session.game().now()) && self.is_attended, context.now);
        context.wake_at(self.stopwatch.next_second(context.now));
    }

    fn scorecard(&self) -> Scorecard {
        self.session.record().now().scorecard(self.session.record().start())
    }
}

impl Table for MinesTable {
    type Game = Mines;
    const ID: GameId = GameId::Mines;

    fn first_start(_: &Settings) -> Setup {
        Setup::undealt(Size::LEVELS[0], Rules::NoGuess)
    }

    fn new(session: Session<Mines>, _: &Path) -> Self {
        Self {
            stopwatch: stopwatch_of(&session),
            session,
            is_attended: false,
            wasted: 0,
            refusal: None,
            ripple: Ripple::default(),
            moves_shown: 0,
            dealing: None,
            purpose: Purpose::NewGame,
            coach: Coach::default(),
            records: Records::new(),
            view: FieldView::default(),
        }
    }

    fn session(&self) -> &Session<Mines> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Mines> {
        &mut self.session
    }

    fn connect(window: &AppWindow, on: &Dispatcher<Self>) {
        let adapter: ui::Mines = window.global();
        let open_or_chord =
            |cover: Cover| Some(if cover == Cover::Open { Action::Chord } else { Action::Open });
        adapter.on_open(action!(on, |table, context, cell| table.click(
            cell,
            context,
            open_or_chord
        )));
        adapter
            .on_chord(action!(on, |table, context, cell| table
                .click(cell, context, |_| Some(Action::Chord))));
        adapter.on_mark(action!(on, |table, context, cell| table.mark(cell, context)));
        adapter.on_attend(action!(on, |table, _, is_attended| table.is_attended = is_attended));
        adapter.on_hint(action!(on, |table, context| {
            if table.is_interactive(context.is_replaying) {
                table.coach.ask_for_hint(table.session.record().now(), context.waker);
            }
        }));
        adapter
            .on_toggle_odds(action!(on, |table, _| table.coach.shows_odds ^= !table.is_paused()));
        adapter.on_next_game(action!(on, |table, context| table
            .begin(Ok(new_game::another_like(table.session.game().start())), context)));
        window.global::<ui::Modes>().on_choose(action!(on, |table, context, index| {
            if let Some(start) = table.records.start_of_mode(index) {
                table.begin(Ok(start), context);
            }
        }));
        adapter.on_start(action!(on, |table, context, choices, deal| {
            table.deal(Purpose::NewGame, context, move || new_game::setup_of(&choices, &deal));
        }));
    }

    fn update(&mut self, context: &mut Context) {
        self.collect_deal(Duration::ZERO, context);
        self.run_clock(context);
        if self.coach.update(self.session.record(), context.waker) {
            self.session.assist();
        }
        self.records.update(&self.session);
    }

    fn draw(&self, view: &View) {
        let (record, adapter, card) =
            (self.session.record(), view.adapter::<ui::Mines>(), self.scorecard());
        let (game, is_replaying) = (record.now(), view.replay.is_some());
        let lesson = lesson::of(&self.coach, game);
        self.view.draw(
            game,
            &lesson,
            &self.ripple,
            self.coach.shown_odds(game),
            self.is_paused(),
            view,
        );
        self.records.draw_modes(view);

        let (headline, detail) = view::status(record, &card);
        let dealing = self.dealing.as_ref().map(|_| msg!("Laying the mines…"));
        adapter.set_headline(view.say(&lesson.headline.unwrap_or(headline)));
        adapter.set_detail(
            view.sentence(dealing.or(self.refusal.clone()).or(lesson.detail).or(detail).as_ref()),
        );

        let is_fixed = is_replaying || game.is_over();
        let time =
            if is_fixed { game.milliseconds() } else { self.stopwatch.milliseconds(view.now) };
        adapter.set_time(written_time(time, is_fixed).into());
        adapter.set_interactive(self.is_interactive(is_replaying));
        adapter.set_under_way(is_under_way(self.session.game().now()));
        adapter.set_paused(self.is_paused());
        adapter.set_over(game.is_over());
        adapter.set_has_won(card.is_won());
        adapter.set_moves(self.moves_shown);
        adapter.set_shows_odds(self.coach.shows_odds);
        adapter.set_choices(new_game::choices_of(record.start()));
    }

    fn changed(&mut self, change: Change, _: &mut Context) {
        self.coach.forget(change);
        (self.wasted, self.refusal, self.dealing, self.ripple) = (0, None, None, Ripple::default());
        if change == Change::Move {
            let record = self.session.record();
            self.ripple =
                Ripple::between(&record.state_after(record.played().len() - 1), record.now());
            self.moves_shown = self.moves_shown.wrapping_add(1);
        }
        self.is_attended = change != Change::OtherGame;
        if change == Change::OtherGame {
            self.stopwatch = stopwatch_of(&self.session);
        }
    }

    fn suspend(&mut self, _: &mut Context) {
        self.is_attended = false;
    }

    /// Closing the new-game dialog gives up the board that it asked for.
    fn screen_opened(&mut self, _: Screen, _: &mut Context) {
        self.dealing = None;
    }

    fn describe(card: &Scorecard, language: Language) -> Description {
        solo::describe::<Mines>(card, language)
    }

    fn sketch(game: &Mines) -> Sketch {
        view::sketch(game)
    }

    fn ending(&self, language: Language) -> Ending {
        self.records.judge(
            view::ending(self.session.game().now(), &self.scorecard()),
            &self.session,
            language,
        )
    }

    fn statistics(&self, history: &History<Mines>, language: Language) -> Statistics {
        solo::statistics(history, &self.scorecard(), language)
    }

    /// At the pace of the game, but for long thoughts.
    fn replay_time(record: &Record<Mines>) -> Option<Duration> {
        let thought = record.undone().first()?.milliseconds - record.now().milliseconds();
        Some(Duration::from_millis(thought.clamp(40, 1500).into()))
    }
}
