//! The computer's snake, for any maze: the rival at three levels, and the demonstration.

use std::collections::VecDeque;

use brav_core::play::{Level, Pilot, Seat, seeded_rng};
use brav_core::words::Result;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::{BONUS_LIFE, Body, Direction, GROWTH_A_FOOD, Snake};

const NEVER: u32 = u32::MAX;
/// After this many steps without food the snake may be going round in a circle, so it dawdles to
/// break out.
const HUNGRY: u32 = 80;

struct Style {
    /// How often the snake goes straight on without a thought for food, and how often without
    /// looking at all.
    dawdles: f64,
    dozes: f64,
    /// The snake keeps out of dead ends.
    is_careful: bool,
    /// The snake goes for bonuses, leaves the food that the other will reach first, and takes
    /// ground instead.
    is_cunning: bool,
}

/// Matches between the levels set these values.
const STYLES: [Style; 3] = [
    Style { dawdles: 0.75, dozes: 0.06, is_careful: false, is_cunning: false },
    Style { dawdles: 0.25, dozes: 0.0, is_careful: true, is_cunning: false },
    Style { dawdles: 0.0, dozes: 0.0, is_careful: true, is_cunning: true },
];

pub struct SnakePilot {
    style: &'static Style,
    rng: Xoshiro256PlusPlus,
    /// The step that the pilot last steered for.
    steered: Option<u32>,
    steps_unfed: u32,
}

/// For each cell, the first step in which a head may enter it, even if the snake that lies there eats meanwhile.
fn openings(game: &Snake) -> Vec<u32> {
    let cells = game.maze.field.cells();
    let mut openings: Vec<u32> =
        cells.map(|cell| if game.is_taken(cell) { NEVER } else { 0 }).collect();
    for body in game.bodies.iter() {
        for (step, cell) in (2 + GROWTH_A_FOOD..).zip(body.cells()) {
            openings[cell] = step.saturating_add(body.owed);
        }
    }
    openings
}

/// For each cell, the steps to it for a head that is on `from` after `steps`.
fn distances(game: &Snake, openings: &[u32], from: usize, steps: u32) -> Vec<u32> {
    let (mut distances, mut waiting) = (vec![NEVER; openings.len()], VecDeque::from([from]));
    distances[from] = steps;
    while let Some(cell) = waiting.pop_front() {
        let steps = distances[cell] + 1;
        for next in Direction::ALL.into_iter().filter_map(|way| game.maze.step(cell, way)) {
            if distances[next] == NEVER && openings[next] <= steps {
                distances[next] = steps;
                waiting.push_back(next);
            }
        }
    }
    distances
}

impl SnakePilot {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            style: &STYLES[level.index().min(2)],
            rng: seeded_rng(seed),
            steered: None,
            steps_unfed: 0,
        }
    }

    pub fn steer(&mut self, game: &Snake, seat: Seat) -> Option<Direction> {
        let (body, openings) = (game.bodies.get(seat)?, openings(game));
        if self.rng.random_bool(self.style.dozes) {
            return None;
        }
        let other = game.bodies.get(seat.other());
        let theirs = other.map_or(vec![NEVER; openings.len()], |other| {
            distances(game, &openings, other.head(), 0)
        });
        self.steps_unfed = if body.has_just_eaten { 0 } else { self.steps_unfed + 1 };
        let least = if self.steps_unfed > HUNGRY { 0.3 } else { 0.0 };
        let is_dawdling = self.rng.random_bool(self.style.dawdles.max(least));
        let rate = |quarters: usize| {
            let way = body.direction.turned(quarters);
            let head = game.maze.step(body.head(), way).filter(|cell| !game.is_taken(*cell))?;
            let ours = distances(game, &openings, head, 1);
            let appeal = if is_dawdling { 0.0 } else { self.appeal(game, &ours, &theirs) };
            let squeeze = if self.style.is_careful { squeeze(body, &ours, &theirs) } else { 0.0 };
            // Every level gives way, or a race for an apple would mostly end in a draw.
            let collision = if theirs[head] == 1 { 150.0 } else { 0.0 };
            Some((way, appeal - squeeze - collision))
        };
        // Of equal ways the last is taken, which is straight on.
        [1, 3, 0]
            .into_iter()
            .filter_map(rate)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(way, _)| way)
    }

    /// How much a way is worth: about the growth that it brings for each step, and so never much
    /// more than 16.
    fn appeal(&self, game: &Snake, ours: &[u32], theirs: &[u32]) -> f32 {
        let apples = game.food.iter().flatten().map(|cell| (*cell, GROWTH_A_FOOD));
        let per_step = |(cell, growth): (usize, u32)| growth as f32 / ours[cell] as f32;
        if !self.style.is_cunning {
            return apples.map(per_step).fold(0.0, f32::max);
        }
        let bonus = game.bonus.filter(|bonus| ours[bonus.cell] < BONUS_LIFE - bonus.age);
        let meals = apples.chain(bonus.map(|bonus| (bonus.cell, bonus.growth())));
        let meal = meals
            .filter(|(cell, _)| ours[*cell] <= theirs[*cell])
            .map(per_step)
            .fold(0.0, f32::max);
        let ground = ours.iter().zip(theirs).filter(|(ours, theirs)| ours < theirs).count();
        meal + 0.002 * ground as f32 / ours.len() as f32
    }
}

/// The penalty for a way on which the snake would be short of room. It outweighs any food.
fn squeeze(body: &Body, ours: &[u32], theirs: &[u32]) -> f32 {
    let needed = body.parts.len() + body.owed as usize + 2 * GROWTH_A_FOOD as usize;
    let shortage = |room: usize| needed.saturating_sub(room) as f32 / needed as f32;
    let room = ours.iter().filter(|steps| **steps != NEVER).count();
    let own_room = ours.iter().zip(theirs).filter(|(ours, theirs)| ours < theirs).count();
    1000.0 * shortage(room) + 100.0 * shortage(own_room)
}

impl Pilot<Snake> for SnakePilot {
    fn taps(&mut self, game: &Snake, seat: Seat) -> Result<Vec<Direction>> {
        let is_new_step = self.steered.replace(game.steps) != Some(game.steps);
        Ok(is_new_step.then(|| self.steer(game, seat)).flatten().into_iter().collect())
    }
}
