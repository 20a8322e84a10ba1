//! The two journeys through the built-in mazes.

use std::str::FromStr;

use brav_core::play::TICKS_A_SECOND;
use brav_core::words::{Message, Result, excerpt, msg};

use super::{Maze, builtin_mazes};
use crate::numbered::{List, Numbered};

/// The stages from the easiest, each with its maze, its speed, the score to reach, and the seconds
/// for two stars and for three. Saves and codes hold a stage's number, so none may change.
const STAGES: [(usize, usize, u32, [u32; 2]); 24] = [
    (0, 3, 24, [32, 20]),
    (2, 3, 30, [38, 24]),
    (1, 3, 30, [40, 25]),
    (10, 3, 36, [40, 26]),
    (3, 3, 36, [45, 29]),
    (4, 3, 42, [52, 34]),
    (9, 3, 48, [56, 36]),
    (5, 4, 48, [46, 30]),
    (6, 4, 54, [54, 35]),
    (7, 4, 60, [65, 42]),
    (8, 4, 66, [85, 55]),
    (11, 4, 75, [100, 65]),
    (13, 3, 30, [40, 26]),
    (14, 3, 24, [20, 13]),
    (15, 3, 36, [42, 27]),
    (16, 3, 30, [31, 20]),
    (17, 3, 36, [42, 27]),
    (18, 3, 36, [37, 24]),
    (19, 3, 42, [51, 33]),
    (20, 4, 30, [31, 20]),
    (21, 4, 42, [37, 24]),
    (22, 4, 42, [26, 17]),
    (23, 4, 48, [48, 31]),
    (24, 4, 48, [40, 26]),
];

pub type Stage = Numbered<Stages>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stages {}

impl List for Stages {
    const LENGTH: usize = STAGES.len();
}

impl Stage {
    /// The stages of one journey.
    pub const JOURNEY: usize = 12;

    /// The stages of the journey that this one is on.
    pub fn journey(self) -> impl Iterator<Item = Self> {
        Self::all().skip(self.index() - self.place()).take(Self::JOURNEY)
    }

    /// The stage's place in its journey, counted from 0.
    pub fn place(self) -> usize {
        self.index() % Self::JOURNEY
    }

    /// The stage's maze, with its name.
    pub fn maze(self) -> &'static (Message, Maze) {
        &builtin_mazes()[STAGES[self.index()].0]
    }

    pub fn speed(self) -> usize {
        STAGES[self.index()].1
    }

    pub fn target(self) -> u32 {
        STAGES[self.index()].2
    }

    /// The most ticks that still earn `stars` stars. One star has no limit.
    pub fn limit(self, stars: u32) -> Option<u32> {
        Some(TICKS_A_SECOND * STAGES[self.index()].3.get(stars.checked_sub(2)? as usize)?)
    }

    /// The stars for reaching the target in `ticks` ticks.
    pub fn stars(self, ticks: u32) -> u32 {
        (1..=3).filter(|stars| self.limit(*stars).is_none_or(|limit| ticks <= limit)).count() as u32
    }
}

impl FromStr for Stage {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let stage = Self::all().find(|stage| text.parse() == Ok(stage.number()));
        stage.ok_or_else(|| msg!("“{}” is not a stage from 1 to {}", excerpt(text), STAGES.len()))
    }
}
