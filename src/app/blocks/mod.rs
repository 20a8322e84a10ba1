//! The Blocks table. The game is played on a live copy, and its inputs go to the record each second.

mod show;
mod statistics;
mod view;

use std::time::Duration;

use slint::Timer;

use super::sound::Sound;
use super::table::{Change, shuffled};
use super::ui::{self, Screen};
use super::{App, Rows, Table, action, clock};
use crate::games::blocks::{Blocks, Input, Mode, Recorder, Rules, Setup};
use crate::play::{Game, Held, Pace, Record, Repeat};
use crate::store::settings::Settings;
use crate::store::{Source, save};
use crate::words::{Choice, Message, Result};

type BlocksApp = App<Play>;

const COUNTDOWN: u32 = 3;

#[derive(Default)]
pub struct Play {
    pace: Pace,
    next_tick: Option<Timer>,
    /// The game with the inputs that `recorder` holds, and how many moves the record had before them.
    live: Option<(Blocks, usize)>,
    recorder: Recorder,
    sides: Held<Input>,
    down: Held<Input>,
    /// A game that was asked for starts by itself, and one that was only opened does not.
    is_due_to_start: bool,
    suggests: bool,
    remark: Option<Message>,
    show: show::Show,
    cells: Rows<ui::Brick>,
    coming: Rows<ui::Shape>,
}

impl Table for Play {
    type Game = Blocks;
    const EXTENSIONS: &[&str] = &[];

    fn read(source: Source) -> Result<Vec<Record<Blocks>>> {
        source.saved_games()
    }

    fn write(record: &Record<Blocks>) -> String {
        save::to_text(record)
    }

    fn first_start(_: &Settings) -> Setup {
        Setup { rules: Rules::Modern, mode: Mode::Marathon, level: 1, dealt: shuffled() }
    }

    fn connect(app: &BlocksApp) {
        let view: ui::Blocks = app.ui();
        view.set_cells(app.table.cells.model());
        view.set_coming(app.table.coming.model());
        view.on_key(action!(app, |app, name, is_down| app.key(&name, is_down)));
        view.on_toggle_pause(action!(app, |app| if app.table.pace.is_paused() {
            app.resume()
        } else {
            app.pause()
        }));
        view.on_toggle_suggestion(action!(app, |app| app.table.suggests ^= true));
        view.on_toggle_demonstration(action!(app, |app| app.toggle_demonstration()));
        view.on_play_again(action!(app, |app| app.play_again()));
        app.ui::<ui::Shell>().on_lost_focus(action!(app, |app| app.pause()));
        app.connect_new_game(BlocksApp::begin_from_dialog);
        statistics::connect(app);
    }

    fn prepare(app: &mut BlocksApp, screen: Screen) {
        app.pause();
        match screen {
            Screen::NewGame => app.prepare_dialog(),
            Screen::Statistics => app.prepare_statistics(),
            _ => {}
        }
    }

    fn present(app: &mut BlocksApp) {
        let moves = app.session.record().played().len();
        if app.table.live.take_if(|(_, before)| *before != moves).is_some() {
            app.table.recorder = Recorder::default();
        }
        if std::mem::take(&mut app.table.is_due_to_start) {
            app.resume();
        }
        if app.replay.is_some() || app.game().is_over() {
            app.pause();
        }
        app.follow_show();
        let wait = app.table.pace.until_next_tick(clock::now()).or(app
            .table
            .show
            .pace
            .until_next_tick(clock::now()));
        // Timers count whole milliseconds, and one that came early would find no tick due.
        let wait = wait.map(|wait| Duration::from_millis(wait.as_micros().div_ceil(1000) as u64));
        app.table.next_tick = wait.map(|wait| app.after(wait, BlocksApp::tick));
        app.present_well();
    }

    fn summary(app: &BlocksApp, record: &Record<Blocks>) -> [String; 2] {
        let start = record.start();
        [
            app.say(&statistics::name_of((start.mode, start.rules))).into(),
            statistics::result_of(record.end()),
        ]
    }

    /// Only in practice, and by a whole piece.
    fn undo_target(record: &Record<Blocks>) -> Option<usize> {
        let pieces =
            record.now().pieces.checked_sub(1).filter(|_| record.start().mode == Mode::Practice)?;
        Some(record.states().partition_point(|game| game.pieces < pieces))
    }

    fn redo_target(record: &Record<Blocks>) -> Option<usize> {
        let next = record.states().partition_point(|game| game.pieces <= record.now().pieces);
        (!record.undone().is_empty()).then_some(next.min(record.line().len()))
    }

    fn changed(&mut self, change: Change) {
        (self.show, self.remark) =
            (show::Show { pace: self.show.pace, ..Default::default() }, None);
        if change == Change::OtherGame {
            (self.live, self.recorder) = (None, Recorder::default());
            self.pace.pause();
        }
    }

    fn leave(app: &mut BlocksApp) {
        app.pause();
    }

    fn replay_pause(record: &Record<Blocks>, index: usize) -> Option<u32> {
        let ticks = record.line().get(index)?.ticks();
        Some(if record.start().mode == Mode::Practice {
            400
        } else {
            view::milliseconds(ticks).max(1)
        })
    }
}

impl BlocksApp {
    fn game(&self) -> &Blocks {
        self.table.live.as_ref().map_or(self.session.record().now(), |(game, _)| game)
    }

    fn resume(&mut self) {
        self.table.show = show::Show::default();
        let is_timed = self.game().setup().mode != Mode::Practice;
        self.table.pace.resume(clock::now(), if is_timed { COUNTDOWN } else { 0 });
    }

    /// Keys are let go too, since their releases may go to another window.
    fn pause(&mut self) {
        (self.table.sides, self.table.down) = Default::default();
        if !self.table.pace.is_paused() {
            self.table.pace.pause();
            self.record();
            self.session.save();
        }
    }

    fn key(&mut self, name: &str, is_down: bool) {
        let input = self.frame.preferences.settings().blocks.input_for(name);
        let held = match input {
            Some(Input::Left | Input::Right) => Some(&mut self.table.sides),
            Some(Input::Down) => Some(&mut self.table.down),
            _ => None,
        };
        match (held.zip(input), is_down && !self.table.pace.is_paused()) {
            (Some((held, input)), true) => held.press(input),
            (Some((held, input)), false) => held.release(input),
            (None, _) => {}
        }
        if let Some(input) = input.filter(|_| is_down && self.table.pace.is_running()) {
            self.input(input);
        }
    }

    fn tick(&mut self) {
        self.advance_show();
        for _ in 0..self.table.pace.advance(clock::now()) {
            let handling = &self.frame.preferences.settings().blocks;
            let sides = self
                .table
                .sides
                .tick(Repeat { delay: handling.delay.0, interval: handling.repeat.0 });
            let down = self
                .table
                .down
                .tick(Repeat { delay: handling.soft_drop.0, interval: handling.soft_drop.0 });
            // Repeats stop with their piece, or an instant soft drop would bring down the next too.
            let pieces = self.game().pieces;
            for input in sides.chain(down) {
                if self.game().pieces == pieces {
                    self.input(input);
                }
            }
            if self.game().setup().mode != Mode::Practice {
                self.change(|game, recorder| {
                    game.tick();
                    recorder.tick();
                });
            }
        }
    }

    fn input(&mut self, input: Input) {
        self.change(|game, recorder| {
            if game.input(input) {
                recorder.input(input);
            }
        });
    }

    fn change(&mut self, change: impl FnOnce(&mut Blocks, &mut Recorder)) {
        let record = self.session.record();
        let (game, _) =
            self.table.live.get_or_insert_with(|| (record.now().clone(), record.played().len()));
        if game.is_over() {
            return;
        }
        let pieces = game.pieces;
        change(game, &mut self.table.recorder);
        let (has_settled, is_over) = (game.pieces > pieces, game.is_over());
        if is_over {
            self.frame.sound(if game.has_met_goal() { Sound::Win } else { Sound::Loss });
        } else if has_settled {
            self.frame.sound(Sound::Lay(2 * game.last.lines()));
        }
        // In practice a move is a piece, so that it can be undone.
        let is_piece_a_move = game.setup().mode == Mode::Practice;
        if is_over || self.table.recorder.is_full() || (has_settled && is_piece_a_move) {
            self.record();
        }
        if is_over {
            self.table.remark = self.remark_on_result();
        }
    }

    fn record(&mut self) {
        self.table.live = None;
        if let Some(Err(problem)) =
            self.table.recorder.take().map(|inputs| self.session.play_live(inputs))
        {
            self.frame.notices.problem(problem);
        }
    }

    fn play_again(&mut self) {
        self.pause();
        self.session.begin(Setup { dealt: shuffled(), ..*self.session.record().start() });
        self.arrive();
        self.table.is_due_to_start = true;
    }

    fn prepare_dialog(&self) {
        let (start, form) = (self.session.record().start(), self.ui::<ui::BlocksForm>());
        form.set_mode(start.mode.name().into());
        form.set_rules(start.rules.name().into());
        form.set_level(start.level as i32);
        self.prepare_new_game();
    }

    fn begin_from_dialog(&mut self) -> Result<()> {
        let form: ui::BlocksForm = self.ui();
        let (mode, rules) =
            (Mode::from_name(&form.get_mode())?, Rules::from_name(&form.get_rules())?);
        let level = if mode == Mode::Marathon { form.get_level().clamp(1, 20) as u32 } else { 1 };
        self.begin_dealt(|dealt| Ok(Setup { rules, mode, level, dealt }))?;
        self.table.is_due_to_start = true;
        Ok(())
    }
}
