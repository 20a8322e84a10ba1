//! The game as the `.slint` files want it.

use brav_games::snake::{BONUS_LIFE, Body, Bonus, Direction, GROWTH_A_FOOD, Maze, Snake};

use crate::shell::{CIRCLE, Rows, Sketch};
use crate::ui::{self, FoodLook, Way};

/// The body changes its look over this many cells at each end. Between them, a straight run of any
/// length is one stretch, so a long snake costs no more to draw than a short one.
const HEAD_CELLS: usize = 6;
const TAIL_CELLS: usize = 5;
/// A portal in a sketch is a little larger than its cell, so that it shows on a small tile.
const PORTAL: &str = "m-.3.5a.8.8 0 0 1 1.6 0a.8.8 0 0 1-1.6 0z";
/// An open edge has a mark once in this many cells.
const GATE_SPACING: usize = 3;

fn way_view(direction: Direction) -> Way {
    match direction {
        Direction::Up => Way::Up,
        Direction::Right => Way::Right,
        Direction::Down => Way::Down,
        Direction::Left => Way::Left,
    }
}

/// The next cell, unless that lies across an edge.
fn neighbour(maze: &Maze, cell: usize, way: Direction) -> Option<usize> {
    let next = maze.field.step(cell, way)?;
    let ([x, y], [next_x, next_y]) = (maze.field.place(cell), maze.field.place(next));
    (x.abs_diff(next_x) + y.abs_diff(next_y) == 1).then_some(next)
}

pub fn walls(maze: &Maze) -> impl Iterator<Item = ui::Wall> {
    maze.field.cells().filter(|cell| maze.walls[*cell]).map(|cell| {
        let [up, right, down, left] = Direction::ALL
            .map(|way| neighbour(maze, cell, way).is_some_and(|next| maze.walls[next]));
        ui::Wall { cell: cell as i32, joins: ui::Sides { up, right, down, left } }
    })
}

pub fn gates(maze: &Maze) -> impl Iterator<Item = ui::Gate> {
    let (width, height) = (maze.field.width, maze.field.height);
    let across = (GATE_SPACING / 2..width).step_by(GATE_SPACING).map(|x| (x, Direction::Up));
    let down =
        (GATE_SPACING / 2..height).step_by(GATE_SPACING).map(move |y| (y * width, Direction::Left));
    let pair = |(cell, way): (usize, Direction)| {
        let beyond = maze
            .field
            .step(cell, way)
            .filter(|beyond| !maze.walls[cell] && !maze.walls[*beyond])?;
        let gate = |cell: usize, way: Direction| ui::Gate { cell: cell as i32, way: way_view(way) };
        Some([gate(cell, way), gate(beyond, way.turned(2))])
    };
    across.chain(down).filter_map(pair).flatten()
}

/// A maze's portals and numbered apples.
#[derive(Default)]
pub struct FurnitureView {
    portals: Rows<ui::Numbered>,
    apples: Rows<ui::Numbered>,
}

impl FurnitureView {
    /// `apples` are those that are still to eat.
    pub fn of(&self, maze: &Maze, apples: impl Iterator<Item = usize>) -> ui::Furniture {
        let numbered =
            |cell: usize, number: usize| ui::Numbered { cell: cell as i32, number: number as i32 };
        let portals = maze
            .portals
            .iter()
            .enumerate()
            .flat_map(|(pair, ends)| ends.map(|end| numbered(end, pair)));
        let apple = |cell: usize| {
            Some(numbered(cell, 1 + maze.apples.iter().position(|each| *each == cell)?))
        };
        ui::Furniture {
            portals: self.portals.showing(portals),
            apples: self.apples.showing(apples.filter_map(apple)),
        }
    }
}

/// The body as straight stretches, from the cell that the tail has just left, if it moved, to the head.
pub fn stretches(maze: &Maze, body: &Body) -> Vec<ui::Stretch> {
    let parts = body.parts.iter().map(|(cell, has_bulge)| (usize::from(*cell), *has_bulge));
    let parts: Vec<(usize, bool)> =
        body.left.map(|cell| (cell, false)).into_iter().chain(parts).collect();
    let mut stretches: Vec<ui::Stretch> = Vec::new();
    for (index, ((from, has_bulge), (to, _))) in parts.iter().zip(&parts[1..]).enumerate() {
        let leads_there = |way: &Direction| maze.step(*from, *way) == Some(*to);
        let Some(way) = maze.field.way(*from, *to).or(Direction::ALL.into_iter().find(leads_there))
        else {
            continue;
        };
        let (from_head, from_tail) =
            ((parts.len() - 2 - index).min(HEAD_CELLS), index.min(TAIL_CELLS));
        let is_plain = from_head == HEAD_CELLS && from_tail == TAIL_CELLS;
        let stretch = |[column, row]: [i32; 2]| ui::Stretch {
            column,
            row,
            way: way_view(way),
            length: 1,
            from_head: from_head as i32,
            from_tail: from_tail as i32,
            has_bulge: *has_bulge && !is_plain,
        };
        let [start, end] = [*from, *to].map(|cell| maze.field.place(cell).map(|at| at as i32));
        match stretches.last_mut() {
            Some(last)
                if is_plain && last.from_tail == TAIL_CELLS as i32 && last.way == way_view(way) =>
            {
                last.length += 1
            }
            _ => stretches.push(stretch(start)),
        }
        if neighbour(maze, *from, way) != Some(*to) {
            // The snake comes out of a portal, or in from the cell beyond the other edge.
            let back = [[0, 1], [-1, 0], [0, -1], [1, 0]][way as usize];
            let outside = [end[0] + back[0], end[1] + back[1]];
            stretches.push(ui::Stretch { has_bulge: false, ..stretch(outside) });
        }
    }
    stretches
}

/// An apple, or none.
pub fn apple(cell: Option<usize>) -> ui::Food {
    let cell = cell.map_or(-1, |cell| cell as i32);
    ui::Food { cell, look: FoodLook::Apple, worth: GROWTH_A_FOOD as i32 }
}

pub fn scene(game: &Snake, body: &Body) -> ui::Scene {
    let bonus = |bonus: Bonus| ui::Food {
        cell: bonus.cell as i32,
        look: [FoodLook::Star, FoodLook::Gem, FoodLook::Heart][bonus.look],
        worth: bonus.growth() as i32,
    };
    let distance = |cell: &usize| {
        let ([x, y], [head_x, head_y]) =
            (game.maze.field.place(*cell), game.maze.field.place(body.head()));
        x.abs_diff(head_x) + y.abs_diff(head_y)
    };
    let is_eating = body.has_just_eaten && game.end.is_none();
    ui::Scene {
        head: body.head() as i32,
        heading: way_view(body.direction),
        length: body.parts.len() as i32,
        tail_moves: body.left.is_some(),
        has_crashed: body.has_crashed,
        food: apple(game.food.iter().flatten().copied().min_by_key(distance)),
        bonus: game.bonus.map_or(apple(None), bonus),
        bonus_life: game.bonus.map_or(0.0, |bonus| 1.0 - bonus.age as f32 / BONUS_LIFE as f32),
        meal: body
            .eaten_bonus
            .filter(|_| is_eating)
            .map_or(apple(is_eating.then(|| body.head())), bonus),
    }
}

/// A maze before its first step.
pub fn maze_sketch(maze: &Maze) -> Sketch {
    let mut sketch = sketch(maze, maze.snake.iter().map(|(cell, _)| *cell));
    maze.apples.iter().for_each(|cell| sketch.draw(3, maze.field.place(*cell), CIRCLE));
    sketch
}

pub fn sketch(maze: &Maze, body: impl Iterator<Item = usize>) -> Sketch {
    let mut sketch = Sketch::new([maze.field.width, maze.field.height], 5);
    let walls = maze.field.cells().filter(|cell| maze.walls[*cell]);
    walls.for_each(|cell| sketch.fill(0, maze.field.place(cell)));
    maze.portals.iter().flatten().for_each(|cell| sketch.draw(2, maze.field.place(*cell), PORTAL));
    body.for_each(|cell| sketch.fill(1, maze.field.place(cell)));
    sketch
}

#[cfg(test)]
mod tests {
    use brav_games::snake::builtin_mazes;

    use super::*;

    #[test]
    fn a_long_body_is_few_stretches_that_join_up_across_an_edge() {
        let mut maze = builtin_mazes()[0].1.clone();
        maze.growth = 300;
        let mut game = Snake::with_food(maze, &[]);
        // The snake goes a row lower after every nineteen cells, and so crosses the right edge
        // again and again.
        (1..=300).for_each(|step| {
            game.step([Some(if step % 20 == 0 { Direction::Down } else { Direction::Right }), None])
        });
        let stretches = stretches(&game.maze, game.own());
        assert!(game.end.is_none() && stretches.len() < 80, "{}", stretches.len());
        let mut covered = std::collections::BTreeSet::new();
        for stretch in &stretches {
            for along in 0..=stretch.length {
                let (right, down) = if stretch.way == Way::Right { (along, 0) } else { (0, along) };
                covered.insert(
                    (stretch.row + down).rem_euclid(24) * 32
                        + (stretch.column + right).rem_euclid(32),
                );
            }
        }
        assert_eq!(covered, game.own().cells().map(|cell| cell as i32).collect());
    }
}
