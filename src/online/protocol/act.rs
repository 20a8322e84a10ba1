//! The two sides, and what each can do.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::lots::ChainLink;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByRole<T>(pub [T; 2]);

impl<T> Index<Role> for ByRole<T> {
    type Output = T;

    fn index(&self, role: Role) -> &T {
        &self.0[role as usize]
    }
}

impl<T> IndexMut<Role> for ByRole<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        &mut self.0[role as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// Commits to a chain for the next game. After the first game, that offers a rematch.
    Ready(ChainLink),
    /// The chain's first link, once both sides are ready.
    Open(ChainLink),
    /// It has a link if a card is drawn after it.
    Move {
        played: String,
        link: Option<ChainLink>,
    },
    /// The other side's link for that card.
    Draw(ChainLink),
    Resign,
    /// Asks to take a move back, at this step of the game.
    AskBack(usize),
    Answer(bool),
}
