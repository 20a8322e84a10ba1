//! The two sides, and what each can do.

use brav_core::play::{Conditions, Seat};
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

    /// The seat that stands for this side in the conditions of an offer.
    pub fn nominal_seat(self) -> Seat {
        Seat::BOTH[self as usize]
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
    /// Commits to a chain for the next game, and so offers a standard one or accepts it.
    Ready(ChainLink),
    /// Like `Ready`, for a game on other conditions. In these the host counts as the first seat.
    ReadyFor {
        link: ChainLink,
        conditions: Conditions,
    },
    /// Withdraws or declines the offer of a game. The other side confirms it with one of its own.
    CallOff,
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
