//! A game's figures, and what a piece scores under the modern rules.

use serde::{Deserialize, Serialize};

use super::{Kind, Mode, Piece, Rules, Well};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub mode: Mode,
    pub rules: Rules,
    pub score: u64,
    pub lines: u32,
    /// Only in a sprint.
    pub lines_to_go: Option<u32>,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    /// For a piece whose last step was a turn, which took this one of the five kicks.
    pub(super) fn of(well: &Well, piece: Piece, kick: usize) -> Self {
        // Clockwise from the top left, so the two that the T points between come first.
        let mut corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| well.is_filled((piece.x + x, piece.y + y)));
        corners.rotate_left(piece.turns.into());
        match corners {
            _ if piece.kind != Kind::T || corners.iter().filter(|filled| **filled).count() < 3 => {
                Self::None
            }
            [true, true, ..] => Self::Full,
            _ if kick == 4 => Self::Full,
            _ => Self::Mini,
        }
    }
}

/// What the last piece did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// A bit for each row, from the bottom.
    pub rows: u64,
    pub spin: Spin,
    pub is_back_to_back: bool,
    /// The pieces in a row before this one that cleared lines too.
    pub combo: u32,
    pub is_perfect: bool,
}

impl Clear {
    pub fn lines(self) -> u32 {
        self.rows.count_ones()
    }

    /// The rows that it filled, from the bottom up, as they lay before they vanished.
    pub fn full_rows(self) -> impl Iterator<Item = usize> {
        (0..u64::BITS as usize).filter(move |row| (self.rows >> row) & 1 == 1)
    }

    /// Whether this clear counts toward a back-to-back bonus.
    pub(super) fn is_difficult(self) -> bool {
        self.lines() == 4 || (self.lines() > 0 && self.spin != Spin::None)
    }

    /// The points at level 1.
    pub(super) fn points(self) -> u64 {
        let lines = self.lines() as usize;
        let own = match self.spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini if lines < 3 => [100, 200, 400][lines],
            _ => 400 * (lines as u64 + 1),
        };
        let perfect = match (self.is_perfect, lines) {
            (false, _) => 0,
            (true, 4) if self.is_back_to_back => 3200,
            (true, _) => [0, 800, 1200, 1800, 2000][lines],
        };
        own * if self.is_back_to_back { 3 } else { 2 } / 2 + 50 * u64::from(self.combo) + perfect
    }
}
