//! The few things that friends can say. Only the kind crosses, so each reads it in their own language.

use brav_core::words::{Message, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Greeting {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    GoodGame,
    Goodbye,
}

impl Greeting {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::WellPlayed, Self::Oops, Self::GoodGame, Self::Goodbye];

    pub fn words(self) -> Message {
        match self {
            Self::Hello => msg!("Hello!"),
            Self::GoodLuck => msg!("Good luck!"),
            Self::WellPlayed => msg!("Well played!"),
            Self::Oops => msg!("Oops!"),
            Self::GoodGame => msg!("Good game!"),
            Self::Goodbye => msg!("Goodbye!"),
        }
    }
}
