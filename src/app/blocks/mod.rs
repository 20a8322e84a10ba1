//! The Blocks table. The game is played on a live copy, and its inputs go to the record each second.

mod keys;
mod show;
mod statistics;
mod view;

use super::live::{Live, RealTime};
use super::solo::{self, Solo};
use super::sound::Sound;
use super::table::{Change, shuffled};
use super::ui::{self, Screen};
use super::{App, Rows, Table, action};
use crate::games::blocks::{Blocks, Input, Mode, Recorder, Rules, Setup};
use crate::play::{Game, Held, Record, Repeat, Summary, milliseconds_of};
use crate::store::settings::Settings;
use crate::store::{Source, save};
use crate::words::{Choice, Result};

type BlocksApp = App<Play>;

#[derive(Default)]
pub struct Play {
    live: Live,
    /// The game with the inputs that `recorder` holds, and how many moves the record had before them.
    ahead: Option<(Blocks, usize)>,
    recorder: Recorder,
    sides: Held<Input>,
    down: Held<Input>,
    suggests: bool,
    show: show::Show,
    cells: Rows<ui::PlacedBrick>,
    coming: Rows<ui::Shape>,
    keys: Rows<slint::SharedString>,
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
        view.set_keys(app.table.keys.model());
        view.on_bind(action!(app, |app, input, key| app.bind(input, &key)));
        view.on_reset_keys(action!(app, |app| app.reset_keys()));
        view.on_key(action!(app, |app, name, is_down| app.key(&name, is_down)));
        view.on_toggle_suggestion(action!(app, |app| app.table.suggests ^= true));
        app.connect_live();
        app.connect_new_game(BlocksApp::begin_from_dialog);
        solo::connect(app);
    }

    fn prepare(app: &mut BlocksApp, screen: Screen) {
        app.pause();
        match screen {
            Screen::NewGame => app.prepare_dialog(),
            Screen::Statistics => solo::prepare_statistics(app),
            _ => {}
        }
    }

    fn present(app: &mut BlocksApp) {
        let moves = app.session.record().played().len();
        if app.table.ahead.take_if(|(_, before)| *before != moves).is_some() {
            app.table.recorder = Recorder::default();
        }
        app.follow_live();
        app.present_well();
        if matches!(app.screen(), Screen::Settings | Screen::Help) {
            app.present_keys();
        }
    }

    fn describe(app: &BlocksApp, Summary { start, state, .. }: &Summary<Blocks>) -> [String; 2] {
        [app.say(&Self::name_of(&(start.mode, start.rules))).into(), Self::result_of(state)]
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
        (self.show, self.live.remark) = Default::default();
        // Only practice has undo, and it has no clock to pause for.
        self.live.is_due_to_start |= change == Change::Jump;
        if change == Change::OtherGame {
            (self.ahead, self.recorder) = (None, Recorder::default());
            self.live.stop();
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
            milliseconds_of(ticks).max(1)
        })
    }
}

impl RealTime for Play {
    fn live(&mut self) -> &mut Live {
        &mut self.live
    }

    fn countdown(app: &BlocksApp) -> u32 {
        if app.game().setup().mode == Mode::Practice { 0 } else { 3 }
    }

    /// The keys' releases may go to another window.
    fn halt(app: &mut BlocksApp) {
        (app.table.sides, app.table.down) = Default::default();
        app.record();
    }

    fn tick(app: &mut BlocksApp, game: u32, show: u32) {
        app.table.show.advance(show);
        app.advance(game);
    }

    fn is_demonstrating(&self) -> bool {
        self.show.demonstration.is_some()
    }

    fn demonstrate(app: &mut BlocksApp, is_on: bool) {
        let setup = Setup { mode: Mode::Practice, level: 1, ..Self::next_start(app) };
        app.table.show.demonstration = is_on.then(|| Blocks::begin(&setup));
        app.table.show.plan.clear();
    }

    fn next_start(app: &BlocksApp) -> Setup {
        Setup { dealt: shuffled(), ..*app.game().setup() }
    }
}

impl BlocksApp {
    fn game(&self) -> &Blocks {
        self.table.ahead.as_ref().map_or(self.session.record().now(), |(game, _)| game)
    }

    fn key(&mut self, name: &str, is_down: bool) {
        let input = match self.frame.preferences.settings().blocks.input_for(name) {
            // With only one way to turn, no turning key should be dead.
            Some(Input::Clockwise) if !self.game().is_modern() => Some(Input::Anticlockwise),
            input => input,
        };
        self.table.suggests ^= is_down && input.is_none() && name == "h";
        let held = match input {
            Some(Input::Left | Input::Right) => Some(&mut self.table.sides),
            Some(Input::Down) => Some(&mut self.table.down),
            _ => None,
        };
        match (held.zip(input), is_down && !self.table.live.pace.is_paused()) {
            (Some((held, input)), true) => held.press(input),
            (Some((held, input)), false) => held.release(input),
            (None, _) => {}
        }
        if let Some(input) = input.filter(|_| is_down && self.table.live.pace.is_running()) {
            self.input(input);
        }
    }

    fn advance(&mut self, ticks: u32) {
        for _ in 0..ticks {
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
            self.table.ahead.get_or_insert_with(|| (record.now().clone(), record.played().len()));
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
            self.table.live.remark = solo::remark_on_result(self);
        }
    }

    fn record(&mut self) {
        self.table.ahead = None;
        if let Some(Err(problem)) =
            self.table.recorder.take().map(|inputs| self.session.play_live(inputs))
        {
            self.frame.notices.problem(problem);
        }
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
        self.table.live.is_due_to_start = true;
        Ok(())
    }
}
