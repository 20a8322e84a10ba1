//! A move, written like `o3.4@1250`: what was done, to which cell, and when.

use std::fmt;
use std::str::FromStr;

use brav_core::words::{Choice, Message, Result, excerpt, msg, parse_number, parse_pair};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open,
    /// Opens the cells round a number that has as many flags.
    Chord,
    Flag,
    Question,
    Unmark,
}

impl Choice for Action {
    const NAMES: &[(Self, &str)] = &[
        (Self::Open, "o"),
        (Self::Chord, "c"),
        (Self::Flag, "f"),
        (Self::Question, "q"),
        (Self::Unmark, "u"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    pub place: [usize; 2],
    /// The time of the move on the game's clock.
    pub milliseconds: u32,
    /// The clicks since the last move that did nothing, written like `+2`. Efficiency counts them.
    pub wasted: u32,
}

impl Move {
    /// A move in setting out a position, before the clock has started.
    pub fn untimed(action: Action, place: [usize; 2]) -> Self {
        Self { action, place, milliseconds: 0, wasted: 0 }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.place;
        write!(f, "{}{x}.{y}@{}", self.action.name(), self.milliseconds)?;
        if self.wasted > 0 { write!(f, "+{}", self.wasted) } else { Ok(()) }
    }
}

impl FromStr for Move {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text
            .split_at_checked(1)
            .and_then(|(action, rest)| Some((action, rest.split_once('@')?)));
        let (action, (place, time)) = parts.ok_or_else(|| {
            msg!("“{}” is not a move, which is written like o3.4@1250", excerpt(text))
        })?;
        let (time, wasted) = time.split_once('+').unwrap_or((time, "0"));
        let (milliseconds, wasted) = (parse_number(time)? as u32, parse_number(wasted)? as u32);
        Ok(Self {
            action: Action::from_name(action)?,
            place: parse_pair(place)?,
            milliseconds,
            wasted,
        })
    }
}
