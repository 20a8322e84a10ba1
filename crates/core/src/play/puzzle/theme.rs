//! What a puzzle is about.

use serde::{Deserialize, Serialize};

use crate::words::{Choice, Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Ending,
    Most,
    Spoil,
    Leave,
    Prepare,
}

impl Choice for Theme {
    const NAMES: &[(Self, &str)] = &[
        (Self::Most, "most"),
        (Self::Leave, "leave"),
        (Self::Spoil, "spoil"),
        (Self::Prepare, "prepare"),
        (Self::Ending, "ending"),
    ];
}

impl Theme {
    pub fn is_ending(&self) -> bool {
        *self == Self::Ending
    }

    pub fn title(self) -> Message {
        match self {
            Self::Ending => msg!("Win the ending"),
            Self::Most => msg!("Take the most"),
            Self::Spoil => msg!("Spoil their cell"),
            Self::Leave => msg!("Leave nothing"),
            Self::Prepare => msg!("Set up a card"),
        }
    }

    /// The fewest moves that the theme's question speaks of.
    pub(super) fn shortest(self) -> u32 {
        match self {
            Self::Most => 1,
            Self::Ending | Self::Spoil | Self::Leave => 2,
            Self::Prepare => 3,
        }
    }
}

/// A question that one move answers, and that the rules settle whatever is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub theme: Theme,
    /// The least that the move must score.
    pub points: u32,
    /// The most that it may leave, or the least that it must make sure of.
    pub then: Option<u32>,
    pub question: Message,
    /// The cells that the question speaks of.
    pub cells: Vec<usize>,
}
