//! One snake, and the bonus that it may eat.

use std::collections::VecDeque;

use super::Direction;

/// How many steps a bonus stays on the field.
pub const BONUS_LIFE: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: usize,
    pub look: usize,
    pub age: u32,
}

impl Bonus {
    pub fn growth(self) -> u32 {
        16 - self.age / 4
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// The cells, tail first, each with whether it shows a bulge.
    pub parts: VecDeque<(u16, bool)>,
    /// The cell that the tail left in the last step, if it moved.
    pub left: Option<usize>,
    pub direction: Direction,
    /// Whether the last step ate anything, and the bonus if it ate one.
    pub has_just_eaten: bool,
    pub eaten_bonus: Option<Bonus>,
    pub has_crashed: bool,
    pub owed: u32,
    pub score: u32,
}

impl Body {
    pub(super) fn new(parts: &[(usize, bool)], direction: Direction, owed: u32) -> Self {
        Self {
            parts: parts.iter().map(|(cell, has_bulge)| (*cell as u16, *has_bulge)).collect(),
            left: None,
            direction,
            has_just_eaten: false,
            eaten_bonus: None,
            has_crashed: false,
            owed,
            score: 0,
        }
    }

    /// The snake's cells, tail first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.parts.iter().map(|(cell, _)| usize::from(*cell))
    }

    pub fn head(&self) -> usize {
        self.cells().next_back().expect("a snake has a cell")
    }

    /// A turn straight back is ignored.
    pub(super) fn turn(&mut self, turn: Option<Direction>) {
        self.direction =
            turn.filter(|turn| *turn != self.direction.turned(2)).unwrap_or(self.direction);
    }

    /// Moves the head on. The tail stays put while any growth is owed.
    pub(super) fn advance(&mut self, head: usize, meal: u32) {
        (self.owed, self.has_just_eaten) = (self.owed.saturating_add(meal), meal > 0);
        self.parts.push_back((head as u16, meal > 0));
        self.left = None;
        match self.owed {
            0 => self.left = self.parts.pop_front().map(|(cell, _)| cell.into()),
            _ => (self.owed, self.score) = (self.owed - 1, self.score + 1),
        }
    }
}
