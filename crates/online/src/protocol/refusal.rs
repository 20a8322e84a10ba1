//! Why one side closes the connection. Only the number crosses, so the reason is told in the player's language.

use brav_core::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Left = 1,
    OtherVersion = 2,
    SeatTaken = 3,
    WrongTicket = 4,
    Declined = 5,
    Busy = 6,
    Garbled = 7,
    Oversized = 8,
    Flood = 9,
    OutOfTurn = 10,
    IllegalMove = 11,
    WrongLink = 12,
    Contradiction = 13,
}

impl Refusal {
    pub fn from_code(code: u64) -> Option<Self> {
        use Refusal::*;
        let meeting = [Left, OtherVersion, SeatTaken, WrongTicket, Declined, Busy];
        let offences =
            [Garbled, Oversized, Flood, OutOfTurn, IllegalMove, WrongLink, Contradiction];
        meeting.into_iter().chain(offences).find(|refusal| *refusal as u64 == code)
    }

    /// The message for the side that refuses.
    pub fn given(self) -> Message {
        self.told(msg!("Your friend’s program sent something that this one refused"))
    }

    /// The message for the side that is refused.
    pub fn received(self) -> Message {
        self.told(msg!("Your friend’s program refused something that this one sent"))
    }

    fn told(self, blame: Message) -> Message {
        match self {
            Self::Left => msg!("Your friend has left."),
            Self::OtherVersion => {
                msg!("Your friend has another version of the program. Both of you need the newest.")
            }
            Self::SeatTaken => {
                msg!("Someone has already taken this seat. Ask your friend for a new invitation.")
            }
            Self::WrongTicket => {
                msg!("This invitation is not for that game. Ask your friend for a new one.")
            }
            Self::Declined => msg!("The host did not let you in."),
            Self::Busy => msg!("Someone else is asking to join. Try again in a moment."),
            Self::Garbled => msg!("a garbled message").at(blame),
            Self::Oversized => msg!("an oversized message").at(blame),
            Self::Flood => msg!("a flood of messages").at(blame),
            Self::OutOfTurn => msg!("a step out of turn").at(blame),
            Self::IllegalMove => msg!("an illegal move").at(blame),
            Self::WrongLink => msg!("a wrong link of the chain that draws the cards").at(blame),
            Self::Contradiction => msg!("another record of the game so far").at(blame),
        }
    }
}
