//! Fills an empty field with solid edges.
//!
//! The field is cut into blocks of 2 by 2, and every row and column is a one-way lane. A snake that
//! enters only blocks that it is not in, and leaves one only the way it came, lies along the outline
//! of a tree of blocks, and can always go on along that outline. Within those limits it takes the
//! shortest way to the food, unless that would cut free cells off. The idea is Twan van Laarhoven's.
//! The way may cross cells that the tail will have left, and keeps close to the body and the edges.

use brav_core::play::DealCode;
use brav_core::words::{Result, msg};

use super::{Direction, Field, Maze, Snake};

const NONE: usize = usize::MAX;
/// This many steps are tried ahead, to see that the head does not close up on the tail.
const FORESIGHT: usize = 6;

pub struct Autopilot {
    /// The two next cells from each cell: round its block, and out of it. The second is `NONE` at
    /// the edge.
    exits: Vec<[usize; 2]>,
    blocks: Vec<usize>,
    neighbours: Vec<Vec<usize>>,
    steps_unfed: usize,
    score: u32,
}

/// Where a snake lies.
struct Occupancy {
    /// The steps until the tail has left each cell, and each block.
    cell_stays: Vec<usize>,
    block_stays: Vec<usize>,
    /// For each block that the snake is in, the block from which it entered.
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
    let empty = Maze::new(String::new(), field, vec![false; width * height]);
    let maze = Maze { snake: vec![(start, false)], direction, ..empty };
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
            neighbours: field
                .cells()
                .map(|cell| {
                    Direction::ALL.into_iter().filter_map(|way| field.step(cell, way)).collect()
                })
                .collect(),
            steps_unfed: 0,
            score: 0,
        }
    }

    pub fn steer(&mut self, game: &Snake) -> Option<Direction> {
        let (field, head) = (game.maze.field, game.own().head());
        if let Some(way) = tour(field, head) {
            return Some(way);
        }
        self.steps_unfed = if game.own().score == self.score { self.steps_unfed + 1 } else { 0 };
        self.score = game.own().score;
        let body: Vec<usize> = game.own().cells().collect();
        let occupancy = self.occupancy_of(&body);
        let mut options: Vec<usize> = self.exits_from(&occupancy, head, 0).collect();
        if options.len() > 1 {
            let wanted = self.wanted(&occupancy, &body, game.food[0]?);
            options.sort_by_key(|cell| Some(*cell) != wanted);
            let survives = |cell: usize| self.survives(&body, cell, game.food[0], FORESIGHT);
            if !survives(options[0]) && survives(options[1]) {
                options.reverse();
            }
        }
        field.way(head, *options.first()?)
    }

    fn occupancy_of(&self, body: &[usize]) -> Occupancy {
        let [cell_stays, block_stays, parents] =
            [0, 0, NONE].map(|none| vec![none; self.exits.len()]);
        let mut occupancy = Occupancy { cell_stays, block_stays, parents };
        let mut last = self.blocks[body[0]];
        for (stay, &cell) in (1..).zip(body) {
            let block = self.blocks[cell];
            (occupancy.cell_stays[cell], occupancy.block_stays[block]) = (stay, stay);
            if occupancy.parents[block] == NONE {
                occupancy.parents[block] = last;
            }
            last = block;
        }
        occupancy
    }

    /// Where the head may go from `cell`, once the tail has moved on by `steps`.
    fn exits_from(
        &self,
        occupancy: &Occupancy,
        cell: usize,
        steps: usize,
    ) -> impl Iterator<Item = usize> {
        self.exits[cell].into_iter().filter(move |next| {
            let (Some(&to), from) = (self.blocks.get(*next), self.blocks[cell]) else {
                return false;
            };
            occupancy.cell_stays[*next] <= steps
                && (to == from
                    || occupancy.block_stays[to] <= steps
                    || occupancy.parents[from] == to)
        })
    }

    /// The cells that the head can reach, nearest first, and the cell before each on the way. Of
    /// equally short ways the search takes the one past the fewest free cells, which leaves fewer
    /// holes.
    fn ways(&self, occupancy: &Occupancy, head: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut order, mut before, mut done) = (vec![head], vec![NONE; self.exits.len()], 0);
        let mut costs = vec![(NONE, 0); self.exits.len()];
        costs[head] = (0, 0);
        while let Some(&cell) = order.get(done) {
            let (steps, passed) = costs[cell];
            let free =
                self.neighbours[cell].iter().filter(|other| occupancy.cell_stays[**other] == 0);
            let cost = (steps + 1, passed + free.count());
            for next in self.exits_from(occupancy, cell, steps) {
                if cost < costs[next] {
                    order.extend((before[next] == NONE).then_some(next));
                    (before[next], costs[next]) = (cell, cost);
                }
            }
            done += 1;
        }
        (order, before)
    }

    /// For each cell, whether it is free but out of the head's reach while the snake lies as it does.
    fn cut_off(&self, body: &[usize]) -> Vec<bool> {
        let occupancy = self.occupancy_of(body);
        let mut cut_off: Vec<bool> = occupancy.cell_stays.iter().map(|stay| *stay == 0).collect();
        let mut waiting = vec![body[body.len() - 1]];
        while let Some(cell) = waiting.pop() {
            waiting.extend(
                self.exits_from(&occupancy, cell, 0)
                    .filter(|next| std::mem::take(&mut cut_off[*next])),
            );
        }
        cut_off
    }

    /// The next cell toward the food, or toward the nearest cell that going for the food would cut
    /// off.
    fn wanted(&self, occupancy: &Occupancy, body: &[usize], food: usize) -> Option<usize> {
        let head = body[body.len() - 1];
        let (order, before) = self.ways(occupancy, head);
        // Trace a way from its goal back to the first step.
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
        let cut_off = self.cut_off(&fed);
        let is_cut_off = |cell: &usize| occupancy.cell_stays[*cell] == 0 && cut_off[*cell];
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
        let occupancy = self.occupancy_of(&body);
        self.exits_from(&occupancy, next, 0).any(|onward| {
            self.survives(&body, onward, food.filter(|food| *food != next), steps - 1)
        })
    }
}
