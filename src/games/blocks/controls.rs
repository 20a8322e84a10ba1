//! Blocks in real time: held keys, and the recording of what they do.

use super::settings::{DELAY, REPEAT, SOFT_DROP};
use super::{Blocks, Input, Inputs, Mode, Recorder, Setup, player};
use crate::play::{AutoRepeat, Controls, Dealt, Game, RealTime, Repeat, Snapshot};
use crate::settings::Settings;

pub struct BlocksControls {
    /// In practice time stands still, and a move is a piece so that it can be undone.
    is_practice: bool,
    sideways: AutoRepeat<Input>,
    down: AutoRepeat<Input>,
    recorder: Recorder,
    /// A piece has locked since the last move was taken.
    has_locked: bool,
}

impl BlocksControls {
    fn repeater(&mut self, input: Input) -> Option<&mut AutoRepeat<Input>> {
        match input {
            Input::Left | Input::Right => Some(&mut self.sideways),
            Input::Down => Some(&mut self.down),
            _ => None,
        }
    }

    fn apply(&mut self, input: Input, game: &mut Blocks) {
        let pieces = game.pieces;
        if game.input(input) {
            self.recorder.input(input);
        }
        self.has_locked |= game.pieces > pieces;
    }
}

impl Controls<Blocks> for BlocksControls {
    type Input = Input;

    fn new(setup: &Setup) -> Self {
        Self {
            is_practice: setup.mode == Mode::Practice,
            sideways: AutoRepeat::default(),
            down: AutoRepeat::default(),
            recorder: Recorder::default(),
            has_locked: false,
        }
    }

    fn press(&mut self, input: Input, game: &mut Blocks, is_running: bool) {
        if let Some(repeater) = self.repeater(input) {
            repeater.press(input);
        }
        // The classic rules turn only one way, and no turning key should be dead.
        let is_dead = input == Input::Clockwise && !game.is_modern();
        if is_running {
            self.apply(if is_dead { Input::Anticlockwise } else { input }, game);
        }
    }

    fn release(&mut self, input: Input) {
        if let Some(repeater) = self.repeater(input) {
            repeater.release(input);
        }
    }

    fn release_all(&mut self) {
        (self.sideways, self.down) = Default::default();
    }

    fn tick(&mut self, game: &mut Blocks, settings: &Settings) {
        let [delay, interval, soft_drop] =
            [DELAY, REPEAT, SOFT_DROP].map(|time| settings.get(&time).0);
        let sideways = self.sideways.tick(Repeat { delay, interval });
        let down = self.down.tick(Repeat { delay: soft_drop, interval: soft_drop });
        // Repeats stop with their piece, or an instant soft drop would bring down the next too.
        let pieces = game.pieces;
        for input in sideways.chain(down) {
            if game.pieces == pieces {
                self.apply(input, game);
            }
        }
        if !self.is_practice && !game.is_over() {
            game.tick();
            self.recorder.tick();
        }
    }

    fn has_whole_move(&self) -> bool {
        if self.is_practice { self.has_locked } else { self.recorder.is_full() }
    }

    fn take_move(&mut self) -> Option<Inputs> {
        self.has_locked = false;
        self.recorder.take()
    }
}

impl RealTime for Blocks {
    type Controls = BlocksControls;
    /// The inputs that are left for this piece.
    type Autopilot = std::vec::IntoIter<Input>;
    const TICKS_AN_AUTOPILOT_STEP: u32 = 5;

    fn countdown(setup: &Setup) -> u32 {
        if setup.mode == Mode::Practice { 0 } else { 3 }
    }

    /// A piece in practice takes no time, so a replay gives it enough to be seen.
    fn ticks_of(setup: &Setup, inputs: &Inputs) -> u32 {
        if setup.mode == Mode::Practice { 24 } else { inputs.ticks() }
    }

    fn part_way(&self, _: &Setup, inputs: &Inputs, ticks: u32) -> Snapshot<Self> {
        let mut state = self.clone();
        state.play(inputs, ticks);
        Snapshot { state, progress: 1.0 }
    }

    fn redealt(setup: &Setup, dealt: Dealt) -> Setup {
        Setup { dealt, ..*setup }
    }

    fn demonstration(setup: &Setup) -> (Self, Self::Autopilot) {
        (Self::begin(&Setup { mode: Mode::Practice, level: 1, ..*setup }), Default::default())
    }

    fn autopilot_step(&mut self, plan: &mut Self::Autopilot) {
        if plan.len() == 0 {
            let placement = player::best_placement(self).into_iter();
            *plan =
                placement.flat_map(player::Placement::inputs).collect::<Vec<Input>>().into_iter();
        }
        self.input(plan.next().unwrap_or(Input::Drop));
    }
}
