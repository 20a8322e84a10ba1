//! What Snake adds to a real-time table: steering, and choosing or drawing a maze.

use std::path::Path;

use slint::ComponentHandle;

use super::mazes::Mazes;
use super::view;
use crate::app::platform::{self, Sound};
use crate::app::realtime::{Field, RealTimeTable};
use crate::app::shell::{Context, Dispatcher, Rows, View, action, dealt_start};
use crate::app::ui::{self, AppWindow, GameId, Phase, Screen, Way};
use crate::games::snake::{Direction, End, Setup, Snake, builtin_mazes};
use crate::play::{Dealt, Game, Snapshot};
use crate::settings::general::MOTION;

pub struct SnakeField {
    mazes: Mazes,
    plots: Rows<ui::Plot>,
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
        Self { mazes: Mazes::new(data), plots: Rows::default() }
    }

    fn first_start() -> Setup {
        Setup::new(builtin_mazes()[0].1.clone().into(), Setup::USUAL_SPEED, Dealt::random())
    }

    fn connect(window: &AppWindow, on: &Dispatcher<RealTimeTable<Self>>) {
        window
            .global::<ui::Snake>()
            .on_steer(action!(on, |table, context, way| table.press(direction_of(way), context)));
        connect_mazes(&window.global(), on);
    }

    fn sound(before: &Snake, after: &Snake) -> Option<Sound> {
        let has_eaten = after.steps > before.steps
            && after.body.back().is_some_and(|(_, has_bulge)| *has_bulge);
        let was_bonus = before.bonus.is_some_and(|bonus| bonus.cell == after.head());
        match after.end.filter(|_| !before.is_over()) {
            Some(End::Crashed) => Some(Sound::Blast),
            Some(End::Filled) => Some(Sound::Win),
            None => has_eaten.then_some(Sound::Lay(if was_bonus { 6 } else { 2 })),
        }
    }

    fn has_met_goal(game: &Snake) -> bool {
        game.end == Some(End::Filled)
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
        adapter.set_plots(self.plots.showing(view::plots(game)));
        adapter.set_scene(view::scene(game));
        adapter.set_glided(if is_still { 1.0 } else { shown.progress.min(1.0) });
        adapter.set_score(game.score as i32);
        adapter.set_length(game.body.len() as i32);
        if matches!(view.screen, Screen::NewGame | Screen::GameDialog) {
            view.adapter::<ui::Mazes>().set_speed(setup.speed as i32);
            self.mazes.draw(view);
        }
        if matches!(phase, Phase::Playing | Phase::Demonstration | Phase::Replay) {
            platform::draw_at_once(view.window.window());
        }
    }
}
