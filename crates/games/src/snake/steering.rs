//! Directions, the turns that wait for their step, and stretches of steps.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use brav_core::words::{Message, Result, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after some quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The direction's number in a `.lab` file.
    pub fn bit(self) -> usize {
        1 << self as usize
    }

    pub fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}

/// Two turns may wait, which is enough for a U-turn and too few for a backlog.
#[derive(Default)]
pub struct Steering(VecDeque<Direction>);

impl Steering {
    pub fn press(&mut self, wanted: Direction, heading: Direction) {
        let last = self.0.back().copied().unwrap_or(heading);
        if self.0.len() < 2 && wanted != last && wanted != last.turned(2) {
            self.0.push_back(wanted);
        }
    }

    pub fn next_turn(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }
}

/// A letter for each step that turns, and a dot for each that does not: `..U.L`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps(pub Arc<[Option<Direction>]>);

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self.0.iter().map(|turn| turn.map_or('.', Direction::letter)).collect::<String>(),
        )
    }
}

impl FromStr for Steps {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let step = |(index, letter): (usize, char)| {
            let turn =
                Direction::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase());
            let refusal = || {
                msg!("“{}” is not one of {}", letter.escape_debug(), "U, R, D, L, .")
                    .at(msg!("step {}", index + 1))
            };
            if turn.is_some() || letter == '.' { Ok(turn) } else { Err(refusal()) }
        };
        text.chars()
            .filter(|letter| !letter.is_whitespace())
            .enumerate()
            .map(step)
            .collect::<Result<_>>()
            .map(Self)
    }
}
