//! The two sides, and what each can do.

use serde::{Deserialize, Serialize};

use super::randomness::ChainLink;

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

brav_core::pair_indexed_by! {
    Role,
    /// A value for each side.
    ByRole
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Commits to a chain for the next game. After the first game, that offers a rematch.
    Ready(ChainLink),
    /// The chain's first link, once both sides are ready.
    Open(ChainLink),
    /// A move, with a link if a card is drawn after it.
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
    /// Withdraws the request that this side has just made.
    Withdraw,
}
