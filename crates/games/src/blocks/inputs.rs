//! A stretch of play, a second long at most: `12L10ll3X20H5` waits 12 ticks, goes left, and so on.
//!
//! A capital is a key that went down, whether it could act or not. A small letter is a repeat.
//! Repeats are written out, so a replay does not depend on the settings.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use brav_core::play::TICKS_A_SECOND;
use brav_core::words::{Choice, Message, Result, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Left,
    Right,
    Down,
    Drop,
    Clockwise,
    Anticlockwise,
    Hold,
    HalfTurn,
}

impl Choice for Input {
    const NAMES: &[(Self, &str)] = &[
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Down, "down"),
        (Self::Drop, "drop"),
        (Self::Clockwise, "cw"),
        (Self::Anticlockwise, "ccw"),
        (Self::Hold, "hold"),
        (Self::HalfTurn, "half"),
    ];
}

/// The letter of each input, in the order of the variants.
const LETTERS: &str = "lrdhxzca";

/// The text is kept as it is, so that writing out an hour of play is little more than a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs(Arc<str>);

impl Inputs {
    /// Each wait in ticks, and the input after it, with whether that was a key going down.
    fn waits(&self) -> impl Iterator<Item = (u32, Option<(Input, bool)>)> {
        let input = |letter: char| {
            let index = LETTERS.find(letter.to_ascii_lowercase())?;
            Some((Input::NAMES[index].0, letter.is_uppercase()))
        };
        self.0.split_inclusive(|c: char| !c.is_ascii_digit()).map(move |step| {
            let wait = step.trim_end_matches(|c: char| !c.is_ascii_digit());
            (
                if wait.is_empty() { 0 } else { wait.parse().unwrap_or(u32::MAX) },
                step[wait.len()..].chars().next().and_then(input),
            )
        })
    }

    /// Each input with the tick at which it comes, and whether it was a key going down.
    pub fn timed(&self) -> impl Iterator<Item = (u32, Input, bool)> {
        let mut ticks = 0;
        self.waits().filter_map(move |(wait, input)| {
            ticks += wait;
            input.map(|(input, is_key)| (ticks, input, is_key))
        })
    }

    pub fn ticks(&self) -> u32 {
        self.waits().fold(0, |ticks, (wait, _)| ticks.saturating_add(wait))
    }
}

impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Inputs {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let inputs = Self(text.into());
        match inputs
            .0
            .chars()
            .all(|c| c.is_ascii_digit() || LETTERS.contains(c.to_ascii_lowercase()))
            && inputs.ticks() <= TICKS_A_SECOND
        {
            true => Ok(inputs),
            false => Err(msg!(
                "“{}” is not a second or less of play, which is written like 12l3x20h",
                excerpt(text)
            )),
        }
    }
}

/// Writes down a stretch of play as it happens.
#[derive(Default)]
pub struct Recorder {
    text: String,
    wait: u32,
    ticks: u32,
}

impl Recorder {
    pub fn tick(&mut self) {
        (self.wait, self.ticks) = (self.wait + 1, self.ticks + 1);
    }

    pub fn input(&mut self, input: Input, is_key: bool) {
        self.end_wait();
        let letter = char::from(LETTERS.as_bytes()[input as usize]);
        self.text.push(if is_key { letter.to_ascii_uppercase() } else { letter });
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.wait == 0
    }

    pub fn is_full(&self) -> bool {
        self.ticks >= TICKS_A_SECOND
    }

    /// Takes what has been recorded since the last call.
    pub fn take(&mut self) -> Inputs {
        self.end_wait();
        Inputs(std::mem::take(self).text.into())
    }

    fn end_wait(&mut self) {
        if self.wait > 0 {
            self.text += &std::mem::take(&mut self.wait).to_string();
        }
    }
}
