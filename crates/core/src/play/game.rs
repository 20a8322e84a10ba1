//! What every game's rules provide.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Dealt, Fields, Seat};
use crate::words::{Message, Result, excerpt, msg};

/// The state of a game between two moves.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// Names the game in files and folders.
    const NAME: &str;
    /// Names the seats of a game for two in files and reports.
    const SEATS: &[(Seat, &str)] = &[];
    /// Whether a save spells out what the player cannot see, and not only the code that deals it.
    const SAVE_SHOWS_HIDDEN: bool = false;
    /// Whether a file with no moves gives the player no more than a typed code would.
    const START_IS_A_CODE: bool = false;
    type Start: Start;
    type Move: Clone + Debug + PartialEq + Display + FromStr<Err = Message> + Send + Sync;
    /// Why the rules do not allow a move.
    type Refusal: Debug + Into<Message>;
    /// The few figures that lists and statistics need. The index keeps one for each saved game.
    type Scorecard: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Notes: Notes<Self>;

    fn begin(start: &Self::Start) -> Self;
    fn after(&self, played: Self::Move) -> Result<Self, Self::Refusal>;
    fn is_over(&self) -> bool;
    fn scorecard(&self, start: &Self::Start) -> Self::Scorecard;

    /// The moves that players would say have been made, when a record has made `plies`.
    fn moves_made(&self, plies: usize) -> usize {
        plies
    }

    /// One state for all that pose the same problem. It has no mark on the last move, and is the
    /// same for a mirror image, so that a position which was typed in is known again.
    fn canonical(&self) -> Self {
        self.clone()
    }

    /// Whether a game that was left at this point counts in the statistics.
    fn counts_unfinished(_card: &Self::Scorecard) -> bool {
        false
    }
}

/// The refusal of a game in which any move may follow until the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver;

impl From<GameOver> for Message {
    fn from(_: GameOver) -> Self {
        msg!("the game is already over")
    }
}

/// What is decided before the first move, and how a saved game holds it.
pub trait Start: Clone + Debug + PartialEq + Send + Sync {
    /// What the player cannot see at first, as text. Playing one game gives away another in which
    /// this is the same.
    fn hidden(&self) -> Option<String>;
    /// The code that gives this start, if one does.
    fn dealt(&self) -> Option<Dealt>;
    /// The choices that shape the deal, as capitals and digits to follow its code.
    fn terms(&self) -> Option<String> {
        None
    }
    /// The start with this deal and these terms, or `None` if the terms mean nothing in this game.
    fn from_terms(_dealt: Dealt, _terms: &str) -> Result<Option<Self>> {
        Ok(None)
    }
    /// Whether a seat is played from another machine.
    fn is_online(&self) -> bool {
        false
    }
    /// Whether a player arranged the start, which is then worth keeping even before the first move.
    fn is_set_up(&self) -> bool {
        false
    }
    /// The `[start]` table of a saved game.
    fn written(&self) -> impl Serialize;
    fn read(fields: &mut impl Fields) -> Result<Self>;

    /// The code to share: the deal's, then the terms, as in `K7M2-QX9P-E`.
    fn code(&self) -> Option<String> {
        let terms = self.terms().map(|terms| format!("-{terms}")).unwrap_or_default();
        Some(format!("{}{terms}", self.dealt()?.code))
    }

    /// The start that a typed code gives. A code without terms leaves them to `chosen`.
    fn from_typed_code(typed: &str, chosen: impl FnOnce(Dealt) -> Result<Self>) -> Result<Self> {
        let (dealt, terms) = Dealt::split_code(typed)?;
        if terms.is_empty() {
            return chosen(dealt);
        }
        Self::from_terms(dealt, &terms)?.ok_or_else(|| {
            msg!("the code's ending, “{}”, is mistyped or belongs to another game", excerpt(&terms))
        })
    }
}

/// What a record keeps beside its moves, such as variations or the path of the pointer. Notes change
/// neither the game nor its result.
pub trait Notes<G: Game>: Clone + Debug + Default + PartialEq + Send + Sync {
    /// The `notes` of a saved game, if there are any.
    fn written(&self) -> Option<String>;
    /// Reads what `written` gave, for a game that began as `start`.
    fn read(text: &str, start: &G) -> Result<Self>;

    /// Whether the player has written these, so that even a game with no moves must be kept.
    fn are_handmade(&self) -> bool {
        false
    }

    /// Takes in the notes of another copy of the same game.
    fn merge(&mut self, _other: &Self) {}
}

/// The notes of a game that keeps none.
impl<G: Game> Notes<G> for () {
    fn written(&self) -> Option<String> {
        None
    }

    fn read(text: &str, _: &G) -> Result<Self> {
        Err(msg!("“{}” is left over", excerpt(text)))
    }
}
