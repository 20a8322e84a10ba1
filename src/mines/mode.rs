//! What the Mines table is doing.

use brav_core::play::Record;
use brav_games::mines::Mines;

use super::drill::DrillRun;
use super::race::Race;
use super::review::Reviewer;
use crate::shell::{Replay, TableMode};
use crate::ui::DrillStage;

#[derive(Default)]
pub enum MinesMode {
    #[default]
    Playing,
    /// The replay of a finished game has a review beside it.
    Replay(Box<Replay<Mines>>, Option<Reviewer>),
    Drill(Box<DrillRun>),
    Race(Box<Race>),
}

impl MinesMode {
    pub fn drill(&self) -> Option<&DrillRun> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }

    pub fn stage(&self) -> DrillStage {
        match self {
            Self::Playing | Self::Replay(..) => DrillStage::None,
            Self::Drill(drill) => drill.stage(),
            Self::Race(race) => race.stage(),
        }
    }

    /// Whether the board is a drill's, so that nothing on it touches the player's game.
    pub fn is_practice(&self) -> bool {
        self.stage() != DrillStage::None
    }

    pub fn reviewer(&self) -> Option<&Reviewer> {
        if let Self::Replay(_, reviewer) = self { reviewer.as_ref() } else { None }
    }
}

impl From<Replay<Mines>> for MinesMode {
    fn from(replay: Replay<Mines>) -> Self {
        Self::Replay(replay.into(), None)
    }
}

impl TableMode<Mines> for MinesMode {
    fn record(&self) -> Option<&Record<Mines>> {
        match self {
            Self::Playing => None,
            Self::Replay(replay, _) => Some(&replay.record),
            Self::Drill(drill) => Some(&drill.record),
            Self::Race(race) => Some(&race.record),
        }
    }

    fn replay(&self) -> Option<&Replay<Mines>> {
        if let Self::Replay(replay, _) = self { Some(replay) } else { None }
    }

    fn replay_mut(&mut self) -> Option<&mut Replay<Mines>> {
        if let Self::Replay(replay, _) = self { Some(replay) } else { None }
    }
}
