//! Blocks in real time: held keys, and the recording of what they do.

use std::time::Duration;

use brav_core::play::{
    AutoRepeat, Controls, Dealt, Decision, Game, Level, Pilot, RealTime, Repeat, Rival, Seat,
    Seated, Snapshot, TICKS_A_SECOND,
};
use brav_core::settings::{Setting, Settings, UpTo};

use super::settings::{DELAY, DROP_GUARD, REPEAT, REPEAT_GUARD, SOFT_DROP};
use super::{Blocks, Input, Inputs, Playfield, Recorder, Setup, demonstration, pilot};

/// One player's keys.
#[derive(Default)]
struct PlayerKeys {
    sideways: AutoRepeat<Input>,
    down: AutoRepeat<Input>,
    recorder: Recorder,
    /// The ticks for which a drop is still ignored.
    drop_guard: u32,
    /// The ticks since the piece in play appeared.
    piece_age: u32,
    /// A piece has locked since the last move was taken.
    has_locked: bool,
}

fn ticks_of(setting: &Setting<UpTo<1000>>, settings: &Settings) -> u32 {
    (settings.get(setting).0 * TICKS_A_SECOND + 500) / 1000
}

impl PlayerKeys {
    fn repeater(&mut self, input: Input) -> Option<&mut AutoRepeat<Input>> {
        match input {
            Input::Left | Input::Right => Some(&mut self.sideways),
            Input::Down => Some(&mut self.down),
            _ => None,
        }
    }

    fn note_lock(&mut self) {
        (self.has_locked, self.piece_age) = (true, 0);
    }

    fn press(&mut self, input: Input, field: &mut Playfield) {
        if input == Input::Drop && self.drop_guard > 0 {
            return;
        }
        // The classic rules turn only one way, so every turning key turns that way.
        let is_dead = matches!(input, Input::Clockwise | Input::HalfTurn) && !field.is_modern();
        let (input, pieces) = (if is_dead { Input::Anticlockwise } else { input }, field.pieces);
        field.press(input);
        self.recorder.input(input, true);
        if field.pieces > pieces {
            self.note_lock();
        }
    }

    /// Advances the held keys by one tick, and returns their repeats.
    fn repeats(&mut self, settings: &Settings) -> impl Iterator<Item = Input> + use<> {
        let [delay, interval, soft_drop] =
            [DELAY, REPEAT, SOFT_DROP].map(|time| settings.get(&time).0);
        self.piece_age = self.piece_age.saturating_add(1);
        let may_move = self.piece_age > ticks_of(&REPEAT_GUARD, settings);
        let sideways = self.sideways.tick(Repeat { delay, interval }).filter(move |_| may_move);
        sideways.chain(self.down.tick(Repeat { delay: soft_drop, interval: soft_drop }))
    }

    /// Applies the held keys until the piece locks, or an instant soft drop would drop the next
    /// piece too.
    fn repeat(&mut self, field: &mut Playfield, settings: &Settings) {
        let pieces = field.pieces;
        for input in self.repeats(settings) {
            if field.pieces == pieces && field.input(input) {
                self.recorder.input(input, false);
            }
        }
        if field.pieces > pieces {
            self.note_lock();
        }
    }

    /// Counts a tick. After a piece locks by itself, drops are ignored for a moment, since one that
    /// was meant for that piece would waste the next.
    fn note_tick(&mut self, has_locked: bool, settings: &Settings) {
        self.recorder.tick();
        self.drop_guard = self.drop_guard.saturating_sub(1);
        if has_locked {
            self.note_lock();
            self.drop_guard = ticks_of(&DROP_GUARD, settings);
        }
    }
}

pub struct BlocksControls {
    is_timeless: bool,
    keys: Seated<PlayerKeys>,
}

impl Controls<Blocks> for BlocksControls {
    fn new(setup: &Setup) -> Self {
        let keys = Seated::new(setup.rival().is_some(), PlayerKeys::default);
        Self { is_timeless: setup.mode.is_timeless(), keys }
    }

    fn press(&mut self, seat: Seat, input: Input, game: &mut Blocks, is_running: bool) {
        let Some((keys, field)) = self.keys.get_mut(seat).zip(game.fields.get_mut(seat)) else {
            return;
        };
        if let Some(repeater) = keys.repeater(input) {
            repeater.press(input);
        }
        if is_running {
            keys.press(input, field);
        }
    }

    fn release(&mut self, seat: Seat, input: Input) {
        if let Some(repeater) = self.keys.get_mut(seat).and_then(|keys| keys.repeater(input)) {
            repeater.release(input);
        }
    }

    fn release_all(&mut self) {
        for keys in self.keys.iter_mut() {
            (keys.sideways, keys.down) = Default::default();
        }
    }

    /// Held keys count down their delay during the countdown, so they repeat as soon as play
    /// begins.
    fn wait(&mut self, settings: &Settings) {
        for keys in self.keys.iter_mut() {
            keys.repeats(settings).for_each(drop);
        }
    }

    fn tick(&mut self, game: &mut Blocks, settings: &Settings) {
        for (keys, field) in self.keys.iter_mut().zip(game.fields.iter_mut()) {
            keys.repeat(field, settings);
        }
        if !self.is_timeless && !game.is_over() {
            let before = game.fields.map(|field| field.pieces);
            game.tick();
            for ((keys, field), pieces) in
                self.keys.iter_mut().zip(game.fields.iter()).zip(before.iter())
            {
                keys.note_tick(field.pieces > *pieces, settings);
            }
        }
    }

    /// A move ends with its piece, so that undo and a replay can stop at each piece.
    fn has_whole_move(&self) -> bool {
        self.keys.first.has_locked || self.keys.first.recorder.is_full()
    }

    fn take_move(&mut self) -> Option<Seated<Inputs>> {
        self.keys.first.has_locked = false;
        let has_any = self.keys.iter().any(|keys| !keys.recorder.is_empty());
        has_any.then(|| self.keys.map_mut(|keys| keys.recorder.take()))
    }
}

impl RealTime for Blocks {
    type Input = Input;
    type Controls = BlocksControls;
    const DEMONSTRATOR: Level = Level::STRONGEST;

    fn countdown(setup: &Setup) -> u32 {
        if setup.mode.is_timeless() { 0 } else { 3 }
    }

    /// A piece in practice takes no time, so a replay gives it enough ticks to be seen.
    fn ticks_of(setup: &Setup, tracks: &Seated<Inputs>) -> u32 {
        if setup.mode.is_timeless() { 24 } else { tracks.first.ticks() }
    }

    fn part_way(&self, _: &Setup, tracks: &Seated<Inputs>, ticks: u32) -> Snapshot<Self> {
        let mut state = self.clone();
        state.play(tracks, ticks);
        Snapshot { state, progress: 1.0 }
    }

    /// Practice from a moment of another game keeps that game's pieces.
    fn redealt(setup: &Setup, dealt: Dealt) -> Setup {
        match setup.scene {
            Some(_) => *setup,
            None => Setup { level: setup.level, ..Setup::new(setup.rules, setup.mode, dealt) },
        }
    }

    fn demonstrator(setup: &Setup, seed: u64) -> Box<dyn Pilot<Self>> {
        demonstration::pilot(setup, seed)
    }

    fn rival(setup: &Setup) -> Option<Rival> {
        setup.rival()
    }

    fn decision(&self) -> Option<Decision> {
        self.decision
    }

    fn pilot(level: Level, seed: u64, patience: Duration) -> Box<dyn Pilot<Self>> {
        Box::new(pilot::KeyPresser::new(level, pilot::Engine::new(level, seed, patience)))
    }
}
