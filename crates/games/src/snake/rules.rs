//! A game in progress, which moves on by steps.

use std::collections::VecDeque;
use std::sync::Arc;

use brav_core::play::{DealCode, Decision, Game, GameOver, Rival, Seated, Series};
use brav_core::words::{Message, Result};
use serde::{Deserialize, Serialize};

use super::{BONUS_LIFE, Body, Bonus, Direction, Maze, Setup, Stage, Steps};

pub const GROWTH_A_FOOD: u32 = 3;
/// Of two snakes, the first to reach this score wins, unless one crashes before.
pub const WINNING_SCORE: u32 = 45;
const BONUS_LOOKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Crashed,
    Filled,
    ReachedTarget,
}

/// The figures of the first seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub maze_name: String,
    pub maze_fingerprint: u64,
    pub speed: usize,
    pub apples: usize,
    pub stage: Option<Stage>,
    pub rival: Option<Rival>,
    pub score: u32,
    pub ticks: u32,
    /// The stage was cleared, or the rival beaten.
    pub has_met_goal: bool,
    pub decision: Option<Decision>,
}

#[derive(Clone, Debug, PartialEq)]
enum FoodRule {
    Usual {
        apples: usize,
    },
    /// The usual benchmark: one cell of growth a food, and no bonuses.
    Plain,
    /// Food comes from a list, which is taken from its end, and there are no bonuses.
    Listed(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    pub maze: Arc<Maze>,
    pub bodies: Seated<Body>,
    /// An apple that is eaten gives its place in the list to the next.
    pub food: Vec<Option<usize>>,
    /// The maze's numbered apples that are still to eat. The first of them is the only food.
    pub ordered: VecDeque<usize>,
    pub bonus: Option<Bonus>,
    pub steps: u32,
    pub end: Option<End>,
    /// The score that ends the game.
    pub target: Option<u32>,
    /// For each cell, whether it holds a wall, a portal, a body or an unripe apple, or is sealed off.
    taken: Vec<bool>,
    steps_to_bonus: u32,
    food_rule: FoodRule,
    code: DealCode,
    draws: u64,
}

impl Snake {
    pub fn plain(maze: Maze, code: DealCode) -> Self {
        Self::new(maze.walls.clone(), maze.into(), None, code, FoodRule::Plain)
    }

    pub fn with_food(maze: Maze, food: &[usize]) -> Self {
        let food = FoodRule::Listed(food.iter().rev().copied().collect());
        Self::new(maze.walls.clone(), maze.into(), None, DealCode::from_bits(0), food)
    }

    fn new(
        mut taken: Vec<bool>,
        maze: Arc<Maze>,
        second: Option<Body>,
        code: DealCode,
        food_rule: FoodRule,
    ) -> Self {
        let bodies = Seated { first: Body::new(&maze.snake, maze.direction, maze.growth), second };
        bodies.iter().flat_map(Body::cells).for_each(|cell| taken[cell] = true);
        maze.portals.iter().flatten().for_each(|cell| taken[*cell] = true);
        // An apple that is sealed off would hold up all that follow it.
        let is_served = |cell: &usize| !taken[*cell] && matches!(food_rule, FoodRule::Usual { .. });
        let ordered: VecDeque<usize> = maze.apples.iter().copied().filter(is_served).collect();
        ordered.iter().for_each(|cell| taken[*cell] = true);
        let apples = if let FoodRule::Usual { apples } = food_rule { apples } else { 1 };
        let mut game = Self {
            maze,
            bodies,
            food: vec![None; apples],
            ordered,
            bonus: None,
            steps: 0,
            end: None,
            target: None,
            taken,
            steps_to_bonus: 0,
            food_rule,
            code,
            draws: 0,
        };
        game.serve_all();
        game.await_bonus();
        game
    }

    /// The first seat's snake.
    pub fn own(&self) -> &Body {
        &self.bodies.first
    }

    pub fn is_taken(&self, cell: usize) -> bool {
        self.taken[cell]
    }

    pub fn decision(&self) -> Option<Decision> {
        let bodies = [self.own(), self.bodies.second.as_ref()?];
        let has_won = bodies.map(|body| body.score >= WINNING_SCORE);
        Decision::of(bodies.map(|body| body.has_crashed)).or(Decision::of([has_won[1], has_won[0]]))
    }

    /// Both snakes move at once. Every cell that is taken before the step counts, the tails' too.
    pub fn step(&mut self, turns: [Option<Direction>; 2]) {
        if self.end.is_some() {
            return;
        }
        self.bodies.iter_mut().zip(turns).for_each(|(body, turn)| body.turn(turn));
        let heads = self.bodies.map(|body| {
            self.maze.step(body.head(), body.direction).filter(|cell| !self.taken[*cell])
        });
        let is_head_on = heads.second == Some(heads.first);
        for (body, head) in self.bodies.iter_mut().zip(heads.iter()) {
            body.has_crashed = head.is_none() || is_head_on;
        }
        if self.bodies.iter().any(|body| body.has_crashed) {
            return self.end = Some(End::Crashed);
        }
        self.steps += 1;
        let growth = if self.food_rule == FoodRule::Plain { 1 } else { GROWTH_A_FOOD };
        for (body, &head) in self.bodies.iter_mut().zip(heads.iter().flatten()) {
            body.eaten_bonus = self.bonus.take_if(|bonus| bonus.cell == head);
            let food = growth * u32::from(self.food.contains(&Some(head)));
            body.advance(head, body.eaten_bonus.map_or(food, Bonus::growth));
            self.taken[head] = true;
            body.left.into_iter().for_each(|cell| self.taken[cell] = false);
        }
        for apple in 0..self.food.len() {
            if heads.iter().any(|head| *head == self.food[apple]) {
                match self.ordered.pop_front() {
                    Some(_) => self.serve_all(),
                    None => self.serve_food(apple),
                }
            }
        }
        if self.bodies.iter().any(|body| body.eaten_bonus.is_some()) {
            self.await_bonus()
        } else {
            self.tend_bonus()
        }
        if self.bodies.iter().any(|body| self.target.is_some_and(|target| body.score >= target)) {
            self.end = Some(End::ReachedTarget);
        } else if self.bodies.second.is_none()
            && self.own().left.is_none()
            && !self.taken.contains(&false)
        {
            self.end = Some(End::Filled);
        }
    }

    /// Takes at most `most_steps` steps of a move.
    pub fn play(&mut self, tracks: &Seated<Steps>, most_steps: usize) {
        for (index, turn) in tracks.first.0.iter().enumerate().take(most_steps) {
            self.step([*turn, tracks.second.as_ref().and_then(|track| track.0[index])]);
        }
    }

    fn roll(&mut self, count: usize) -> usize {
        self.draws += 1;
        self.code.dice_for(self.draws).below(count)
    }

    fn free_cell(&mut self) -> Option<usize> {
        let is_used = |cell: usize| {
            self.food.contains(&Some(cell)) || self.bonus.is_some_and(|bonus| bonus.cell == cell)
        };
        let free: Vec<usize> =
            self.maze.field.cells().filter(|cell| !self.taken[*cell] && !is_used(*cell)).collect();
        (!free.is_empty()).then(|| free[self.roll(free.len())])
    }

    /// Ripens the next numbered apple, or if there is none, serves all the usual food.
    fn serve_all(&mut self) {
        match self.ordered.front() {
            Some(&cell) => (self.food[0], self.taken[cell]) = (Some(cell), false),
            None => (0..self.food.len()).for_each(|apple| self.serve_food(apple)),
        }
    }

    /// If a bonus lies on the last free cell, the food takes its place.
    fn serve_food(&mut self, apple: usize) {
        self.food[apple] = match &mut self.food_rule {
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
            None if !matches!(self.food_rule, FoodRule::Usual { .. }) => {}
            // A bonus would be a way to the target round the numbered apples.
            None if !self.ordered.is_empty() => {}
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
    const START_IS_A_CODE: bool = true;
    type Start = Setup;
    type Move = Seated<Steps>;
    type Refusal = Message;
    type Scorecard = Scorecard;
    type Notes = Series;

    fn begin(setup: &Setup) -> Self {
        let maze = setup.maze.clone();
        let taken = if setup.avoids_sealed_cells { maze.unreachable() } else { maze.walls.clone() };
        let second = setup.rival.and_then(|_| maze.second_snake());
        let target = setup.stage.map(Stage::target).or(setup.rival.and(Some(WINNING_SCORE)));
        let food = FoodRule::Usual { apples: setup.apples };
        Self { target, ..Self::new(taken, maze, second, setup.dealt.code, food) }
    }

    fn after(&self, tracks: Seated<Steps>) -> Result<Self> {
        if self.is_over() {
            return Err(GameOver.into());
        }
        tracks.check_tracks(&self.bodies, |steps| steps.0.len() as u32)?;
        let mut next = self.clone();
        next.play(&tracks, usize::MAX);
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
            apples: setup.apples,
            stage: setup.stage,
            rival: setup.rival,
            score: self.own().score,
            ticks: self.steps.saturating_mul(setup.ticks_a_step()),
            has_met_goal: match self.decision() {
                Some(decision) => decision == Decision::Won,
                None => self.end == Some(End::ReachedTarget),
            },
            decision: self.decision(),
        }
    }
}
