//! The Mines table: clicks, the clock, and the ways a game begins.

mod coach;
mod statistics;
mod view;

use std::time::Duration;

use slint::Timer;

use super::clock::Clock;
use super::solo::{self, Solo};
use super::sound::Sound;
use super::table::Change;
use super::ui::{self, Screen};
use super::{App, Rows, Table, action};
use crate::games::mines::{Action, Cover, End, Mines, Move, Rules, Setup, Size};
use crate::play::{Game, Record, Summary};
use crate::store::settings::Settings;
use crate::store::{Source, save};
use crate::words::{Choice, Message, Result, msg, parse_number};

type MinesApp = App<Field>;

#[derive(Default)]
pub struct Field {
    clock: Clock,
    /// The player is at the board. A game that is resumed waits for them first.
    is_attended: bool,
    next_second: Option<Timer>,
    /// Clicks since the last move that did nothing.
    wasted: u32,
    /// What there is to say of a win, such as a new record.
    remark: Option<Message>,
    coach: coach::Coach,
    cells: Rows<ui::MineCell>,
}

impl Table for Field {
    type Game = Mines;
    const EXTENSIONS: &[&str] = &["mbf", "txt"];

    fn read(source: Source) -> Result<Vec<Record<Mines>>> {
        source.mines_games()
    }

    fn write(record: &Record<Mines>) -> String {
        save::to_text(record)
    }

    fn first_start(_: &Settings) -> Setup {
        Setup::undealt(Size::LEVELS[0], Rules::NoGuess)
    }

    fn connect(app: &MinesApp) {
        let view: ui::Mines = app.ui();
        view.set_cells(app.table.cells.model());
        view.on_open(action!(app, |app, cell| app.click(cell, |cover| Some(
            if cover == Cover::Open { Action::Chord } else { Action::Open }
        ))));
        view.on_chord(action!(app, |app, cell| app.click(cell, |_| Some(Action::Chord))));
        view.on_mark(action!(app, |app, cell| app.mark(cell)));
        view.on_attend(action!(app, |app, is_attended| app.table.is_attended = is_attended));
        view.on_next_game(action!(app, |app| app.begin_another()));
        app.ui::<ui::Shell>().on_lost_focus(action!(app, |app| app.table.is_attended = false));
        app.connect_new_game(MinesApp::begin_from_dialog);
        coach::connect(app);
        solo::connect(app);
    }

    fn prepare(app: &mut MinesApp, screen: Screen) {
        app.table.is_attended &= screen == Screen::Table;
        match screen {
            Screen::NewGame => app.prepare_dialog(),
            Screen::Statistics => solo::prepare_statistics(app),
            _ => {}
        }
    }

    fn present(app: &mut MinesApp) {
        app.follow_clock();
        app.follow_coach();
        app.present_field();
    }

    fn describe(app: &MinesApp, Summary { start, state, .. }: &Summary<Mines>) -> [String; 2] {
        let result = match state.end() {
            Some(End::Won) => Self::result_of(state),
            Some(End::Lost) => app.say(&msg!("lost at {}%", state.progress())).into(),
            None => format!("{}%", state.progress()),
        };
        [app.say(&Self::name_of(&(start.size, start.rules))).into(), result]
    }

    fn undo_target(record: &Record<Mines>) -> Option<usize> {
        record.played().len().checked_sub(1)
    }

    fn redo_target(record: &Record<Mines>) -> Option<usize> {
        (!record.undone().is_empty()).then(|| record.played().len() + 1)
    }

    fn changed(&mut self, change: Change) {
        self.coach.forget(change);
        (self.wasted, self.remark, self.is_attended) = (0, None, change != Change::OtherGame);
        if change == Change::OtherGame {
            self.clock = Clock::default();
        }
    }

    fn leave(app: &mut MinesApp) {
        app.table.is_attended = false;
        app.follow_clock();
    }

    /// At the pace of the game, but for long thoughts.
    fn replay_pause(record: &Record<Mines>, index: usize) -> Option<u32> {
        let next = record.line().get(index)?.milliseconds;
        Some((next - record.states()[index].milliseconds()).clamp(40, 1500))
    }
}

impl MinesApp {
    fn is_under_way(&self) -> bool {
        let game = self.session.record().now();
        game.has_begun() && !game.is_over()
    }

    fn is_paused(&self) -> bool {
        self.is_under_way() && !self.table.is_attended
    }

    fn is_interactive(&self) -> bool {
        self.replay.is_none() && !self.is_paused() && !self.shown().is_over()
    }

    /// The record has only the times of moves, so the time of a pause is remembered beside it.
    fn paused_at(&self) -> u32 {
        let remembered = |key: &str| self.frame.memory.get(Mines::NAME, key);
        let is_this = self.is_under_way()
            && remembered("paused").as_deref() == Some(self.session.id().name());
        is_this.then(|| remembered("milliseconds")?.parse().ok()).flatten().unwrap_or(0)
    }

    fn follow_clock(&mut self) {
        let is_running = self.is_under_way() && self.table.is_attended;
        let was_running = self.table.clock.is_running();
        let paused_at = if was_running { 0 } else { self.paused_at() };
        self.table.clock.set(is_running, self.session.record().end().milliseconds().max(paused_at));
        if was_running && self.is_paused() {
            let time = i64::from(self.table.clock.milliseconds());
            let values =
                [("paused", self.session.id().name().into()), ("milliseconds", time.into())];
            self.frame.memory.set(Mines::NAME, &values).ok();
        }
        let wait = Duration::from_millis((1000 - self.table.clock.milliseconds() % 1000).into());
        self.table.next_second = is_running.then(|| self.after(wait, |_| {}));
    }

    fn mark(&mut self, cell: i32) {
        let has_questions = self.frame.preferences.settings().question_marks;
        self.click(cell, |cover| match cover {
            Cover::Plain => Some(Action::Flag),
            Cover::Flag if has_questions => Some(Action::Question),
            Cover::Flag | Cover::Question => Some(Action::Unmark),
            Cover::Open => None,
        });
    }

    fn click(&mut self, cell: i32, action_for: impl FnOnce(Cover) -> Option<Action>) {
        let game = self.shown();
        let cell = usize::try_from(cell)
            .ok()
            .filter(|cell| game.grid().cells().contains(cell) && self.is_interactive());
        let Some((cell, action)) =
            cell.and_then(|cell| Some((cell, action_for(game.cover(cell))?)))
        else {
            return;
        };
        // Most clicks that do nothing need no words. These two would look like a fault.
        let needs_reason = action == Action::Flag || game.first().is_some();
        if let Err(problem) = self.deal_if_due(cell, action) {
            return self.frame.notices.problem(problem);
        }
        let (place, milliseconds) =
            (self.shown().grid().place(cell), self.table.clock.milliseconds());
        match self.session.play(Move { action, place, milliseconds, wasted: self.table.wasted }) {
            Ok(()) => self.played(action),
            Err(reason) if needs_reason => self.frame.notices.news(reason),
            Err(_) => self.table.wasted += u32::from(self.is_under_way()),
        }
    }

    /// The mines are laid when the first cell is opened, so that they can keep clear of it.
    fn deal_if_due(&mut self, cell: usize, action: Action) -> Result<()> {
        let record = self.session.record();
        if record.start().layout.is_none() && action == Action::Open && record.now().can_open(cell)
        {
            self.session.revise(record.with_start(record.start().dealt_at(cell, rand::random())?)?);
        }
        Ok(())
    }

    fn played(&mut self, action: Action) {
        self.table.changed(Change::Move);
        let end = self.shown().end();
        self.table.remark = solo::remark_on_result(self);
        self.frame.sound(match (end, action) {
            (Some(End::Won), _) => Sound::Win,
            (Some(End::Lost), _) => Sound::Blast,
            (None, Action::Open | Action::Chord) => Sound::Tick,
            (None, _) => Sound::Lay(0),
        });
    }

    /// The rules of a board from a file are no choice of the player's.
    fn chosen_rules(&self) -> Rules {
        let start = self.session.record().start();
        if start.is_from_a_file() { Rules::NoGuess } else { start.rules }
    }

    /// A board from a file may be of a size that cannot be dealt, and then Beginner follows it.
    fn begin_another(&mut self) {
        let (size, rules) = (self.session.record().start().size, self.chosen_rules());
        let size = Size::new(size.width, size.height, size.mines).unwrap_or(Size::LEVELS[0]);
        self.session.begin(Setup::undealt(size, rules));
        self.arrive();
    }

    fn prepare_dialog(&self) {
        let (start, form) = (self.session.record().start(), self.ui::<ui::MinesForm>());
        form.set_width(start.size.width.to_string().into());
        form.set_height(start.size.height.to_string().into());
        form.set_mines(start.size.mines.to_string().into());
        form.set_rules(self.chosen_rules().name().into());
        self.prepare_new_game();
    }

    fn begin_from_dialog(&mut self) -> Result<()> {
        let form: ui::MinesForm = self.ui();
        let width = parse_number(&form.get_width()).map_err(|cause| cause.at(msg!("Width")))?;
        let height = parse_number(&form.get_height()).map_err(|cause| cause.at(msg!("Height")))?;
        let mines = parse_number(&form.get_mines()).map_err(|cause| cause.at(msg!("Mines")))?;
        let setup =
            Setup::undealt(Size::new(width, height, mines)?, Rules::from_name(&form.get_rules())?);
        if self.ui::<ui::NewGame>().get_deal() != "shuffled" {
            return self.begin_dealt(|dealt| setup.dealt_by(dealt));
        }
        self.session.begin(setup);
        Ok(())
    }
}
