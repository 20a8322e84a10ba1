//! The game as the `.slint` files want it.

use crate::app::shell::index_or_none;
use crate::app::ui::{self, BonusLook, Way};
use crate::games::snake::{BONUS_LIFE, Direction, End, Snake};

/// The walls, and the body but for its head, which is drawn apart so that it can glide.
pub fn plots(game: &Snake) -> Vec<ui::Plot> {
    let (field, cells) = (game.maze.field, game.cells().collect::<Vec<usize>>());
    let wall = |is_wall: &bool| ui::Plot { is_wall: *is_wall, ..Default::default() };
    let mut plots: Vec<ui::Plot> = game.maze.walls.iter().map(wall).collect();
    let body = &cells[..cells.len() - 1];
    for (index, cell) in body.iter().enumerate() {
        let beside = [index.wrapping_sub(1), index + 1].map(|other| body.get(other).copied());
        let [up, right, down, left] = Direction::ALL
            .map(|way| field.step(*cell, way).is_some_and(|next| beside.contains(&Some(next))));
        let (links, has_bulge) = (ui::Links { up, right, down, left }, game.body[index].1);
        plots[*cell] = ui::Plot { is_wall: false, is_body: true, links, has_bulge };
    }
    plots
}

fn glider(game: &Snake, from: Option<usize>, to: usize) -> ui::Glider {
    let came = from.and_then(|from| game.maze.field.way(from, to));
    let way = match came.unwrap_or(game.direction) {
        Direction::Up => Way::Up,
        Direction::Right => Way::Right,
        Direction::Down => Way::Down,
        Direction::Left => Way::Left,
    };
    ui::Glider { cell: to as i32, way, moves: came.is_some() }
}

pub fn scene(game: &Snake) -> ui::Scene {
    let looks = [BonusLook::Star, BonusLook::Gem, BonusLook::Heart];
    ui::Scene {
        head: glider(game, game.cells().nth_back(1).or(game.left), game.head()),
        tail: glider(game, game.left, game.cells().next().unwrap_or_default()),
        has_crashed: game.end == Some(End::Crashed),
        food: index_or_none(game.food),
        bonus: index_or_none(game.bonus.map(|bonus| bonus.cell)),
        bonus_look: game.bonus.map(|bonus| looks[bonus.look]).unwrap_or_default(),
        bonus_life: game.bonus.map_or(0.0, |bonus| 1.0 - bonus.age as f32 / BONUS_LIFE as f32),
    }
}
