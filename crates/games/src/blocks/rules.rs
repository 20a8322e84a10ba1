//! A game in progress: one playfield, or two that send each other garbage.

use std::mem::take;

use brav_core::play::{Decision, Game, GameOver, Seated, Series};
use brav_core::words::{Message, Result};
use serde::{Deserialize, Serialize};

use super::{Inputs, Mode, Playfield, Rules, Setup};

/// The figures of the first seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub mode: Mode,
    pub rules: Rules,
    /// The game is a race from before gravity was constant, so its time stands apart.
    pub has_quickened: bool,
    pub score: u64,
    pub lines: u32,
    /// The lines still to clear, or `None` outside a race.
    pub lines_to_go: Option<u32>,
    pub splits: Vec<u32>,
    pub ticks: u32,
    pub has_met_goal: bool,
    pub decision: Option<Decision>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blocks {
    pub fields: Seated<Playfield>,
    pub(super) decision: Option<Decision>,
}

impl Blocks {
    /// The first seat's playfield.
    pub fn own(&self) -> &Playfield {
        &self.fields.first
    }

    /// Runs one tick. Between ticks an input changes only its own field. Attacks cross and the game
    /// is decided here, for both fields at once, so it does not matter whose key came first.
    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        self.fields.iter_mut().for_each(Playfield::tick);
        let Seated { first, second: Some(second) } = &mut self.fields else { return };
        let [from_first, from_second] = [take(&mut first.outgoing), take(&mut second.outgoing)];
        first.receive(from_second.saturating_sub(from_first));
        second.receive(from_first.saturating_sub(from_second));
        self.decision = Decision::of([first.is_over(), second.is_over()]);
    }

    /// Plays at most `most_ticks` ticks of a move.
    pub fn play(&mut self, tracks: &Seated<Inputs>, most_ticks: u32) {
        let ticks = tracks.first.ticks().min(most_ticks);
        let mut tracks = tracks.map(|track| track.timed().peekable());
        for tick in 0..=ticks {
            for (field, track) in self.fields.iter_mut().zip(tracks.iter_mut()) {
                while let Some((_, input, is_key)) = track.next_if(|(at, ..)| *at == tick) {
                    if is_key {
                        field.press(input);
                    } else {
                        field.input(input);
                    }
                }
            }
            if tick < ticks {
                self.tick();
            }
        }
    }
}

impl Game for Blocks {
    const NAME: &str = "blocks";
    type Start = Setup;
    type Move = Seated<Inputs>;
    type Refusal = Message;
    type Scorecard = Scorecard;
    type Notes = Series;

    fn begin(setup: &Setup) -> Self {
        let field = || match setup.mode {
            Mode::Problem(problem) => {
                Playfield::with_pieces(*setup, problem.well(), problem.pieces())
            }
            _ => Playfield::new(*setup),
        };
        Self { fields: Seated::new(setup.rival().is_some(), field), decision: None }
    }

    fn after(&self, tracks: Seated<Inputs>) -> Result<Self> {
        if self.is_over() {
            return Err(GameOver.into());
        }
        tracks.check_tracks(&self.fields, Inputs::ticks)?;
        let mut next = self.clone();
        next.play(&tracks, u32::MAX);
        Ok(next)
    }

    fn is_over(&self) -> bool {
        if self.fields.second.is_some() { self.decision.is_some() } else { self.own().is_over() }
    }

    fn scorecard(&self, setup: &Setup) -> Scorecard {
        let field = self.own();
        Scorecard {
            mode: setup.mode,
            rules: setup.rules,
            has_quickened: setup.mode.race_lines().is_some() && !setup.has_constant_gravity,
            score: field.score,
            lines: field.lines,
            lines_to_go: field.lines_to_go(),
            splits: field.splits.clone(),
            ticks: field.ticks,
            has_met_goal: field.has_met_goal() || self.decision == Some(Decision::Won),
            decision: self.decision,
        }
    }

    /// A marathon has no end but losing, so the score stands whenever the player stops.
    fn counts_unfinished(card: &Scorecard) -> bool {
        card.mode == Mode::Marathon && card.lines > 0
    }
}
