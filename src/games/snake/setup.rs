//! All that is decided before the first step.

use std::sync::Arc;

use serde::Serialize;

use super::{Maze, builtin_mazes};
use crate::play::{Dealt, Fields, Start};
use crate::words::{Choice, Result, excerpt, msg};

/// The time of a step at each speed, slowest first.
const TICKS_A_STEP: [u32; 5] = [14, 10, 8, 6, 4];

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub maze: Arc<Maze>,
    pub speed: usize,
    /// It decides where food and bonuses land.
    pub dealt: Dealt,
    /// Food keeps out of the cells that walls seal off. It is false for a maze that has none, and
    /// for a save of format 1, which must replay as it was played.
    pub avoids_sealed_cells: bool,
}

impl Setup {
    pub const USUAL_SPEED: usize = 3;

    pub fn new(maze: Arc<Maze>, speed: usize, dealt: Dealt) -> Self {
        Self { avoids_sealed_cells: maze.unreachable() != maze.walls, maze, speed, dealt }
    }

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
    avoids_sealed_cells: Option<bool>,
    /// This key is required and written last, so that a file cut short is noticed.
    maze: String,
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        Some(format!("{} {}", self.dealt.code, self.maze.fingerprint()))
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
        Some(Self::new(maze.clone().into(), Self::parse_speed(speed).ok()?, dealt))
    }

    fn format(&self) -> u32 {
        if self.avoids_sealed_cells { 2 } else { 1 }
    }

    fn written(&self) -> impl Serialize {
        Written {
            dealt: self.dealt,
            speed: self.speed,
            avoids_sealed_cells: self.avoids_sealed_cells.then_some(true),
            maze: self.maze.to_string(),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        Ok(Self {
            dealt: Dealt::read_required(fields)?,
            speed: fields.required("start.speed", Self::parse_speed)?,
            avoids_sealed_cells: fields
                .optional("start.avoids_sealed_cells", bool::from_name)?
                .unwrap_or(false),
            maze: Arc::new(fields.required("start.maze", str::parse)?),
        })
    }
}
