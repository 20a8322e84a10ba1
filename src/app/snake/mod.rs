//! The Snake table. The game is played on a copy, and its steps go to the record each second.

mod editor;
mod mazes;
mod statistics;
mod view;

use super::live::{Live, RealTime};
use super::solo::{self, Solo};
use super::sound::Sound;
use super::table::{Change, shuffled};
use super::ui::{self, Screen};
use super::{App, Rows, Table, action, platform};
use crate::games::snake::autopilot::{Autopilot, benchmark};
use crate::games::snake::{Direction, End, Field, Setup, Snake, Steering, Steps, builtin_mazes};
use crate::play::{Game, Record, Summary, TICKS_A_SECOND, milliseconds_of};
use crate::store::settings::Settings;
use crate::store::{Source, save};
use crate::words::Result;

type SnakeApp = App<Garden>;

const USUAL_SPEED: usize = 3;
const AUTOPILOT_TICKS: u32 = 2;

#[derive(Default)]
pub struct Garden {
    live: Live,
    /// The game after the `unrecorded` steps.
    ahead: Option<Snake>,
    unrecorded: Vec<Option<Direction>>,
    steering: Steering,
    /// Until the next step. The snake glides into its last one meanwhile.
    ticks_to_step: u32,
    /// Since the demonstration's last step, or the replay's last move.
    watched_ticks: u32,
    demonstration: Option<(Snake, Autopilot)>,
    mazes: mazes::Mazes,
    draft: Option<editor::Draft>,
    plots: Rows<ui::Plot>,
}

impl Table for Garden {
    type Game = Snake;
    const EXTENSIONS: &[&str] = &[crate::store::mazes::EXTENSION];

    fn read(source: Source) -> Result<Vec<Record<Snake>>> {
        source.snake_games(|maze| Setup {
            maze: maze.into(),
            speed: USUAL_SPEED,
            dealt: shuffled(),
        })
    }

    fn write(record: &Record<Snake>) -> String {
        save::to_text(record)
    }

    fn first_start(_: &Settings) -> Setup {
        Setup { maze: builtin_mazes()[0].1.clone().into(), speed: USUAL_SPEED, dealt: shuffled() }
    }

    fn connect(app: &SnakeApp) {
        let view: ui::Snake = app.ui();
        view.set_plots(app.table.plots.model());
        view.on_steer(action!(app, |app, way| if !app.table.live.pace.is_paused() {
            let heading = app.game().direction;
            app.table.steering.press(Direction::Up.turned(way as usize), heading);
        }));
        app.connect_live();
        mazes::connect(app);
        editor::connect(app);
        solo::connect(app);
    }

    fn prepare(app: &mut SnakeApp, screen: Screen) {
        app.pause();
        match screen {
            Screen::NewGame => app.prepare_dialog(),
            Screen::Editor => app.prepare_editor(),
            Screen::Statistics => solo::prepare_statistics(app),
            _ => {}
        }
    }

    fn present(app: &mut SnakeApp) {
        app.follow_live();
        app.present_garden();
        app.present_mazes();
    }

    fn describe(app: &SnakeApp, Summary { start, state, .. }: &Summary<Snake>) -> [String; 2] {
        [app.say(&mazes::title(&start.maze.name, start.speed)).into(), Self::result_of(state)]
    }

    fn undo_target(_: &Record<Snake>) -> Option<usize> {
        None
    }

    fn redo_target(_: &Record<Snake>) -> Option<usize> {
        None
    }

    fn changed(&mut self, change: Change) {
        (self.watched_ticks, self.demonstration, self.live.remark) = (0, None, None);
        if change == Change::OtherGame {
            (self.ahead, self.unrecorded, self.steering, self.ticks_to_step) = Default::default();
            self.live.stop();
        }
    }

    fn leave(app: &mut SnakeApp) {
        app.pause();
    }

    fn replay_pause(record: &Record<Snake>, index: usize) -> Option<u32> {
        Some(milliseconds_of(
            record.line().get(index)?.0.len() as u32 * record.start().ticks_a_step(),
        ))
    }
}

impl RealTime for Garden {
    fn live(&mut self) -> &mut Live {
        &mut self.live
    }

    fn countdown(_: &SnakeApp) -> u32 {
        3
    }

    fn halt(app: &mut SnakeApp) {
        app.table.steering = Steering::default();
        app.record();
    }

    fn tick(app: &mut SnakeApp, game: u32, show: u32) {
        platform::draw_at_once(&app.frame.window);
        let table = &mut app.table;
        table.watched_ticks += show;
        table.demonstration.take_if(|(game, _)| game.is_over());
        if let Some((game, pilot)) =
            table.demonstration.as_mut().filter(|_| table.watched_ticks >= AUTOPILOT_TICKS)
        {
            game.step(pilot.steer(game));
            table.watched_ticks = 0;
        }
        for _ in 0..game {
            app.table.ticks_to_step = app.table.ticks_to_step.saturating_sub(1);
            if app.table.ticks_to_step == 0 && !app.game().is_over() {
                app.step();
            }
        }
    }

    fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    fn demonstrate(app: &mut SnakeApp, is_on: bool) {
        let game = is_on
            .then(|| benchmark([Field::USUAL.width, Field::USUAL.height], shuffled().code).ok())
            .flatten();
        app.table.demonstration = game.map(|game| (game.clone(), Autopilot::new(game.maze.field)));
    }

    fn next_start(app: &SnakeApp) -> Setup {
        Setup { dealt: shuffled(), ..app.session.record().start().clone() }
    }
}

impl SnakeApp {
    fn game(&self) -> &Snake {
        self.table.ahead.as_ref().unwrap_or(self.session.record().now())
    }

    fn step(&mut self) {
        let (record, table) = (self.session.record(), &mut self.table);
        let (game, turn) =
            (table.ahead.get_or_insert_with(|| record.now().clone()), table.steering.next_turn());
        let had_bonus = game.bonus.map(|bonus| bonus.cell);
        game.step(turn);
        table.unrecorded.push(turn);
        table.ticks_to_step = record.start().ticks_a_step();
        match (game.end, game.body.back()) {
            (Some(End::Crashed), _) => self.frame.sound(Sound::Blast),
            (Some(End::Filled), _) => self.frame.sound(Sound::Win),
            (None, Some((_, true))) => {
                self.frame.sound(Sound::Lay(if had_bonus == Some(game.head()) { 6 } else { 2 }))
            }
            (None, _) => {}
        }
        if game.is_over() || table.unrecorded.len() as u32 * table.ticks_to_step >= TICKS_A_SECOND {
            self.record();
            self.table.live.remark = solo::remark_on_result(self);
        }
    }

    fn record(&mut self) {
        if self.table.ahead.take().is_some()
            && let Err(problem) =
                self.session.play_live(Steps(std::mem::take(&mut self.table.unrecorded).into()))
        {
            self.frame.notices.problem(problem);
        }
    }
}
