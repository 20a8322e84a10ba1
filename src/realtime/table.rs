//! The table of a real-time game.

use std::path::Path;
use std::time::Duration;

use brav_core::play::{
    Dealt, Game, RealTime, Record, Rival, Seat, Series, Snapshot, Summary, TICK, Task, TickLoop,
};
use brav_core::settings::Settings;
use brav_core::words::{Language, Message, Result, msg};
use brav_store::{History, Source};
use slint::ComponentHandle;

use super::field::{RealTimeField, Shown, StartOf};
use super::versus;
use crate::platform::Sound;
use crate::shell::{
    Change, Context, Description, Dispatcher, Ending, People, Replay, Results, Sketch, Statistics,
    Steps, Table, TableEvent, TableExt, TableStatus, Tabletop, View, action,
};
use crate::solo::{self, Chooser, Records, Solo};
use crate::ui::{self, AppWindow, GameId, Phase, Screen};

/// Where Enter is a key of the game, it must be left alone this long before it can start the next game.
const ENTER_GUARD: Duration = Duration::from_millis(800);
/// The end of a demonstration stays in sight for this long.
const DEMONSTRATION_REST: Duration = Duration::from_secs(2);

type InputOf<F> = <<F as RealTimeField>::Game as RealTime>::Input;

/// A real-time game as the window plays it: a field, and the callbacks that bind its adapter to the table.
pub trait RealTimeGame: RealTimeField {
    fn connect(window: &AppWindow, dispatcher: &Dispatcher<RealTimeTable<Self>>);
}

pub struct RealTimeTable<F: RealTimeField> {
    top: Tabletop<F::Game, Option<Replay<F::Game>>>,
    pub field: F,
    ticks: TickLoop<F::Game>,
    demonstration: Option<TickLoop<F::Game>>,
    /// When the demonstration leaves, unless it goes on meanwhile.
    demonstration_leaves: Duration,
    /// The next game, while it is made in the background.
    dealing: Option<Task<StartOf<F>>>,
    records: Records<F::Game>,
    pub chooser: Chooser<F::Game>,
    title: Message,
    /// The wins that take a match, as New game has them.
    goal: usize,
    /// When Enter last counted as a key of the game, or would have. `None` if it never has.
    enter_in_use: Option<Duration>,
}

impl<F: RealTimeGame> RealTimeTable<F> {
    pub fn press(&mut self, seat: Seat, input: InputOf<F>, context: &mut Context) {
        self.run_loop(context, |ticks, _| ticks.press(seat, input));
    }

    pub fn release(&mut self, seat: Seat, input: InputOf<F>) {
        self.ticks.release(seat, input);
    }

    pub fn rival(&self) -> Option<Rival> {
        F::Game::rival(self.top.game().start())
    }

    /// Starts or resumes a game that waits. A new game for a player alone needs no countdown.
    pub fn go_on(&mut self, context: &Context) {
        match self.phase() {
            Phase::Ready if self.rival().is_none() => self.ticks.resume_at_once(context.now),
            Phase::Ready | Phase::Paused => self.ticks.resume(context.now),
            _ => {}
        }
    }

    /// Begins another game of the same kind, even in the middle of this one.
    pub fn restart(&mut self, context: &mut Context) {
        self.suspend(context);
        self.begin_round(self.next_start(), self.standing().continued(), context);
    }

    fn play_next(&mut self, context: &mut Context) {
        match self.next_game() {
            Some((_, start)) => self.deal(start, context),
            None => self.begin_round(self.next_start(), self.standing().continued(), context),
        }
    }

    /// Begins a game that was offered, once the field's dealer has made it.
    pub fn deal(&mut self, start: StartOf<F>, context: &mut Context) {
        match F::dealer(&start) {
            Some(dealer) => {
                self.dealing =
                    Some(Task::spawn(context.waker, move |_| Ok(dealer(Dealt::random()))))
            }
            None => self.begin_round(start, self.standing().continued(), context),
        }
    }

    /// How the match stands, with the game on the table once that is over.
    fn standing(&self) -> Series {
        self.top.game().notes.after(self.top.game().now().decision())
    }

    fn is_in_match(&self) -> bool {
        self.standing().goal > 1 && self.standing().decision().is_none()
    }

    fn next_game(&self) -> Option<(Message, StartOf<F>)> {
        F::next_game(self.top.game()).filter(|_| !self.is_in_match())
    }

    /// Has New game offer this start, or shows why there is none.
    pub fn redraft(&mut self, draft: Result<StartOf<F>>, context: &mut Context) {
        context.attempt(|_| draft.map(|draft| self.chooser.set_draft(draft)));
    }

    /// A game that was asked for starts by itself, and one that was only opened does not.
    pub fn begin_playing(&mut self, start: Result<StartOf<F>>, context: &mut Context) {
        match start {
            Ok(start) => self.begin_round(start, Series::first_to(self.goal), context),
            Err(problem) => context.refuse(problem),
        }
    }

    fn begin_round(&mut self, start: StartOf<F>, standing: Series, context: &mut Context) {
        self.begin(Ok(start), context);
        if self.rival().is_some() {
            self.top.session.annotate(standing);
        }
        self.ticks.resume(context.now);
    }

    /// Does something to the tick loop, then records and sounds what came of it.
    fn run_loop(
        &mut self,
        context: &mut Context,
        work: impl FnOnce(&mut TickLoop<F::Game>, &mut Context),
    ) {
        let (before, count) = (self.ticks.game().clone(), self.ticks.count());
        work(&mut self.ticks, context);
        let counting = (self.is_running() && self.ticks.count() != count).then_some(Sound::Count);
        if let Some(sound) = F::sound(&before, self.ticks.game()).or(counting) {
            context.sound(sound);
        }
        for played in self.ticks.take_moves() {
            if let Err(refusal) = self.top.session.play(played) {
                context.report(refusal.into());
            }
        }
    }

    fn changed(&mut self, change: Change, context: &mut Context) {
        let game = self.top.game();
        self.ticks = tick_loop(game);
        self.title = F::Game::title(&scorecard(game));
        (self.demonstration, self.dealing, self.enter_in_use) = (None, None, None);
        // Only a game with no clock has undo, so there is nothing to pause for.
        if change == Change::Undo {
            self.ticks.resume(context.now);
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        self.dealing = None;
        self.run_loop(context, |ticks, _| ticks.pause());
    }

    fn is_running(&self) -> bool {
        self.ticks.next_tick().is_some()
    }

    fn phase(&self) -> Phase {
        match self.is_running() {
            _ if !self.top.is_playing() => Phase::Replay,
            _ if self.demonstration.is_some() => Phase::Demonstration,
            true => Phase::Playing,
            false if self.ticks.game().is_over() => Phase::Over,
            false if self.top.game().line().is_empty() => Phase::Ready,
            false => Phase::Paused,
        }
    }

    fn toggle_pause(&mut self, context: &mut Context) {
        if self.is_running() {
            self.suspend(context);
        } else if self.top.is_playing() {
            self.demonstration = None;
            self.ticks.resume(context.now);
        }
    }

    fn toggle_demonstration(&mut self, context: &mut Context) {
        self.suspend(context);
        if self.demonstration.take().is_none() {
            self.top.return_to_game();
            context.show(Screen::Table);
            let start = self.next_start();
            self.demonstration = Some(TickLoop::demonstration(&start, rand::random(), context.now));
        }
    }

    fn next_start(&self) -> StartOf<F> {
        F::Game::redealt(self.top.game().start(), Dealt::random())
    }

    fn enter(&mut self, context: &mut Context) {
        let is_guarded = self.enter_in_use.is_some_and(|time| context.now < time + ENTER_GUARD);
        match self.phase() {
            Phase::Playing => self.enter_in_use = Some(context.now),
            Phase::Over if is_guarded => self.enter_in_use = Some(context.now),
            Phase::Over => self.play_next(context),
            Phase::Ready | Phase::Paused => self.toggle_pause(context),
            Phase::Demonstration => self.toggle_demonstration(context),
            Phase::Replay => {}
        }
    }

    /// What the field shows: a replay between two moves, the demonstration, or the game.
    fn snapshot(&self, now: Duration) -> Snapshot<F::Game> {
        let record = self.top.shown();
        let ticks = self.top.mode.as_ref().map(|replay| replay.ticks_run(now));
        match (ticks, record.undone().first(), &self.demonstration) {
            (Some(ticks @ 1..), Some(next), _) => {
                record.now().part_way(record.start(), next, ticks)
            }
            (Some(_), ..) => Snapshot { state: record.now().clone(), progress: 1.0 },
            (None, _, Some(demonstration)) => demonstration.snapshot(),
            (None, _, None) => self.ticks.snapshot(),
        }
    }
}

fn tick_loop<G: RealTime>(record: &Record<G>) -> TickLoop<G> {
    TickLoop::new(record.start(), record.now().clone(), rand::random())
}

fn scorecard<G: Game>(record: &Record<G>) -> G::Scorecard {
    record.now().scorecard(record.start())
}

impl<F: RealTimeGame> Table for RealTimeTable<F> {
    type Mode = Option<Replay<F::Game>>;
    const ID: GameId = F::ID;

    fn first_start(_: &Settings) -> StartOf<F> {
        F::first_start()
    }

    fn new(top: Tabletop<F::Game, Self::Mode>, data: &Path) -> Self {
        Self {
            field: F::new(data, &top.session.saves().autosave),
            ticks: tick_loop(top.game()),
            demonstration: None,
            demonstration_leaves: Duration::ZERO,
            dealing: None,
            records: Records::new(),
            chooser: Chooser::new(top.game().start().clone()),
            title: F::Game::title(&scorecard(top.game())),
            enter_in_use: None,
            goal: top.game().notes.goal,
            top,
        }
    }

    fn connect(window: &AppWindow, on: &Dispatcher<Self>) {
        let adapter: ui::RealTime = window.global();
        adapter.on_toggle_pause(action!(on, |table, context| table.toggle_pause(context)));
        adapter.on_toggle_demonstration(
            action!(on, |table, context| table.toggle_demonstration(context))
        );
        adapter.on_play_again(action!(on, |table, context| table.play_next(context)));
        adapter.on_restart(action!(on, |table, context| table.restart(context)));
        adapter.on_set_up(action!(on, |_, context| context.show(Screen::NewGame)));
        adapter.on_choose_goal(action!(on, |table, _, goal| table.goal = goal.max(1) as usize));
        let modes: ui::Modes = window.global();
        modes.on_choose(action!(on, |table, _, index| table.chooser.choose_mode(index)));
        modes.on_choose_variant(action!(on, |table, _, index| table.chooser.choose_variant(index)));
        window.global::<ui::Study>().on_pick(action!(on, |table, context, _pick, index| {
            if let Some(problem) = table.chooser.problem(index) {
                table.deal(problem, context);
            }
        }));
        adapter.on_enter(action!(on, |table, context| table.enter(context)));
        F::connect(window, on);
    }

    fn top(&self) -> &Tabletop<F::Game, Self::Mode> {
        &self.top
    }

    fn top_mut(&mut self) -> &mut Tabletop<F::Game, Self::Mode> {
        &mut self.top
    }

    fn handle(&mut self, event: TableEvent, context: &mut Context) {
        match event {
            TableEvent::Changed(change) => self.changed(change, context),
            TableEvent::Suspended => self.suspend(context),
            TableEvent::ScreenOpened(Screen::NewGame) => {
                if self.rival().is_some() {
                    self.goal = self.standing().goal;
                }
                self.chooser.set_draft(self.field.first_draft(self.top.game().start(), context))
            }
            TableEvent::Imported => self.field.imported(self.top.game().start()),
            TableEvent::SameAgain => self.begin_round(
                self.top.game().start().clone(),
                self.standing().continued(),
                context,
            ),
            TableEvent::ScreenOpened(_)
            | TableEvent::SetAside
            | TableEvent::TakeBack
            | TableEvent::Invitation(_) => {}
        }
    }

    fn steps(&self) -> Steps {
        let (game, shown) = (self.top.game(), self.top.shown());
        let replay =
            shown.undone().first().map(|next| TICK * F::Game::ticks_of(shown.start(), next));
        Steps { undo: F::undo_target(game), redo: F::redo_target(game), replay }
    }

    fn edited(&self) -> String {
        self.field.edited()
    }

    fn resume_editor(&mut self, edited: &str, context: &mut Context) {
        self.field.resume_editor(edited, self.top.game().start(), context);
    }

    fn take_in(&mut self, source: Source, context: &mut Context) -> Result<bool> {
        self.field.take_in(source, self.top.game().start(), context)
    }

    fn status(&self) -> TableStatus {
        TableStatus {
            reads_held_keys: self.is_running(),
            can_review: self.top.can_replay(),
            ..TableStatus::default()
        }
    }

    fn collect(&mut self, context: &mut Context) {
        if let Some(start) = Task::finished(&mut self.dealing) {
            self.begin_playing(start, context);
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.is_running() {
            self.enter_in_use = self.enter_in_use.and(Some(context.now));
            self.run_loop(context, |ticks, context| {
                if let Err(fault) = ticks.advance(context.now, context.settings) {
                    ticks.pause();
                    context.report(fault);
                }
            });
        }
        let is_hidden = context.screen != Some(Screen::Table) || !self.top.is_playing();
        self.demonstration.take_if(|demonstration| {
            if demonstration.next_tick().is_some() {
                self.demonstration_leaves = context.now + DEMONSTRATION_REST;
            }
            let advanced = demonstration.advance(context.now, context.settings);
            let has_failed = advanced.map_err(|fault| context.report(fault)).is_err();
            is_hidden || has_failed || self.demonstration_leaves <= context.now
        });
        context.wake_at(self.ticks.next_tick());
        context.wake_at(self.top.mode.as_ref().and_then(|replay| replay.next_tick(context.now)));
        context.wake_at(
            self.demonstration
                .as_ref()
                .map(|running| running.next_tick().unwrap_or(self.demonstration_leaves)),
        );
        self.records.update(&self.top.session);
        self.chooser
            .update(&self.top.session, context, |draft, bests| self.field.offers(draft, bests));
        self.field.update(self.ticks.game(), context);
    }

    fn draw(&self, view: &View) {
        let (game, adapter) = (self.top.game(), view.adapter::<ui::RealTime>());
        let (snapshot, phase) = (self.snapshot(view.now), self.phase());
        let is_own = phase != Phase::Demonstration;
        adapter.set_phase(phase);
        adapter.set_count(self.ticks.count() as i32);
        adapter.set_title(if is_own {
            view.say(&self.title)
        } else {
            view.say(&msg!("Demonstration"))
        });
        let to_beat = self.records.to_beat().filter(|_| is_own);
        adapter.set_best(view.sentence(to_beat.map(F::Game::result).as_ref()));
        let next_game =
            self.next_game().map(|(name, _)| msg!("Next: {}", name.text(view.language)));
        let next_game = next_game.or(self.is_in_match().then(|| msg!("Next round")));
        adapter.set_chosen_goal(self.goal as i32);
        versus::draw_standing(if is_own { self.standing() } else { Series::default() }, view);
        adapter.set_sequel(view.sentence(next_game.as_ref()));
        versus::draw(self.rival(), game.imported, (!is_own).then_some(F::Game::DEMONSTRATOR), view);
        self.chooser.draw(view);
        self.field.draw(
            &Shown { snapshot, phase, start: game.start(), to_beat, draft: self.chooser.draft() },
            view,
        );
    }
}

impl<F: RealTimeGame> Results for RealTimeTable<F> {
    type Game = F::Game;

    fn describe(game: &Summary<F::Game>, _: &People, language: Language) -> Description {
        solo::describe(game, language)
    }

    fn sketch(game: &F::Game) -> Sketch {
        F::sketch(game)
    }

    fn ending(&self, language: Language) -> Ending {
        let ending = F::ending(self.top.game(), self.records.to_beat(), language);
        let ending = self.records.judge(ending, &self.top.session, language);
        versus::of_round(ending, self.top.game(), language)
    }

    fn statistics(&self, history: &History<F::Game>, language: Language) -> Statistics {
        solo::statistics(history.named_results(None), &scorecard(self.top.game()), language)
    }
}
