//! A move is a stretch of play, a second long at most: `12l3x20h5` waits 12 ticks, goes left, waits 3,
//! turns clockwise, and so on. Repeats are written out, so a replay does not depend on the settings.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::play::TICKS_A_SECOND;
use crate::words::{Choice, Message, Result, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Left,
    Right,
    Down,
    Drop,
    Clockwise,
    Anticlockwise,
    Hold,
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
    ];
}

/// In the order of the variants.
const LETTERS: &str = "lrdhxzc";

/// The text is kept as it is, so that writing out an hour of play is little more than a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs(Arc<str>);

impl Inputs {
    /// Each wait in ticks, and the input after it.
    pub fn steps(&self) -> impl Iterator<Item = (u32, Option<Input>)> {
        self.0.split_inclusive(|c: char| !c.is_ascii_digit()).map(|step| {
            let wait = step.trim_end_matches(|c: char| !c.is_ascii_digit());
            let input = step[wait.len()..].chars().next().and_then(|letter| LETTERS.find(letter));
            (
                if wait.is_empty() { 0 } else { wait.parse().unwrap_or(u32::MAX) },
                input.map(|index| Input::NAMES[index].0),
            )
        })
    }

    pub fn ticks(&self) -> u32 {
        self.steps().fold(0, |ticks, (wait, _)| ticks.saturating_add(wait))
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
        let inputs = Self(text.to_lowercase().into());
        match inputs.0.chars().all(|c| c.is_ascii_digit() || LETTERS.contains(c))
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

    pub fn input(&mut self, input: Input) {
        self.end_wait();
        self.text += &LETTERS[input as usize..][..1];
    }

    pub fn is_full(&self) -> bool {
        self.ticks >= TICKS_A_SECOND
    }

    /// What has been written down since the last time, if anything.
    pub fn take(&mut self) -> Option<Inputs> {
        self.end_wait();
        let text = std::mem::take(self).text;
        (!text.is_empty()).then(|| Inputs(text.into()))
    }

    fn end_wait(&mut self) {
        if self.wait > 0 {
            self.text += &std::mem::take(&mut self.wait).to_string();
        }
    }
}
