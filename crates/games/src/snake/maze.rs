//! The field, and a maze on it. A cell is its number, by rows from the top left.

use brav_core::play::fingerprint;
use brav_core::words::{Result, cell_at, msg};

use super::{Body, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub width: usize,
    pub height: usize,
    pub wraps: bool,
}

impl Field {
    pub const USUAL: Self = Self { width: 32, height: 24, wraps: true };
    /// The small field, which has 17 by 15 free cells inside a wall.
    pub const SMALL: Self = Self { width: 19, height: 17, wraps: true };

    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.width * self.height
    }

    pub fn at(self, place: [usize; 2]) -> Result<usize> {
        cell_at(place, [self.width, self.height])
    }

    pub fn place(self, cell: usize) -> [usize; 2] {
        [cell % self.width, cell / self.width]
    }

    /// The cell one step away, or `None` at a solid edge.
    pub fn step(self, cell: usize, way: Direction) -> Option<usize> {
        let ([x, y], (right, down)) =
            (self.place(cell), [(0, -1), (1, 0), (0, 1), (-1, 0)][way as usize]);
        let moved = |at: usize, by: isize, side: usize| match at
            .checked_add_signed(by)
            .filter(|at| *at < side)
        {
            None if self.wraps => Some(side - 1 - at),
            inside => inside,
        };
        Some(moved(y, down, self.height)? * self.width + moved(x, right, self.width)?)
    }

    pub fn way(self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|way| self.step(from, *way) == Some(to))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub name: String,
    pub field: Field,
    /// For each cell, whether it is a wall.
    pub walls: Vec<bool>,
    /// The snake's cells, tail first, each with whether it shows a bulge. The snake is in one
    /// piece, and clear of the walls.
    pub snake: Vec<(usize, bool)>,
    pub direction: Direction,
    pub growth: u32,
    /// Pairs of cells. A snake that goes into one comes out beyond the other, heading the same way.
    pub portals: Vec<[usize; 2]>,
    /// The apples to eat in order, before any other food comes. Each is as hard as a wall until its turn.
    pub apples: Vec<usize>,
}

impl Maze {
    pub const EXTENSION: &str = "lab";

    pub const MOST_PORTALS: usize = 6;
    pub const MOST_APPLES: usize = 30;

    /// A field with these walls, and no snake yet.
    pub fn new(name: String, field: Field, walls: Vec<bool>) -> Self {
        let (snake, portals, apples) = Default::default();
        Self { name, field, walls, snake, direction: Direction::Right, growth: 0, portals, apples }
    }

    /// The other end of the portal in a cell, if there is one.
    pub fn beyond(&self, cell: usize) -> Option<usize> {
        self.portals
            .iter()
            .find_map(|pair| Some(pair[1 - pair.iter().position(|end| *end == cell)?]))
    }

    /// The cell that one step leads to, through any portals, or `None` at a solid edge.
    pub fn step(&self, cell: usize, way: Direction) -> Option<usize> {
        let next = self.field.step(cell, way)?;
        self.beyond(next).map_or(Some(next), |end| self.step(end, way))
    }

    /// Whether a cell has no wall, snake, portal or apple.
    pub fn is_free(&self, cell: usize) -> bool {
        !self.walls[cell]
            && self.snake.iter().all(|(part, _)| *part != cell)
            && self.beyond(cell).is_none()
            && !self.apples.contains(&cell)
    }

    fn check_free(&self, cell: usize) -> Result<()> {
        let [x, y] = self.field.place(cell);
        self.field.at([x, y])?;
        self.is_free(cell).then_some(()).ok_or_else(|| msg!("{},{} is already taken", x, y))
    }

    pub fn add_portal(&mut self, ends: [usize; 2]) -> Result<()> {
        ends.into_iter().try_for_each(|end| self.check_free(end))?;
        if ends[0] == ends[1] {
            return Err(msg!("a portal needs two cells"));
        } else if self.portals.len() == Self::MOST_PORTALS {
            return Err(msg!("a maze has room for {} pairs of portals", Self::MOST_PORTALS));
        }
        self.portals.push(ends);
        Ok(())
    }

    pub fn add_apple(&mut self, cell: usize) -> Result<()> {
        self.check_free(cell)?;
        if self.apples.len() == Self::MOST_APPLES {
            return Err(msg!("a maze has room for {} numbered apples", Self::MOST_APPLES));
        }
        self.apples.push(cell);
        Ok(())
    }

    /// Takes away the wall, the apple or the pair of portals that has this cell.
    pub fn clear(&mut self, cell: usize) {
        self.walls[cell] = false;
        self.portals.retain(|ends| !ends.contains(&cell));
        self.apples.retain(|apple| *apple != cell);
    }

    /// A fingerprint that is equal for mazes that play alike, whatever their names.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(Self { name: String::new(), ..self.clone() }.to_string())
    }

    pub fn plays_like(&self, other: &Self) -> bool {
        (&self.walls, &self.snake, self.direction, self.growth)
            == (&other.walls, &other.snake, other.direction, other.growth)
            && (&self.portals, &self.apples) == (&other.portals, &other.apples)
    }

    /// The empty cells that walls seal off.
    pub fn sealed(&self) -> impl Iterator<Item = usize> {
        let unreachable = self.unreachable();
        let is_empty = |cell: usize| !self.walls[cell] && self.beyond(cell).is_none();
        self.field.cells().filter(move |cell| unreachable[*cell] && is_empty(*cell))
    }

    /// For each cell, whether the snake can never be there: it is a wall or a portal, or is sealed off.
    pub fn unreachable(&self) -> Vec<bool> {
        let mut unreachable = vec![true; self.walls.len()];
        let mut waiting: Vec<usize> = self.snake.iter().map(|(cell, _)| *cell).collect();
        while let Some(cell) = waiting.pop() {
            if !self.walls[cell] && std::mem::take(&mut unreachable[cell]) {
                waiting.extend(Direction::ALL.into_iter().filter_map(|way| self.step(cell, way)));
            }
        }
        unreachable
    }

    /// Where a second snake starts: opposite the first through the middle, or as near to that as
    /// there is room for its body and two steps.
    pub fn second_snake(&self) -> Option<Body> {
        let (mut is_taken, direction) = (self.unreachable(), self.direction.turned(2));
        self.snake.iter().for_each(|(cell, _)| is_taken[*cell] = true);
        self.apples.iter().for_each(|cell| is_taken[*cell] = true);
        let opposite: Vec<usize> =
            self.snake.iter().map(|(cell, _)| is_taken.len() - 1 - cell).collect();
        let ahead = |cell: usize| {
            std::iter::successors(Some(cell), move |cell| self.field.step(*cell, direction))
        };
        let has_room = |cells: &Vec<usize>| {
            let mut needed = cells.iter().copied().chain(ahead(cells[cells.len() - 1]).take(3));
            needed.all(|cell| !is_taken[cell])
        };
        let mut tails: Vec<usize> = self.field.cells().collect();
        let [x, y] = self.field.place(opposite[0]);
        tails.sort_by_key(|tail| {
            x.abs_diff(tail % self.field.width) + y.abs_diff(tail / self.field.width)
        });
        let straight = tails.into_iter().map(|tail| ahead(tail).take(3).collect());
        let cells = [opposite].into_iter().chain(straight).find(has_room)?;
        let parts: Vec<(usize, bool)> = cells.into_iter().map(|cell| (cell, false)).collect();
        Some(Body::new(&parts, direction, self.growth))
    }

    /// Puts a snake of three cells with its head on `head`, and clears the cells under it.
    pub fn place_snake(&mut self, head: usize, direction: Direction) {
        let cells =
            std::iter::successors(Some(head), |cell| self.field.step(*cell, direction.turned(2)));
        self.snake = cells.take(3).map(|cell| (cell, false)).collect();
        self.snake.reverse();
        self.snake.clone().into_iter().for_each(|(cell, _)| self.clear(cell));
        self.direction = direction;
    }

    pub fn set_wall(&mut self, cell: usize, is_wall: bool) {
        self.walls[cell] = is_wall && (self.walls[cell] || self.is_free(cell));
    }
}
