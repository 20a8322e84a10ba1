//! What the real-time games share for a second player.
//!
//! A state holds both players, and a move has a track for each, over the same stretch of time.
//! The computer presses keys as a person does, so a record replays without it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Level, Seat};
use crate::words::{Message, Result, excerpt, keyword, msg};

/// Who has the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rival {
    Person,
    Computer(Level),
}

impl Rival {
    pub fn all(strongest: Level) -> impl Iterator<Item = Self> {
        let levels = Level::all().filter(move |level| *level <= strongest);
        [Self::Person].into_iter().chain(levels.map(Self::Computer))
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
        }
    }

    /// The level, or 0 for a person.
    pub fn number(self) -> i32 {
        self.level().map_or(0, |level| level.number().into())
    }

    /// The rival's part of a deal's code.
    pub fn terms(self) -> String {
        self.level().map_or("V".into(), |level| format!("V{}", level.number()))
    }

    pub fn read(text: &str, strongest: Level) -> Result<Self> {
        Self::all(strongest).find(|rival| rival.to_string() == keyword(text)).ok_or_else(|| {
            msg!(
                "“{}” is neither person nor a level from 1 to {}",
                excerpt(text),
                strongest.number()
            )
        })
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(level) => level.number().fmt(f),
        }
    }
}

/// How a game for two ended, for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    Lost = -1,
    Drawn = 0,
    Won = 1,
}

impl Decision {
    /// Decides a game by who has lost at this moment. Losing together is a draw, so neither seat is
    /// favoured.
    pub fn of(has_lost: [bool; 2]) -> Option<Self> {
        match has_lost {
            [false, false] => None,
            [true, false] => Some(Self::Lost),
            [true, true] => Some(Self::Drawn),
            [false, true] => Some(Self::Won),
        }
    }

    pub fn margin_for(self, seat: Seat) -> i32 {
        if seat == Seat::First { self as i32 } else { -(self as i32) }
    }
}

/// A value for each player, in a game that may have only one. As a move, it is written
/// `first|second`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated<T> {
    pub first: T,
    pub second: Option<T>,
}

impl<T> Seated<T> {
    pub fn alone(first: T) -> Self {
        Self { first, second: None }
    }

    pub fn new(is_for_two: bool, make: impl Fn() -> T) -> Self {
        Self { first: make(), second: is_for_two.then(make) }
    }

    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.iter().nth(seat as usize)
    }

    pub fn get_mut(&mut self, seat: Seat) -> Option<&mut T> {
        self.iter_mut().nth(seat as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        [&self.first].into_iter().chain(&self.second)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        [&mut self.first].into_iter().chain(&mut self.second)
    }

    pub fn map<'a, U>(&'a self, change: impl Fn(&'a T) -> U) -> Seated<U> {
        Seated { first: change(&self.first), second: self.second.as_ref().map(change) }
    }

    pub fn map_mut<U>(&mut self, change: impl Fn(&mut T) -> U) -> Seated<U> {
        Seated { first: change(&mut self.first), second: self.second.as_mut().map(change) }
    }

    /// Refuses a move unless it has a track for each of the `players`, and those have one length.
    pub fn check_tracks<P>(&self, players: &Seated<P>, length: impl Fn(&T) -> u32) -> Result<()> {
        match (&self.second, &players.second) {
            (None, None) => Ok(()),
            (Some(second), Some(_)) if length(second) == length(&self.first) => Ok(()),
            (_, None) => Err(msg!("this game has no second player")),
            (_, Some(_)) => {
                Err(msg!("each player needs a part of the same length, with | between"))
            }
        }
    }
}

impl<T: fmt::Display> fmt::Display for Seated<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.fmt(f)?;
        self.second.iter().try_for_each(|second| write!(f, "|{second}"))
    }
}

impl<T: FromStr<Err = Message>> FromStr for Seated<T> {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.split_once('|') {
            Some((first, second)) => Self { first: first.parse()?, second: Some(second.parse()?) },
            None => Self::alone(text.parse()?),
        })
    }
}
