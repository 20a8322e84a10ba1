//! A game in progress, which moves on by steps.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Direction, Maze, Setup, Steps};
use crate::play::{DealCode, Game, GameOver};

pub const GROWTH_A_FOOD: u32 = 3;
/// The number of steps since it appeared.
pub const BONUS_LIFE: u32 = 64;
const BONUS_LOOKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Crashed,
    Filled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: usize,
    pub look: usize,
    pub age: u32,
}

impl Bonus {
    pub fn growth(self) -> u32 {
        16 - self.age / 4
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub maze_name: String,
    pub maze_fingerprint: u64,
    pub speed: usize,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq)]
enum FoodRule {
    Usual,
    /// The usual benchmark: one cell of growth a food, and no bonuses.
    Plain,
    /// Food from a list, the next last, and no bonuses.
    Listed(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    pub maze: Arc<Maze>,
    /// Tail first, each with whether it shows a bulge.
    pub body: VecDeque<(u16, bool)>,
    /// The cell that the tail left in the last step, if it moved.
    pub left: Option<usize>,
    pub direction: Direction,
    pub food: Option<usize>,
    pub bonus: Option<Bonus>,
    /// The bonus that the last step ate, if it ate one.
    pub eaten_bonus: Option<Bonus>,
    pub score: u32,
    pub steps: u32,
    pub end: Option<End>,
    /// For each cell, whether it holds a wall or the body, or is sealed off by walls.
    taken: Vec<bool>,
    owed: u32,
    steps_to_bonus: u32,
    food_rule: FoodRule,
    code: DealCode,
    draws: u64,
}

impl Snake {
    pub fn plain(maze: Maze, code: DealCode) -> Self {
        Self::new(maze.walls.clone(), maze.into(), code, FoodRule::Plain)
    }

    pub fn with_food(maze: Maze, food: &[usize]) -> Self {
        Self::new(
            maze.walls.clone(),
            maze.into(),
            DealCode::from_bits(0),
            FoodRule::Listed(food.iter().rev().copied().collect()),
        )
    }

    fn new(mut taken: Vec<bool>, maze: Arc<Maze>, code: DealCode, food_rule: FoodRule) -> Self {
        maze.snake.iter().for_each(|(cell, _)| taken[*cell] = true);
        let body = maze.snake.iter().map(|(cell, has_bulge)| (*cell as u16, *has_bulge)).collect();
        let (direction, owed) = (maze.direction, maze.growth);
        let mut game = Self {
            maze,
            body,
            left: None,
            direction,
            food: None,
            bonus: None,
            eaten_bonus: None,
            score: 0,
            steps: 0,
            end: None,
            taken,
            owed,
            steps_to_bonus: 0,
            food_rule,
            code,
            draws: 0,
        };
        game.serve_food();
        game.await_bonus();
        game
    }

    /// Tail first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.body.iter().map(|(cell, _)| usize::from(*cell))
    }

    pub fn head(&self) -> usize {
        self.cells().next_back().expect("a snake has a cell")
    }

    pub fn has_just_eaten(&self) -> bool {
        self.steps > 0
            && self.end.is_none()
            && self.body.back().is_some_and(|(_, has_bulge)| *has_bulge)
    }

    pub fn is_taken(&self, cell: usize) -> bool {
        self.taken[cell]
    }

    /// A turn straight back is ignored. The tail's cell is still taken when the head moves.
    pub fn step(&mut self, turn: Option<Direction>) {
        if self.end.is_some() {
            return;
        }
        self.direction =
            turn.filter(|turn| *turn != self.direction.turned(2)).unwrap_or(self.direction);
        let Some(head) =
            self.maze.field.step(self.head(), self.direction).filter(|cell| !self.taken[*cell])
        else {
            return self.end = Some(End::Crashed);
        };
        let (bonus, finds_food) =
            (self.bonus.take_if(|bonus| bonus.cell == head), self.food == Some(head));
        let meal = match bonus {
            Some(bonus) => bonus.growth(),
            None if self.food_rule == FoodRule::Plain => u32::from(finds_food),
            None => GROWTH_A_FOOD * u32::from(finds_food),
        };
        (self.steps, self.owed, self.taken[head]) =
            (self.steps + 1, self.owed.saturating_add(meal), true);
        self.eaten_bonus = bonus;
        self.body.push_back((head as u16, meal > 0));
        self.left =
            if self.owed == 0 { self.body.pop_front().map(|(cell, _)| cell.into()) } else { None };
        match self.left {
            Some(cell) => self.taken[cell] = false,
            None => (self.owed, self.score) = (self.owed - 1, self.score + 1),
        }
        if finds_food {
            self.serve_food();
        }
        if bonus.is_some() {
            self.await_bonus()
        } else {
            self.tend_bonus()
        }
        if self.left.is_none() && self.taken.iter().all(|taken| *taken) {
            self.end = Some(End::Filled);
        }
    }

    fn roll(&mut self, count: usize) -> usize {
        self.draws += 1;
        self.code.dice_for(self.draws).below(count)
    }

    fn free_cell(&mut self) -> Option<usize> {
        let used = [self.food, self.bonus.map(|bonus| bonus.cell)];
        let free: Vec<usize> = self
            .maze
            .field
            .cells()
            .filter(|cell| !self.taken[*cell] && !used.contains(&Some(*cell)))
            .collect();
        (!free.is_empty()).then(|| free[self.roll(free.len())])
    }

    /// If a bonus lies on the last free cell, the food takes its place.
    fn serve_food(&mut self) {
        self.food = match &mut self.food_rule {
            FoodRule::Listed(food) => food.pop(),
            _ => self.free_cell().or_else(|| self.bonus.take().map(|bonus| bonus.cell)),
        };
    }

    fn await_bonus(&mut self) {
        (self.bonus, self.steps_to_bonus) = (None, 100 + self.roll(50) as u32);
    }

    fn tend_bonus(&mut self) {
        match &mut self.bonus {
            Some(bonus) if bonus.age + 1 == BONUS_LIFE => self.await_bonus(),
            Some(bonus) => bonus.age += 1,
            None if self.food_rule != FoodRule::Usual => {}
            None if self.steps_to_bonus > 1 => self.steps_to_bonus -= 1,
            None => {
                self.bonus = self.free_cell().map(|cell| Bonus {
                    cell,
                    look: self.roll(BONUS_LOOKS),
                    age: 0,
                })
            }
        }
    }
}

impl Game for Snake {
    const NAME: &str = "snake";
    type Start = Setup;
    type Move = Steps;
    type Refusal = GameOver;
    type Scorecard = Scorecard;

    fn begin(setup: &Setup) -> Self {
        let maze = setup.maze.clone();
        let taken = if setup.avoids_sealed_cells { maze.unreachable() } else { maze.walls.clone() };
        Self::new(taken, maze, setup.dealt.code, FoodRule::Usual)
    }

    fn after(&self, steps: Steps) -> Result<Self, GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        let mut next = self.clone();
        steps.0.iter().for_each(|turn| next.step(*turn));
        Ok(next)
    }

    fn is_over(&self) -> bool {
        self.end.is_some()
    }

    fn scorecard(&self, setup: &Setup) -> Scorecard {
        Scorecard {
            maze_name: setup.maze.name.clone(),
            maze_fingerprint: setup.maze.fingerprint(),
            speed: setup.speed,
            score: self.score,
        }
    }
}
