//! The computer at the keys. A `Planner` chooses each piece's place, and a `KeyPresser` takes it
//! there.

use std::time::Duration;

use brav_core::play::{Level, Pilot, Seat, Task, Waker};
use brav_core::words::{Message, Result};

use super::engine::{self, Observation};
use super::route::Stroke::{self, Hold, Tap};
use super::{Blocks, Input, Placement, Playfield, Rules, Well};

/// The ticks for which each level looks at a new piece, and those between two keys.
const PACES: [(u32, u32); 6] = [(70, 22), (48, 15), (34, 10), (24, 7), (16, 5), (10, 3)];
/// A held soft drop moves this many rows in a tick. A held sideways key moves one column.
const ROWS_A_TICK: usize = 3;
const STROKES: [Stroke; 8] = [
    Tap(Input::Clockwise),
    Tap(Input::Anticlockwise),
    Tap(Input::Left),
    Tap(Input::Right),
    Hold(Input::Left),
    Hold(Input::Right),
    Hold(Input::Down),
    Tap(Input::Down),
];

/// The keys that take a piece to a place, with the same spin if any keys can make it.
pub fn route(from: Placement, to: Placement, well: &Well) -> Option<Vec<Stroke>> {
    let cells = to.piece.footprint();
    let route = |minds_spin: bool| {
        from.route(well, Rules::Modern, &STROKES, |at| {
            at.piece.footprint() == cells && (at.spin == to.spin || !minds_spin)
        })
    };
    route(true).or_else(|| route(false))
}

pub trait Planner {
    /// A place for the piece in play, or for the one that Hold brings. `None` while the planner is
    /// thinking.
    fn place(&mut self, field: &Playfield) -> Result<Option<Placement>>;

    /// See [`Pilot::forfeit`].
    fn forfeit(&self) -> Option<&Message> {
        None
    }
}

/// Our own engine, which thinks on another thread.
pub struct Engine {
    level: Level,
    seed: u64,
    patience: Duration,
    /// The search under way. `piece` is the number of the piece that it is for.
    thought: Option<Task<Option<Placement>>>,
    piece: u32,
}

impl Engine {
    pub fn new(level: Level, seed: u64, patience: Duration) -> Self {
        Self { level, seed, patience, thought: None, piece: 0 }
    }
}

impl Planner for Engine {
    fn place(&mut self, field: &Playfield) -> Result<Option<Placement>> {
        if self.thought.is_none() || self.piece != field.pieces {
            let (seen, level) = (Observation::of(field), self.level);
            let seed = self.seed.wrapping_add(field.pieces.into());
            // The search needs no waker, since it is polled at every tick.
            let think =
                Task::spawn(&Waker::new(|| {}), move |_| Ok(engine::choose(&seen, level, seed)));
            (self.thought, self.piece) = (Some(think), field.pieces);
        }
        let answer = Task::finished_within(&mut self.thought, self.patience).transpose()?;
        Ok(answer.and_then(|place| place.or(field.placement())))
    }
}

/// Presses keys at a level's pace.
pub struct KeyPresser<M> {
    planner: M,
    look: u32,
    gap: u32,
    /// The number of the piece that the following fields are about.
    piece: Option<u32>,
    goal: Option<Placement>,
    held_key: Option<Input>,
    ticks_to_wait: u32,
}

impl<M: Planner> KeyPresser<M> {
    pub fn new(pace: Level, planner: M) -> Self {
        let (look, gap) = PACES[pace.index()];
        Self { planner, look, gap, piece: None, goal: None, held_key: None, ticks_to_wait: 0 }
    }

    /// The route is found afresh for each key, since the piece falls meanwhile.
    fn next_key(&mut self, at: Placement, goal: Placement, field: &Playfield) -> Input {
        if goal.piece.kind != at.piece.kind {
            return Input::Hold;
        }
        match route(at, goal, &field.well).unwrap_or_default().first() {
            Some(Tap(input)) => *input,
            Some(Hold(input)) => *self.held_key.insert(*input),
            None => Input::Drop,
        }
    }
}

impl<M: Planner> Pilot<Blocks> for KeyPresser<M> {
    fn forfeit(&self) -> Option<&Message> {
        self.planner.forfeit()
    }

    fn taps(&mut self, game: &Blocks, seat: Seat) -> Result<Vec<Input>> {
        let Some((field, at)) =
            game.fields.get(seat).and_then(|field| Some((field, field.placement()?)))
        else {
            return Ok(Vec::new());
        };
        if self.piece.replace(field.pieces) != Some(field.pieces) {
            (self.goal, self.held_key, self.ticks_to_wait) = (None, None, self.look);
        }
        if self.goal.is_none() {
            self.goal = self.planner.place(field)?;
        }
        self.ticks_to_wait = self.ticks_to_wait.saturating_sub(1);
        self.held_key.take_if(|key| at.after(*key, &field.well, Rules::Modern).is_none());
        Ok(match (self.held_key, self.goal) {
            (Some(key), _) => vec![key; if key == Input::Down { ROWS_A_TICK } else { 1 }],
            (None, Some(goal)) if self.ticks_to_wait == 0 => {
                self.ticks_to_wait = self.gap;
                vec![self.next_key(at, goal, field)]
            }
            (None, _) => Vec::new(),
        })
    }
}
