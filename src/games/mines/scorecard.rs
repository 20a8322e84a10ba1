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
}

impl Scorecard {
    pub fn is_won(&self) -> bool {
        self.end == Some(End::Won)
    }

    /// 3BV a second. A board that one click clears counts as taking a second.
    pub fn speed(&self) -> f64 {
        f64::from(self.bbbv) * 1000.0 / f64::from(self.milliseconds.max(1000))
    }
}
