//! Snake in real time: the turns that wait for their step, and the recording of steps.

use std::mem;
use std::time::Duration;

use brav_core::play::{
    BySeat, Controls, Dealt, Decision, Level, Pilot, RealTime, Rival, Seat, Seated, Snapshot,
    TICKS_A_SECOND,
};
use brav_core::settings::Settings;

use super::pilot::SnakePilot;
use super::steering::Steering;
use super::{Direction, STRONGEST_RIVAL, Setup, Snake, Steps};

pub struct SnakeControls {
    steering: BySeat<Steering>,
    ticks_a_step: u32,
    /// Ticks until the next step. Meanwhile the snakes are drawn gliding into their last step.
    ticks_to_step: u32,
    unrecorded: Seated<Vec<Option<Direction>>>,
}

impl Controls<Snake> for SnakeControls {
    fn new(setup: &Setup) -> Self {
        Self {
            steering: BySeat::default(),
            ticks_a_step: setup.ticks_a_step(),
            ticks_to_step: 0,
            unrecorded: Seated::new(setup.rival.is_some(), Vec::new),
        }
    }

    fn press(&mut self, seat: Seat, wanted: Direction, game: &mut Snake, _: bool) {
        if let Some(body) = game.bodies.get(seat) {
            self.steering[seat].press(wanted, body.direction);
        }
    }

    fn release_all(&mut self) {
        self.steering = BySeat::default();
    }

    fn tick(&mut self, game: &mut Snake, _: &Settings) {
        self.ticks_to_step = self.ticks_to_step.saturating_sub(1);
        if self.ticks_to_step == 0 {
            let turns = self.steering.0.each_mut().map(Steering::next_turn);
            game.step(turns);
            self.unrecorded.iter_mut().zip(turns).for_each(|(track, turn)| track.push(turn));
            self.ticks_to_step = self.ticks_a_step;
        }
    }

    fn has_whole_move(&self) -> bool {
        self.unrecorded.first.len() as u32 * self.ticks_a_step >= TICKS_A_SECOND
    }

    fn take_move(&mut self) -> Option<Seated<Steps>> {
        let has_any = !self.unrecorded.first.is_empty();
        has_any.then(|| self.unrecorded.map_mut(|track| Steps(mem::take(track).into())))
    }

    fn progress(&self) -> f32 {
        1.0 - self.ticks_to_step.saturating_sub(1) as f32 / self.ticks_a_step as f32
    }
}

impl RealTime for Snake {
    type Input = Direction;
    type Controls = SnakeControls;
    const DEMONSTRATOR: Level = STRONGEST_RIVAL;

    fn countdown(_: &Setup) -> u32 {
        3
    }

    fn ticks_of(setup: &Setup, tracks: &Seated<Steps>) -> u32 {
        tracks.first.0.len() as u32 * setup.ticks_a_step()
    }

    fn part_way(&self, setup: &Setup, tracks: &Seated<Steps>, ticks: u32) -> Snapshot<Self> {
        let begun = (ticks.div_ceil(setup.ticks_a_step()) as usize).min(tracks.first.0.len());
        let mut state = self.clone();
        state.play(tracks, begun);
        Snapshot {
            state,
            progress: ticks as f32 / setup.ticks_a_step() as f32 + 1.0 - begun as f32,
        }
    }

    fn redealt(setup: &Setup, dealt: Dealt) -> Setup {
        let Setup { apples, rival, stage, .. } = *setup;
        Setup { apples, rival, stage, ..Setup::new(setup.maze.clone(), setup.speed, dealt) }
    }

    fn demonstrator(_: &Setup, seed: u64) -> Box<dyn Pilot<Self>> {
        Self::pilot(Self::DEMONSTRATOR, seed, Duration::ZERO)
    }

    fn rival(setup: &Setup) -> Option<Rival> {
        setup.rival
    }

    fn decision(&self) -> Option<Decision> {
        self.decision()
    }

    /// The pilot needs no thread of its own, since a step takes it a small part of a tick.
    fn pilot(level: Level, seed: u64, _: Duration) -> Box<dyn Pilot<Self>> {
        Box::new(SnakePilot::new(level, seed))
    }
}
