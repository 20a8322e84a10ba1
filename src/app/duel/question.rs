//! What the table asks before a step that costs a rated game.

use crate::app::ui::QuestionKind;
use crate::play::Seat;
use crate::store::GameId;

/// It stands for as long as its dialog is open.
pub enum Question {
    Resign(Seat),
    Hint,
    /// Whether to analyse a game that is not over.
    Engine,
    /// Whether to resign the game that has just left the table.
    Left(GameId, Seat),
}

impl Question {
    pub fn kind(&self) -> QuestionKind {
        match self {
            Self::Resign(_) => QuestionKind::Resign,
            Self::Hint => QuestionKind::Hint,
            Self::Engine => QuestionKind::Engine,
            Self::Left(..) => QuestionKind::Left,
        }
    }
}
