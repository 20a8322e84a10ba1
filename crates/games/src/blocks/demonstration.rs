//! The computer players that demonstrate each mode.

use std::time::Duration;

use brav_core::play::{Level, Pilot, RealTime, Seat};
use brav_core::words::Result;

use super::pilot::{KeyPresser, Planner};
use super::problems::Goal;
use super::{Blocks, Input, Placement, Playfield, Rules, Setup, engine, player};

/// The ticks between two keys under the classic rules.
const CLASSIC_GAP: u32 = 4;

pub fn pilot(setup: &Setup, seed: u64) -> Box<dyn Pilot<Blocks>> {
    match (setup.mode.goal(), setup.rules) {
        // The slowest pace lets each turn of a solution be seen.
        (Some(goal), _) => Box::new(KeyPresser::new(Level::WEAKEST, ProblemPlanner(goal))),
        (_, Rules::Modern) => Blocks::pilot(Blocks::DEMONSTRATOR, seed, Duration::ZERO),
        (_, Rules::Classic) => Box::new(ClassicPilot::default()),
    }
}

struct ProblemPlanner(Goal);

impl Planner for ProblemPlanner {
    fn place(&mut self, field: &Playfield) -> Result<Option<Placement>> {
        let solution = engine::solve(field, self.0).unwrap_or_default();
        Ok(solution.first().copied().or(field.placement()))
    }
}

/// Plays the classic rules with the one-piece player, since the engine knows only the modern rules.
#[derive(Default)]
struct ClassicPilot {
    /// The number of the piece that the inputs are for.
    piece: Option<u32>,
    inputs: std::vec::IntoIter<Input>,
    ticks: u32,
}

impl Pilot<Blocks> for ClassicPilot {
    fn taps(&mut self, game: &Blocks, seat: Seat) -> Result<Vec<Input>> {
        self.ticks += 1;
        let is_ready = |field: &&Playfield| field.piece().is_some();
        let field = game.fields.get(seat).filter(is_ready);
        let Some(field) = field.filter(|_| self.ticks.is_multiple_of(CLASSIC_GAP)) else {
            return Ok(Vec::new());
        };
        if self.piece.replace(field.pieces) != Some(field.pieces) {
            let plan = player::best_plan(field).into_iter();
            self.inputs = plan.flat_map(player::Plan::inputs).collect::<Vec<Input>>().into_iter();
        }
        Ok(self.inputs.next().into_iter().collect())
    }
}
