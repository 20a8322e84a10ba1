//! The state of the Mines table: the game with its clock, or a drill or a review in its place.

mod clicks;
mod practice;
mod results;

use std::path::Path;
use std::time::Duration;

use brav_core::play::{Game, Record, Task};
use brav_core::settings::Settings;
use brav_core::words::{Message, msg};
use brav_games::mines::{Mines, Point, Rules, Scorecard, Setup, Size};
use brav_store::ProgressFile;
use slint::ComponentHandle;

use super::advice::{self, Advice};
use super::coach::Coach;
use super::drill::{DrillRun, DrillsPage};
use super::form::Form;
use super::mode::MinesMode;
use super::new_game;
use super::pointer::PointerView;
use super::review::Reviewer;
use super::ripple::Ripple;
use super::view::{self, FieldView};
use crate::shell::{
    Change, Context, Dispatcher, Exercise, Steps, Table, TableEvent, TableExt, TableMode,
    TableStatus, Tabletop, View, action,
};
use crate::solo::{Chooser, Records, Stopwatch, written_time};
use crate::ui::{self, AppWindow, DrillStage, GameId, Screen};

/// What a board is being dealt for.
#[derive(Clone, Copy)]
enum Purpose {
    /// The mines are laid when the first cell is opened, so that they can keep clear of it.
    FirstCell(usize),
    NewGame,
}

pub struct MinesTable {
    top: Tabletop<Mines, MinesMode>,
    stopwatch: Stopwatch,
    /// The player is at the board. A game that is resumed waits for them first.
    is_attended: bool,
    /// How many clicks since the last move have done nothing.
    wasted: u32,
    /// Why the last click did nothing, if that would look like a fault.
    refusal: Option<Message>,
    ripple: Ripple,
    /// Counts the moves that are shown, so that the layout can animate each.
    moves_shown: i32,
    dealing: Option<Task<Setup>>,
    purpose: Purpose,
    coach: Coach,
    drills: DrillsPage,
    progress: ProgressFile,
    records: Records<Mines>,
    chooser: Chooser<Mines>,
    form: Form,
    view: FieldView,
    /// Where the pointer was last seen on the field.
    pointer: Option<Point>,
    replayed_pointer: PointerView,
}

fn is_under_way(game: &Mines) -> bool {
    game.has_begun() && !game.is_over()
}

/// The clock of a game as it was left. Undoing does not turn it back.
fn stopwatch_of(game: &Record<Mines>) -> Stopwatch {
    let paused_at = game.clocks.last().copied().filter(|_| is_under_way(game.now()));
    Stopwatch::stopped_at(game.end().milliseconds().max(paused_at.unwrap_or(0)))
}

impl MinesTable {
    fn is_paused(&self) -> bool {
        is_under_way(self.top.game().now()) && !self.is_attended && !self.top.mode.is_practice()
    }

    fn is_interactive(&self) -> bool {
        match &self.top.mode {
            MinesMode::Playing => !self.is_paused() && !self.top.game().now().is_over(),
            MinesMode::Replay(..) => false,
            MinesMode::Drill(drill) => drill.stage() == DrillStage::Asked,
            MinesMode::Race(race) => race.rush.is_asking(),
        }
    }

    fn ask_for_hint(&mut self, context: &Context) {
        let game = self.top.shown().now();
        let sight =
            self.top.mode.drill().map_or_else(|| game.sight(), |drill| drill.exercise.sight(game));
        self.coach.ask_for_hint(game, sight, context.waker);
    }

    fn run_review(&mut self, context: &mut Context) {
        let game = self.top.session.game();
        if let MinesMode::Replay(_, reviewer) = &mut self.top.mode
            && game.has_ended()
        {
            reviewer.get_or_insert_with(|| Reviewer::start(game, context)).update(context);
        }
    }

    fn advice(&self) -> Advice {
        let coached = advice::of(&self.coach, self.top.shown().now());
        match &self.top.mode {
            MinesMode::Drill(drill) => drill.advice(coached),
            MinesMode::Race(race) => race.advice(coached),
            MinesMode::Replay(replay, Some(reviewer)) => {
                reviewer.advice(&replay.record).unwrap_or(coached)
            }
            _ => coached,
        }
    }

    fn changed(&mut self, change: Change, context: &mut Context) {
        self.coach.forget(change);
        (self.wasted, self.refusal, self.dealing, self.ripple) = (0, None, None, Ripple::default());
        if change == Change::Move {
            let record = self.top.shown();
            self.ripple =
                Ripple::between(&record.state_after(record.played().len() - 1), record.now());
            self.moves_shown = self.moves_shown.wrapping_add(1);
            self.note_finished_drill(context);
        }
        self.is_attended = change != Change::OtherGame && !self.top.mode.is_practice();
        if change == Change::OtherGame {
            self.stopwatch = stopwatch_of(self.top.game());
        }
    }

    fn run_clock(&mut self, context: &mut Context) {
        self.is_attended &= context.shows_table();
        let is_under_way = is_under_way(self.top.game().now());
        if is_under_way && self.stopwatch.is_running() {
            self.top
                .session
                .set_clocks(vec![self.stopwatch.milliseconds(context.now)], self.is_attended);
        }
        self.stopwatch.set_running(is_under_way && self.is_attended, context.now);
        context.wake_at(self.stopwatch.next_second(context.now));
    }

    fn scorecard(&self) -> Scorecard {
        self.top.shown().now().scorecard(self.top.shown().start())
    }
}

impl Table for MinesTable {
    type Mode = MinesMode;
    const ID: GameId = GameId::Mines;

    fn first_start(_: &Settings) -> Setup {
        Setup::undealt(Size::LEVELS[0], Rules::NoGuess)
    }

    fn new(top: Tabletop<Mines, MinesMode>, data: &Path) -> Self {
        Self {
            stopwatch: stopwatch_of(top.game()),
            chooser: Chooser::new(top.game().start().clone()),
            progress: ProgressFile::open(&data.join(Mines::NAME), &top.session.saves().autosave),
            top,
            is_attended: false,
            wasted: 0,
            refusal: None,
            ripple: Ripple::default(),
            moves_shown: 0,
            dealing: None,
            purpose: Purpose::NewGame,
            coach: Coach::default(),

            drills: DrillsPage::default(),

            records: Records::new(),
            form: Form::default(),
            view: FieldView::default(),
            pointer: None,
            replayed_pointer: PointerView::default(),
        }
    }

    fn connect(window: &AppWindow, on: &Dispatcher<Self>) {
        let adapter: ui::Mines = window.global();
        adapter.on_click(action!(on, |table, context, cell| table.click(cell, context)));
        adapter.on_open(action!(on, |table, context, cell| table.open(cell, context)));
        adapter.on_chord(action!(on, |table, context, cell| table.chord(cell, context)));
        adapter.on_mark(action!(on, |table, context, cell| table.mark(cell, context)));
        adapter.on_attend(action!(on, |table, _, is_attended| table.is_attended = is_attended));
        adapter.on_hint(action!(on, |table, context| {
            if table.is_interactive() && table.top.mode.stage() != DrillStage::Racing {
                table.ask_for_hint(context);
            }
        }));
        adapter
            .on_toggle_odds(action!(on, |table, _| table.coach.shows_odds ^= !table.is_paused()));
        adapter.on_next_game(action!(on, |table, context| table
            .begin(Ok(new_game::another_like(table.top.game().start())), context)));
        adapter.on_drill_on(action!(on, |table, context| table.drill_on(context)));
        let noting = on.clone();
        adapter.on_point(move |column, row| noting.note(|table| table.point([column, row])));
        window
            .global::<ui::Study>()
            .on_pick(action!(on, |table, context, _pick, index| table
                .pick_drill(index as usize, context)));
        adapter.on_redraft(action!(on, |table, _, choices| {
            if let Ok(draft) = new_game::setup_of(&choices, &Default::default()) {
                table.chooser.set_draft(draft);
            }
        }));
        adapter.on_start(action!(on, |table, context, choices, deal| {
            table.deal(Purpose::NewGame, context, move || new_game::setup_of(&choices, &deal));
        }));
    }

    fn top(&self) -> &Tabletop<Mines, MinesMode> {
        &self.top
    }

    fn top_mut(&mut self) -> &mut Tabletop<Mines, MinesMode> {
        &mut self.top
    }

    fn handle(&mut self, event: TableEvent, context: &mut Context) {
        match event {
            TableEvent::Changed(change) => self.changed(change, context),
            TableEvent::Suspended => self.is_attended = false,
            // Closing the new-game dialog gives up the board that it asked for.
            TableEvent::ScreenOpened(_) => {
                self.dealing = None;
                self.chooser.set_draft(new_game::another_like(self.top.game().start()));
            }
            TableEvent::SameAgain => self.begin(Ok(self.top.game().start().clone()), context),
            TableEvent::SetAside
            | TableEvent::TakeBack
            | TableEvent::Imported
            | TableEvent::Invitation(_) => {}
        }
    }

    /// A replay keeps the pace of the game, but cuts long thoughts short.
    fn steps(&self) -> Steps {
        let shown = self.top.shown();
        let thought =
            shown.undone().first().map(|next| next.milliseconds - shown.now().milliseconds());
        let replay = thought.map(|thought| Duration::from_millis(thought.clamp(40, 1500).into()));
        Steps { replay, ..Steps::one_by_one(self.top.game()) }
    }

    fn exercise(&self) -> Option<Exercise> {
        serde_json::to_value(self.top.mode.drill()?.mark()).ok()
    }

    fn resume_exercise(&mut self, exercise: Exercise, context: &mut Context) {
        if let Some(drill) = serde_json::from_value(exercise).ok().and_then(DrillRun::at_mark) {
            self.begin_drill(Some(drill), context);
        }
    }

    fn status(&self) -> TableStatus {
        TableStatus { can_review: self.top.game().has_ended(), ..TableStatus::default() }
    }

    fn collect(&mut self, context: &mut Context) {
        self.collect_deal(Duration::ZERO, context);
    }

    fn update(&mut self, context: &mut Context) {
        self.run_clock(context);
        self.run_race(context);
        if self.coach.update(self.top.shown(), context.waker) && !self.top.mode.is_practice() {
            self.top.session.assist();
        }
        self.run_review(context);
        self.chooser.update(&self.top.session, context, new_game::offers);
        if self.records.update(&self.top.session) {
            self.form = Form::on_table(&self.top.session, false);
        }
        self.progress.poll().into_iter().for_each(|problem| context.report(problem));
    }

    fn draw(&self, view: &View) {
        let (record, adapter, card) =
            (self.top.shown(), view.adapter::<ui::Mines>(), self.scorecard());
        let game = record.now();
        let advice = self.advice();
        self.view.draw(
            game,
            &advice,
            &self.ripple,
            self.coach.shown_odds(game).filter(|_| self.top.mode.stage() != DrillStage::Racing),
            self.is_paused(),
            view,
        );
        self.chooser.draw(view);
        self.replayed_pointer.draw(self.top.mode.replay(), self.steps().replay, view);
        Reviewer::draw(self.top.mode.reviewer(), view);
        if view.screen == Screen::Learn {
            self.drills.draw(self.progress.get(), view);
        }

        let (headline, detail) = view::status(record, &card, self.top.mode.replay().is_some());
        let dealing = self.dealing.as_ref().map(|_| msg!("Laying the mines…"));
        adapter.set_headline(view.say(&advice.headline.unwrap_or(headline)));
        adapter.set_detail(
            view.sentence(dealing.or(self.refusal.clone()).or(advice.detail).or(detail).as_ref()),
        );

        let is_fixed = !view.shows_game || game.is_over();
        let time =
            if is_fixed { game.milliseconds() } else { self.stopwatch.milliseconds(view.now) };
        adapter.set_time(view.figure(&written_time(time, is_fixed)));
        adapter.set_interactive(self.is_interactive());
        adapter.set_under_way(is_under_way(self.top.game().now()));
        adapter.set_paused(self.is_paused());
        adapter.set_over(game.is_over());
        adapter.set_has_won(card.is_won());
        adapter.set_form(self.form.lines(view.language).into());
        adapter.set_drill(self.top.mode.stage());
        adapter.set_moves(self.moves_shown);
        adapter.set_shows_odds(self.coach.shows_odds);
        adapter.set_choices(new_game::choices_of(record.start()));
    }
}
