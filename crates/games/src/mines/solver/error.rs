//! Why the odds of a position could not be worked out.

use brav_core::play::Stopped;
use brav_core::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsError {
    /// No layout fits. This holds the place of a number that shows it, if one alone does.
    Impossible(Option<[usize; 2]>),
    TooHard,
    Stopped,
}

impl From<Stopped> for OddsError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<OddsError> for Message {
    fn from(error: OddsError) -> Self {
        match error {
            OddsError::Impossible(Some([x, y])) => {
                msg!("the position is impossible: no layout fits the number at {},{}", x, y)
            }
            OddsError::Impossible(None) => msg!(
                "the position is impossible: no layout fits these numbers and this count of mines"
            ),
            OddsError::Stopped => Stopped.into(),
            OddsError::TooHard => {
                msg!("this position is too hard to count exactly within the limit")
            }
        }
    }
}
