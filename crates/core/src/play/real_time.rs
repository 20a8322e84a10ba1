//! The tick loop of the real-time games.

use std::mem;
use std::time::Duration;

use super::ticker::Ticker;
use super::{BySeat, Dealt, Decision, Game, Level, Rival, Seat, Series, TICKS_A_SECOND};
use crate::settings::Settings;
use crate::words::{Message, Result};

/// A game between computers that has lasted this long is a draw.
const LONGEST_MATCH_GAME: u32 = 600 * TICKS_A_SECOND;

pub trait RealTime: Game<Notes = Series> {
    /// What a key does.
    type Input: Copy;
    type Controls: Controls<Self>;
    /// The level that the player watches in a demonstration.
    const DEMONSTRATOR: Level;

    /// The number that starting, or going on after a pause, counts down from.
    fn countdown(start: &Self::Start) -> u32;
    /// How many ticks a recorded move took.
    fn ticks_of(start: &Self::Start, played: &Self::Move) -> u32;
    /// What a replay shows when `played` has run for `ticks` ticks.
    fn part_way(&self, start: &Self::Start, played: &Self::Move, ticks: u32) -> Snapshot<Self>;
    /// The same kind of game as `start`, with another deal.
    fn redealt(start: &Self::Start, dealt: Dealt) -> Self::Start;
    /// The computer player that takes a person's seat in a demonstration.
    fn demonstrator(start: &Self::Start, seed: u64) -> Box<dyn Pilot<Self>>;

    /// Who has the second seat, or `None` in a game for one.
    fn rival(start: &Self::Start) -> Option<Rival>;
    /// How a game for two has ended, or `None` until then.
    fn decision(&self) -> Option<Decision>;
    /// The computer player of a level. In each tick it waits at most `patience` for its search.
    fn pilot(level: Level, seed: u64, patience: Duration) -> Box<dyn Pilot<Self>>;
}

/// Whatever plays a seat in the place of a person.
pub trait Pilot<G: RealTime> {
    /// The keys that the pilot taps before the next tick.
    fn taps(&mut self, game: &G, seat: Seat) -> Result<Vec<G::Input>>;

    /// Why the pilot has lost by breaking a rule, if it has.
    fn forfeit(&self) -> Option<&Message> {
        None
    }
}

/// Turns keys and ticks into changes of a game, and writes those down as moves.
pub trait Controls<G: RealTime> {
    fn new(start: &G::Start) -> Self;
    /// During the countdown, when `is_running` is false, a key is noted but does not act.
    fn press(&mut self, seat: Seat, input: G::Input, game: &mut G, is_running: bool);
    fn release(&mut self, _seat: Seat, _input: G::Input) {}
    fn release_all(&mut self);
    /// Runs one tick of the countdown.
    fn wait(&mut self, _settings: &Settings) {}
    fn tick(&mut self, game: &mut G, settings: &Settings);
    /// Whether enough has been played to go into the record as a move, which lasts a second at
    /// most.
    fn has_whole_move(&self) -> bool;
    /// What has been played since the last call, if anything.
    fn take_move(&mut self) -> Option<G::Move>;
    /// See [`Snapshot::progress`].
    fn progress(&self) -> f32 {
        1.0
    }
}

/// What to draw at one moment.
pub struct Snapshot<G> {
    pub state: G,
    /// How much of the state's last step to show, from 0 to 1, in a game whose pieces glide.
    pub progress: f32,
}

/// Plays on a copy of the state, up to a second ahead of the record. A new loop is paused.
pub struct TickLoop<G: RealTime> {
    game: G,
    controls: G::Controls,
    pilots: BySeat<Option<Box<dyn Pilot<G>>>>,
    ticker: Ticker,
    countdown: u32,
    moves: Vec<G::Move>,
}

impl<G: RealTime> TickLoop<G> {
    /// The computer takes the second seat if the start says so. `seed` varies its play.
    pub fn new(start: &G::Start, game: G, seed: u64) -> Self {
        let level = G::rival(start).and_then(Rival::level);
        Self {
            game,
            controls: G::Controls::new(start),
            pilots: BySeat([None, level.map(|level| G::pilot(level, seed, Duration::ZERO))]),
            ticker: Ticker::default(),
            countdown: G::countdown(start),
            moves: Vec::new(),
        }
    }

    /// A loop in which the computer plays every seat, from `now` on.
    pub fn demonstration(start: &G::Start, seed: u64, now: Duration) -> Self {
        let mut ticks = Self::new(start, G::begin(start), seed);
        ticks.pilots[Seat::First] = Some(G::demonstrator(start, !seed));
        if G::rival(start) == Some(Rival::Person) {
            ticks.pilots[Seat::Second] = Some(G::demonstrator(start, seed));
        }
        ticks.resume_at_once(now);
        ticks
    }

    /// Plays a game between pilots as fast as they can think.
    pub fn play_out(start: &G::Start, pilots: BySeat<Option<Box<dyn Pilot<G>>>>) -> Result<Self> {
        let (mut ticks, settings) =
            (Self { pilots, ..Self::new(start, G::begin(start), 0) }, Settings::default());
        (0..LONGEST_MATCH_GAME).try_for_each(|_| ticks.tick(&settings))?;
        Ok(ticks)
    }

    /// The seat whose pilot has lost by breaking a rule, and why.
    pub fn forfeit(&self) -> Option<(Seat, &Message)> {
        Seat::BOTH.into_iter().find_map(|seat| Some((seat, self.pilots[seat].as_ref()?.forfeit()?)))
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn snapshot(&self) -> Snapshot<G> {
        Snapshot { state: self.game.clone(), progress: self.controls.progress() }
    }

    /// When `advance` is next due. `None` while the loop is paused.
    pub fn next_tick(&self) -> Option<Duration> {
        self.ticker.next_tick()
    }

    /// The number that the countdown shows, or 0.
    pub fn count(&self) -> u32 {
        self.ticker.count()
    }

    pub fn resume(&mut self, now: Duration) {
        if !self.game.is_over() {
            self.ticker.resume(now, self.countdown);
        }
    }

    /// Goes on without a countdown.
    pub fn resume_at_once(&mut self, now: Duration) {
        if !self.game.is_over() {
            self.ticker.resume(now, 0);
        }
    }

    /// Pauses the loop. Held keys are let go, because their releases may go to another window.
    pub fn pause(&mut self) {
        self.ticker.pause();
        self.controls.release_all();
        self.moves.extend(self.controls.take_move());
    }

    pub fn press(&mut self, seat: Seat, input: G::Input) {
        if !self.ticker.is_paused() {
            self.controls.press(seat, input, &mut self.game, self.ticker.is_running());
            self.collect_move();
        }
    }

    pub fn release(&mut self, seat: Seat, input: G::Input) {
        self.controls.release(seat, input);
    }

    /// Runs the ticks that are due, and fails if a pilot does.
    pub fn advance(&mut self, now: Duration, settings: &Settings) -> Result<()> {
        let to_wait = self.ticker.ticks_to_wait();
        let ticks = self.ticker.advance(now);
        (self.ticker.ticks_to_wait()..to_wait).for_each(|_| self.controls.wait(settings));
        (0..ticks).try_for_each(|_| self.tick(settings))
    }

    fn tick(&mut self, settings: &Settings) -> Result<()> {
        if self.game.is_over() || self.forfeit().is_some() {
            return Ok(());
        }
        for seat in Seat::BOTH {
            let Some(pilot) = &mut self.pilots[seat] else { continue };
            for input in pilot.taps(&self.game, seat)? {
                self.controls.press(seat, input, &mut self.game, true);
                self.controls.release(seat, input);
            }
        }
        self.controls.tick(&mut self.game, settings);
        self.collect_move();
        Ok(())
    }

    /// The moves that the record does not have yet.
    pub fn take_moves(&mut self) -> Vec<G::Move> {
        mem::take(&mut self.moves)
    }

    fn collect_move(&mut self) {
        if self.game.is_over() {
            self.pause();
        } else if self.controls.has_whole_move() {
            self.moves.extend(self.controls.take_move());
        }
    }
}
