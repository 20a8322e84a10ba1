//! What Snake adds to a real-time table: steering, and choosing or drawing a maze.

use std::path::Path;

use slint::ComponentHandle;

use super::mazes::Mazes;
use super::view;
use crate::app::platform::{self, Sound};
use crate::app::realtime::{Field, RealTimeTable};
use crate::app::shell::{
    Context, Dispatcher, Ending, Rows, Sketch, Table, View, action, dealt_start,
};
use crate::app::ui::{self, AppWindow, GameId, Phase, Screen, Way};
use crate::games::snake::{Direction, End, Setup, Snake, builtin_mazes};
use crate::play::{Dealt, Game, Snapshot};
use crate::settings::general::MOTION;

pub struct SnakeField {
    mazes: Mazes,
    walls: Rows<ui::Wall>,
    gates: Rows<ui::Gate>,
    body: Rows<ui::Stretch>,
}

fn direction_of(way: Way) -> Direction {
    match way {
        Way::Up => Direction::Up,
        Way::Right => Direction::Right,
        Way::Down => Direction::Down,
        Way::Left => Direction::Left,
    }
}

fn connect_mazes(adapter: &ui::Mazes, on: &Dispatcher<RealTimeTable<SnakeField>>) {
    adapter.on_browse(action!(on, |table, _, by| table.field.mazes.browse(by)));
    adapter.on_open_folder(action!(on, |table, context| table.field.mazes.open_folder(context)));
    adapter.on_start(action!(on, |table, context, speed, deal| {
        let maze = table.field.mazes.chosen().clone().into();
        let start =
            dealt_start(&deal, |dealt| Ok(Setup::new(maze, speed.clamp(1, 5) as usize, dealt)));
        table.begin_playing(start, context);
    }));
    adapter.on_paint(action!(on, |table, _, from, to, is_wall| table.field.mazes.draft().paint(
        from as usize,
        to as usize,
        is_wall
    )));
    adapter.on_place_snake(action!(on, |table, _, cell| table
        .field
        .mazes
        .draft()
        .place_snake(cell as usize)));
    adapter.on_clear(action!(on, |table, _| table.field.mazes.draft().clear()));
    adapter.on_undo(action!(on, |table, _| table.field.mazes.draft().undo()));
    adapter
        .on_save(action!(on, |table, context, name| table.field.mazes.save_draft(&name, context)));
}

impl Field for SnakeField {
    type Game = Snake;
    const ID: GameId = GameId::Snake;

    fn new(data: &Path) -> Self {
        Self {
            mazes: Mazes::new(data),
            walls: Rows::default(),
            gates: Rows::default(),
            body: Rows::default(),
        }
    }

    fn first_start() -> Setup {
        Setup::new(builtin_mazes()[0].1.clone().into(), Setup::USUAL_SPEED, Dealt::random())
    }

    fn connect(window: &AppWindow, on: &Dispatcher<RealTimeTable<Self>>) {
        let adapter: ui::Snake = window.global();
        adapter
            .on_steer(action!(on, |table, context, way| table.press(direction_of(way), context)));
        adapter.on_choose_speed(action!(on, |table, context, speed| {
            let start = table.session().game().start().clone();
            table.begin(Ok(Setup { speed: speed.clamp(1, 5) as usize, ..start }), context);
        }));
        connect_mazes(&window.global(), on);
    }

    fn sound(before: &Snake, after: &Snake) -> Option<Sound> {
        let has_eaten = after.steps > before.steps && after.has_just_eaten();
        match after.end.filter(|_| !before.is_over()) {
            Some(End::Crashed) => Some(Sound::Blast),
            Some(End::Filled) => Some(Sound::Lay(8)),
            None if has_eaten => Some(Sound::Lay(if after.eaten_bonus.is_some() { 6 } else { 2 })),
            None => (after.direction != before.direction).then_some(Sound::Tick),
        }
    }

    fn sketch(game: &Snake) -> Sketch {
        view::sketch(&game.maze, game.cells())
    }

    fn ending(game: &Snake, setup: &Setup) -> Ending {
        view::ending(game, setup)
    }

    fn update(&mut self, context: &mut Context) {
        self.mazes.update(context);
    }

    fn screen_opened(&mut self, screen: Screen, setup: &Setup, context: &mut Context) {
        if screen == Screen::NewGame {
            self.mazes.load(&setup.maze, context);
        }
    }

    fn draw(&self, shown: &Snapshot<Snake>, setup: &Setup, phase: Phase, view: &View) {
        let (game, adapter) = (&shown.state, view.adapter::<ui::Snake>());
        let is_still = game.is_over() || game.steps == 0 || !view.settings.get(&MOTION);
        adapter.set_walls(self.walls.showing(view::walls(&game.maze)));
        adapter.set_gates(self.gates.showing(view::gates(&game.maze)));
        adapter.set_body(self.body.showing(view::body(game)));
        adapter.set_scene(view::scene(game));
        adapter.set_glided(if is_still { 1.0 } else { shown.progress.min(1.0) });
        adapter.set_score(game.score as i32);
        adapter.set_speed(setup.speed as i32);
        if matches!(view.screen, Screen::NewGame | Screen::GameDialog) {
            self.mazes.draw(view);
        }
        if matches!(phase, Phase::Playing | Phase::Demonstration | Phase::Replay) {
            platform::draw_at_once(view.window.window());
        }
    }
}
