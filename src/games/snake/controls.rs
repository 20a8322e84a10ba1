//! Snake in real time: the turns that wait for their step, and the recording of steps.

use std::mem;

use super::autopilot::{Autopilot, benchmark};
use super::steering::Steering;
use super::{Direction, Field, Setup, Snake, Steps};
use crate::play::{Controls, Dealt, RealTime, Snapshot, TICKS_A_SECOND};
use crate::settings::Settings;

pub struct SnakeControls {
    steering: Steering,
    ticks_a_step: u32,
    /// Ticks until the next step. Meanwhile the snake is drawn gliding into its last step.
    ticks_to_step: u32,
    unrecorded: Vec<Option<Direction>>,
}

impl Controls<Snake> for SnakeControls {
    type Input = Direction;

    fn new(setup: &Setup) -> Self {
        Self {
            steering: Steering::default(),
            ticks_a_step: setup.ticks_a_step(),
            ticks_to_step: 0,
            unrecorded: Vec::new(),
        }
    }

    fn press(&mut self, wanted: Direction, game: &mut Snake, _: bool) {
        self.steering.press(wanted, game.direction);
    }

    fn release_all(&mut self) {
        self.steering = Steering::default();
    }

    fn tick(&mut self, game: &mut Snake, _: &Settings) {
        self.ticks_to_step = self.ticks_to_step.saturating_sub(1);
        if self.ticks_to_step == 0 {
            let turn = self.steering.next_turn();
            game.step(turn);
            self.unrecorded.push(turn);
            self.ticks_to_step = self.ticks_a_step;
        }
    }

    fn has_whole_move(&self) -> bool {
        self.unrecorded.len() as u32 * self.ticks_a_step >= TICKS_A_SECOND
    }

    fn take_move(&mut self) -> Option<Steps> {
        let steps = mem::take(&mut self.unrecorded);
        (!steps.is_empty()).then(|| Steps(steps.into()))
    }

    fn progress(&self) -> f32 {
        1.0 - self.ticks_to_step.saturating_sub(1) as f32 / self.ticks_a_step as f32
    }
}

impl RealTime for Snake {
    type Controls = SnakeControls;
    type Autopilot = Autopilot;
    const TICKS_AN_AUTOPILOT_STEP: u32 = 2;

    fn countdown(_: &Setup) -> u32 {
        3
    }

    fn ticks_of(setup: &Setup, steps: &Steps) -> u32 {
        steps.0.len() as u32 * setup.ticks_a_step()
    }

    fn part_way(&self, setup: &Setup, steps: &Steps, ticks: u32) -> Snapshot<Self> {
        let begun = (ticks.div_ceil(setup.ticks_a_step()) as usize).min(steps.0.len());
        let mut state = self.clone();
        steps.0[..begun].iter().for_each(|turn| state.step(*turn));
        Snapshot {
            state,
            progress: ticks as f32 / setup.ticks_a_step() as f32 + 1.0 - begun as f32,
        }
    }

    fn redealt(setup: &Setup, dealt: Dealt) -> Setup {
        Setup::new(setup.maze.clone(), setup.speed, dealt)
    }

    fn demonstration(setup: &Setup) -> (Self, Autopilot) {
        let game = benchmark([Field::USUAL.width, Field::USUAL.height], setup.dealt.code);
        let game = game.expect("the usual field has even sides");
        let autopilot = Autopilot::new(game.maze.field);
        (game, autopilot)
    }

    fn autopilot_step(&mut self, autopilot: &mut Autopilot) {
        self.step(autopilot.steer(self));
    }
}
