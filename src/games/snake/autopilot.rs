//! Fills an empty field with solid edges.
//!
//! The field is cut into blocks of 2 by 2, and every row and column is a one-way lane. A snake that
//! enters only blocks that it is not in, and leaves one only the way it came, lies along the outline
//! of a tree of blocks, and can always go on along that outline. Within those limits it takes the
//! shortest way to the food, unless that would cut free cells off. The idea is Twan van Laarhoven's.

use super::{Direction, Field, Maze, Snake};
use crate::play::DealCode;
use crate::words::{Result, msg};

const NONE: usize = usize::MAX;
/// So many steps are tried ahead, to see that the head does not close up on the tail.
const FORESIGHT: usize = 6;

pub struct Autopilot {
    /// From each cell: round its block, and out of it, which is `NONE` at the edge.
    exits: Vec<[usize; 2]>,
    blocks: Vec<usize>,
    steps_unfed: usize,
    score: u32,
}

/// Where a snake lies, and the block from which it entered each block that it is in.
struct Lie {
    taken: Vec<bool>,
    parents: Vec<usize>,
}

/// The usual benchmark, with a snake of one cell where the code puts it.
pub fn benchmark([width, height]: [usize; 2], code: DealCode) -> Result<Snake> {
    if !(2..=100).contains(&width) || !(2..=100).contains(&height) || width * height % 2 == 1 {
        return Err(msg!(
            "each side must be from 2 to 100 and one of them even, which {}×{} is not",
            width,
            height
        ));
    }
    let field = Field { width, height, wraps: false };
    let start = code.dice().below(width * height);
    let direction = tour(field, start).unwrap_or(lanes(field, start)[0]);
    let maze = Maze {
        name: String::new(),
        field,
        walls: vec![false; width * height],
        snake: vec![(start, false)],
        direction,
        growth: 0,
    };
    Ok(Snake::plain(maze, code))
}

/// The ways round a cell's block and out of it.
fn lanes(field: Field, cell: usize) -> [Direction; 2] {
    let round = match field.place(cell).map(|at| at % 2) {
        [0, 0] => Direction::Right,
        [1, 0] => Direction::Down,
        [1, _] => Direction::Left,
        _ => Direction::Up,
    };
    [round, round.turned(3)]
}

/// An odd side leaves no blocks, so the snake keeps to one tour: to and fro, and back along an edge.
fn tour(field: Field, cell: usize) -> Option<Direction> {
    use Direction::{Down, Left, Right, Up};
    let [x, y] = field.place(cell);
    let ((along, across, length, lines), [on, back, next, home]) =
        match (field.width % 2, field.height % 2) {
            (0, 0) => return None,
            (_, 0) => ((x, y, field.width, field.height), [Right, Left, Down, Up]),
            _ => ((y, x, field.height, field.width), [Down, Up, Right, Left]),
        };
    Some(match across % 2 {
        _ if along == 0 && across > 0 => home,
        0 if along + 1 < length => on,
        1 if along > 1 || across + 1 == lines => back,
        _ => next,
    })
}

impl Autopilot {
    pub fn new(field: Field) -> Self {
        let exits = field
            .cells()
            .map(|cell| lanes(field, cell).map(|way| field.step(cell, way).unwrap_or(NONE)));
        let block = |cell: usize| field.place(cell)[1] / 2 * field.width + field.place(cell)[0] / 2;
        Self {
            exits: exits.collect(),
            blocks: field.cells().map(block).collect(),
            steps_unfed: 0,
            score: 0,
        }
    }

    pub fn steer(&mut self, game: &Snake) -> Option<Direction> {
        let (field, head) = (game.maze.field, game.head());
        if let Some(way) = tour(field, head) {
            return Some(way);
        }
        self.steps_unfed = if game.score == self.score { self.steps_unfed + 1 } else { 0 };
        self.score = game.score;
        let body: Vec<usize> = game.cells().collect();
        let lie = self.lie_of(&body);
        let mut options: Vec<usize> = self.exits_from(&lie, head).collect();
        if options.len() > 1 {
            let wanted = self.wanted(&lie, &body, game.food?);
            options.sort_by_key(|cell| Some(*cell) != wanted);
            options.sort_by_cached_key(|cell| !self.survives(&body, *cell, game.food, FORESIGHT));
        }
        field.way(head, *options.first()?)
    }

    fn lie_of(&self, body: &[usize]) -> Lie {
        let mut lie =
            Lie { taken: vec![false; self.exits.len()], parents: vec![NONE; self.exits.len()] };
        let mut last = self.blocks[body[0]];
        for &cell in body {
            lie.taken[cell] = true;
            if lie.parents[self.blocks[cell]] == NONE {
                lie.parents[self.blocks[cell]] = last;
            }
            last = self.blocks[cell];
        }
        lie
    }

    fn exits_from(&self, lie: &Lie, cell: usize) -> impl Iterator<Item = usize> {
        self.exits[cell].into_iter().filter(move |next| {
            let (Some(&to), from) = (self.blocks.get(*next), self.blocks[cell]) else {
                return false;
            };
            !lie.taken[*next] && (to == from || lie.parents[to] == NONE || lie.parents[from] == to)
        })
    }

    /// The cells that the head can reach, nearest first, and the cell before each on the way.
    fn reach(&self, lie: &Lie, head: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut order, mut before, mut done) = (vec![head], vec![NONE; self.exits.len()], 0);
        while let Some(&cell) = order.get(done) {
            for next in self.exits_from(lie, cell) {
                if before[next] == NONE {
                    before[next] = cell;
                    order.push(next);
                }
            }
            done += 1;
        }
        (order, before)
    }

    /// The next cell toward the food, or toward the nearest that going for the food would cut off.
    fn wanted(&self, lie: &Lie, body: &[usize], food: usize) -> Option<usize> {
        let head = body[body.len() - 1];
        let (order, before) = self.reach(lie, head);
        // From the goal back to the first step.
        let way_to = |goal: usize| {
            std::iter::successors(Some(goal), |cell| {
                Some(before[*cell]).filter(|cell| *cell != head)
            })
        };
        if before[food] == NONE {
            return None;
        }
        let mut fed: Vec<usize> =
            way_to(food).chain(body.iter().rev().copied()).take(body.len() + 1).collect();
        fed.reverse();
        let then = self.lie_of(&fed);
        let (_, reached) = self.reach(&then, food);
        let is_cut_off =
            |cell: &usize| *cell != head && !then.taken[*cell] && reached[*cell] == NONE;
        // Detours could go on for ever, so a hungry snake makes none.
        let detour =
            order.into_iter().find(is_cut_off).filter(|_| self.steps_unfed < self.exits.len());
        way_to(detour.unwrap_or(food)).last()
    }

    fn survives(&self, body: &[usize], next: usize, food: Option<usize>, steps: usize) -> bool {
        let body = [&body[usize::from(food != Some(next))..], &[next]].concat();
        if steps == 0 || body.len() + 1 >= self.exits.len() {
            return true;
        }
        let lie = self.lie_of(&body);
        self.exits_from(&lie, next).any(|onward| {
            self.survives(&body, onward, food.filter(|food| *food != next), steps - 1)
        })
    }
}
