//! What the table asks before a step that costs a rated game.

use brav_core::play::{Game, Seat};
use brav_store::SaveId;

use crate::ui::QuestionKind;

/// What a position has been set up for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Play,
    Analyse,
    Drill,
}

/// What the player wants, though it would make the game assisted.
pub enum Help<G: Game> {
    Hint,
    /// The analysis of a game that is not over.
    Engine,
    /// The explorer, which shows what was played from the position in the games of a database.
    Explorer,
    /// A copy of the game as this text, which shows the order of the deck.
    Copy(String),
    /// A new game from the editor, which was given the position in play.
    SetUp {
        start: G::Start,
        purpose: Purpose,
    },
}

/// The step that the dialog asks the player to confirm.
pub enum Confirmation<G: Game> {
    Resign(Seat),
    Help(Help<G>),
    /// Whether to resign the game that has just left the table.
    Left(SaveId, Seat),
}

impl<G: Game> Confirmation<G> {
    pub fn kind(&self) -> QuestionKind {
        match self {
            Self::Resign(_) => QuestionKind::Resign,
            Self::Help(Help::Hint) => QuestionKind::Hint,
            Self::Help(Help::Engine | Help::Explorer) => QuestionKind::Engine,
            Self::Help(Help::Copy(_)) => QuestionKind::Copy,
            Self::Help(Help::SetUp { .. }) => QuestionKind::SetUp,
            Self::Left(..) => QuestionKind::Left,
        }
    }
}
