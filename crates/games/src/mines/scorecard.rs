//! The figures of a game of Mines.

use serde::{Deserialize, Serialize};

use super::{Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub size: Size,
    pub rules: Rules,
    pub end: Option<End>,
    /// The share of the safe cells that is open, in per cent.
    pub progress: u8,
    pub milliseconds: u32,
    pub bbbv: u32,
    /// The part of the 3BV that is open.
    pub solved: u32,
    pub has_flagged: bool,
}

impl Scorecard {
    pub fn is_won(&self) -> bool {
        self.end == Some(End::Won)
    }

    /// How long the whole board would have taken at this pace.
    pub fn projected_milliseconds(&self) -> Option<u32> {
        let whole = (u64::from(self.milliseconds) * u64::from(self.bbbv))
            .checked_div(self.solved.into())?;
        whole.try_into().ok().filter(|time| *time > 0)
    }

    /// The speed in 3BV a second. A board that one click clears counts as taking a second.
    pub fn speed(&self) -> f64 {
        f64::from(self.bbbv) * 1000.0
            / f64::from(if self.milliseconds == 0 { 1000 } else { self.milliseconds })
    }
}
