//! Turn-taking in a game for two: the moves that no person at this table makes.

use std::time::Duration;

use super::{Controller, Duel, Effort, Record, Task, Turn, Waker};
use crate::words::Message;

/// The waits that let a person follow what the computer does.
#[derive(Clone, Copy, Debug)]
pub struct Pauses {
    /// The wait before the computer shows its move, and again before it plays it.
    pub computer: Duration,
    /// The wait before a forced move.
    pub forced: Duration,
}

/// What the table should do next.
#[derive(Debug, PartialEq)]
pub enum Step<M> {
    /// Show the move that the computer is about to make.
    Announce(M),
    Play(M),
    /// The search failed. Nothing more happens until the game changes.
    Fail(Message),
}

enum Phase<M> {
    Waiting,
    Searching(Task<M>),
    Chosen { played: M, until: Duration },
    Announced { played: M, until: Duration },
}

/// Runs one turn. Dropping it stops the search, so no move is made for a state that has gone.
pub struct Referee<G: Duel> {
    state: G,
    turn: Turn<G::Move>,
    pauses: Pauses,
    phase: Phase<G::Move>,
}

impl<G: Duel> Referee<G> {
    /// The same `seed` gives the same move, so that undoing cannot make the computer play another.
    pub fn start(
        record: &Record<G>,
        seed: u64,
        now: Duration,
        pauses: Pauses,
        waker: &Waker,
    ) -> Self {
        let (state, turn) = (record.now().clone(), record.turn());
        let phase = match turn {
            Turn::Forced(played) => Phase::Announced { played, until: now + pauses.forced },
            Turn::Choice(Controller::Computer(level)) => {
                let seen = state.observation();
                Phase::Searching(Task::spawn(waker, move |context| {
                    Ok(G::choose(&seen, Effort::Level(level), &context.with_seed(seed))?)
                }))
            }
            Turn::Choice(Controller::Person | Controller::Remote) | Turn::Over => Phase::Waiting,
        };
        Self { state, turn, pauses, phase }
    }

    /// Whether the record still stands where this turn began, with the same player to move.
    pub fn is_for(&self, record: &Record<G>) -> bool {
        self.state == *record.now() && self.turn == record.turn()
    }

    /// Whether a move is on its way.
    pub fn is_busy(&self) -> bool {
        !matches!(self.phase, Phase::Waiting)
    }

    /// When `advance` next has a step to give, if that is known.
    pub fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Chosen { until, .. } | Phase::Announced { until, .. } => Some(until),
            Phase::Waiting | Phase::Searching(_) => None,
        }
    }

    pub fn advance(&mut self, now: Duration) -> Option<Step<G::Move>> {
        let next = now + self.pauses.computer;
        let (phase, step) = match self.phase {
            Phase::Searching(ref task) => match task.poll()? {
                Ok(played) => (Phase::Chosen { played, until: next }, None),
                Err(cause) => (Phase::Waiting, Some(Step::Fail(cause))),
            },
            Phase::Chosen { played, until } if now >= until => {
                (Phase::Announced { played, until: next }, Some(Step::Announce(played)))
            }
            Phase::Announced { played, until } if now >= until => {
                (Phase::Waiting, Some(Step::Play(played)))
            }
            _ => return None,
        };
        self.phase = phase;
        step
    }
}
