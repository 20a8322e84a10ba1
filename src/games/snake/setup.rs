//! All that is decided before the first step.

use std::sync::Arc;

use serde::Serialize;

use super::{Maze, builtin_mazes};
use crate::play::{Dealt, Fields, Start};
use crate::words::{Result, excerpt, msg};

/// For each speed, from 1.
const TICKS_A_STEP: [u32; 5] = [14, 10, 8, 6, 4];

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub maze: Arc<Maze>,
    pub speed: usize,
    /// It decides where food and bonuses land.
    pub dealt: Dealt,
}

impl Setup {
    pub fn ticks_a_step(&self) -> u32 {
        TICKS_A_STEP[self.speed - 1]
    }

    pub fn parse_speed(text: &str) -> Result<usize> {
        let speed = text.parse().ok().filter(|speed| (1..=TICKS_A_STEP.len()).contains(speed));
        speed.ok_or_else(|| msg!("“{}” is not a speed from 1 to 5", excerpt(text)))
    }
}

#[derive(Serialize)]
struct Written {
    #[serde(flatten)]
    dealt: Dealt,
    speed: usize,
    /// Last, and required, so that a file cut short is always noticed.
    maze: String,
}

impl Start for Setup {
    fn same_deal(&self, other: &Self) -> bool {
        self.dealt.code == other.dealt.code && self.maze == other.maze
    }

    fn dealt(&self) -> Option<Dealt> {
        Some(self.dealt)
    }

    /// A maze of the player's own is too large for a code.
    fn terms(&self) -> Option<String> {
        let maze = builtin_mazes().iter().position(|(_, maze)| *maze == *self.maze)?;
        Some(format!("{}S{}", maze + 1, self.speed))
    }

    fn from_terms(dealt: Dealt, terms: &str) -> Option<Self> {
        let (maze, speed) = terms.split_once('S')?;
        let (_, maze) = builtin_mazes().get(maze.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(Self { maze: maze.clone().into(), speed: Self::parse_speed(speed).ok()?, dealt })
    }

    fn written(&self) -> impl Serialize {
        Written { dealt: self.dealt, speed: self.speed, maze: self.maze.to_string() }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        Ok(Self {
            dealt: Dealt::read_required(fields)?,
            speed: fields.required("start.speed", Self::parse_speed)?,
            maze: Arc::new(fields.required("start.maze", str::parse)?),
        })
    }
}
