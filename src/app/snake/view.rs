//! The game as the `.slint` files want it.

use super::{AUTOPILOT_TICKS, SnakeApp, mazes};
use crate::app::ui;
use crate::games::snake::{BONUS_LIFE, Direction, End, Snake};
use crate::play::Game;
use crate::words::msg;

/// The walls, and the body but for its head, which is drawn apart so that it can glide.
fn plots(game: &Snake) -> Vec<ui::Plot> {
    let (field, cells) = (game.maze.field, game.cells().collect::<Vec<usize>>());
    let mut plots: Vec<ui::Plot> = game
        .maze
        .walls
        .iter()
        .map(|is_wall| ui::Plot { is_wall: *is_wall, ..Default::default() })
        .collect();
    let body = &cells[..cells.len() - 1];
    for (index, cell) in body.iter().enumerate() {
        let beside =
            [index.wrapping_sub(1), index + 1].into_iter().filter_map(|other| body.get(other));
        let links: usize =
            beside.filter_map(|other| field.way(*cell, *other)).map(Direction::bit).sum();
        plots[*cell] = ui::Plot {
            is_wall: false,
            is_body: true,
            links: links as i32,
            has_bulge: game.body[index].1,
        };
    }
    plots
}

fn glider(game: &Snake, from: Option<usize>, to: usize) -> ui::Glider {
    let way = from.and_then(|from| game.maze.field.way(from, to));
    ui::Glider { cell: to as i32, way: way.unwrap_or(game.direction) as i32, moves: way.is_some() }
}

pub fn scene(game: &Snake) -> (Vec<ui::Plot>, ui::Scene) {
    let scene = ui::Scene {
        head: glider(game, game.cells().nth_back(1).or(game.left), game.head()),
        tail: glider(game, game.left, game.cells().next().unwrap_or_default()),
        has_crashed: game.end == Some(End::Crashed),
        food: game.food.map_or(-1, |cell| cell as i32),
        bonus: game.bonus.map_or(-1, |bonus| bonus.cell as i32),
        bonus_look: game.bonus.map_or(0, |bonus| bonus.look as i32),
        bonus_life: game.bonus.map_or(0.0, |bonus| 1.0 - bonus.age as f32 / BONUS_LIFE as f32),
    };
    (plots(game), scene)
}

impl SnakeApp {
    /// The game that the table shows, and how much of its last step has been glided.
    fn watched(&self) -> (Snake, f32) {
        let (record, ticks) = (self.session.record(), self.table.watched_ticks);
        let each = record.start().ticks_a_step();
        if let Some((game, _)) = &self.table.demonstration {
            return (game.clone(), (ticks + 1) as f32 / AUTOPILOT_TICKS as f32);
        }
        let Some(replay) = self.replay else {
            return (
                self.game().clone(),
                1.0 - self.table.ticks_to_step.saturating_sub(1) as f32 / each as f32,
            );
        };
        let mut game = self.shown().clone();
        let Some(steps) = record.line().get(replay.shown).filter(|_| ticks > 0) else {
            return (game, 1.0);
        };
        let taken = (ticks.div_ceil(each) as usize).min(steps.0.len());
        steps.0[..taken].iter().for_each(|turn| game.step(*turn));
        (game, ticks as f32 / each as f32 + 1.0 - taken as f32)
    }

    pub(super) fn present_garden(&self) {
        let ((game, glided), start) = (self.watched(), self.session.record().start());
        let ((plots, scene), view, live) =
            (scene(&game), self.ui::<ui::Snake>(), self.ui::<ui::Live>());
        let is_still =
            game.is_over() || game.steps == 0 || !self.frame.preferences.settings().motion;
        self.table.plots.show(plots);
        view.set_scene(scene);
        view.set_glided(if is_still { 1.0 } else { glided.min(1.0) });
        view.set_score(game.score as i32);
        view.set_length(game.body.len() as i32);
        let title = match self.table.demonstration {
            Some(_) => msg!("Demonstration"),
            None => mazes::title(&start.maze.name, start.speed),
        };
        live.set_title(self.say(&title));
        live.set_has_met_goal(game.end == Some(End::Filled));
        live.set_result(game.score.to_string().into());
    }
}
