//! Gathers a position from the lines of a text: its squares, and who moves.

use std::mem::take;

use brav_core::play::Game;
use brav_core::words::{Choice, Result};

use crate::reversi::{Reversi, Side};

/// A position whose end, or whose mover, may be on a line to come.
#[derive(Default)]
pub struct Draft {
    pub squares: String,
    pub mover: Option<Side>,
    /// The mover that a note names. A note counts only if nothing else names one.
    pub hinted_mover: Option<Side>,
}

pub enum Ended {
    Position(Reversi),
    /// Too few rows to be meant as a position.
    Scrap(String),
    /// No squares, or only a ruled line across the page.
    Nothing,
}

impl Draft {
    pub fn is_full(&self) -> bool {
        self.squares.len() >= 64
    }

    pub fn awaits_mover(&self) -> bool {
        self.squares.len() == 64 && self.mover.is_none()
    }

    pub fn next_row(&self) -> usize {
        self.squares.len() % 64 / 8 + 1
    }

    pub fn end(&mut self) -> Result<Ended> {
        let squares = take(&mut self.squares);
        if squares.chars().all(|c| c == '-')
            || squares.len() < 32 && squares.chars().all(|c| c == '.' || c == '*')
        {
            return Ok(Ended::Nothing);
        } else if squares.len() < 32 {
            return Ok(Ended::Scrap(squares));
        }
        let with_mover = |side: Side| format!("{squares} {}", side.name()).parse::<Reversi>();
        let position = match self.mover.take().or(self.hinted_mover.take()) {
            _ if squares.len() > 64 => squares.parse()?,
            Some(side) => with_mover(side)?,
            // A finished game needs no mover, so accept it without one.
            None => with_mover(Side::Black)
                .ok()
                .filter(Game::is_over)
                .map_or_else(|| squares.parse(), Ok)?,
        };
        Ok(Ended::Position(position))
    }
}
