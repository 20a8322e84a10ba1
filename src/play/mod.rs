//! The layer that all games share. A game is its start and its moves; the rest derives from those.

mod code;
mod contest;
mod duel;
mod held;
mod pace;
mod player;
mod rating;
mod record;
mod review;
mod statistics;
mod summary;
mod thinker;

use std::fmt::{Debug, Display};
use std::str::FromStr;

pub use code::{DealCode, Dealt, Dice, code_of, start_of_code};
pub use contest::{Standing, contest};
pub use duel::{Duel, Effort, Judgement};
pub use held::{Held, Repeat};
pub use pace::{Pace, TICKS_A_SECOND, milliseconds_of};
pub use player::{Level, Player};
pub use rating::Rating;
pub use record::Record;
pub use review::Review;
pub use statistics::{Finished, Mode, Outcome, Tally};
pub use summary::Summary;
pub use thinker::{Stopped, Thinker, Thought, chance};

use crate::words::{Message, Result, msg};

/// The state of a game between two moves.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// Names the game in files and folders.
    const NAME: &str;
    type Start: Start;
    type Move: Clone + Debug + PartialEq + Display + FromStr<Err = Message>;

    fn begin(start: &Self::Start) -> Self;
    /// The next state, or the reason why the move is refused.
    fn after(&self, played: Self::Move) -> Result<Self>;
    fn is_over(&self) -> bool;
}

/// What is decided before the first move, and how a saved game holds it.
pub trait Start: Clone + Debug + PartialEq + Send + Sync {
    /// Whether playing one of the two gives away what is hidden in the other.
    fn same_deal(&self, other: &Self) -> bool;
    /// `None` for a start that no code gives.
    fn dealt(&self) -> Option<Dealt>;
    /// The choices that shape the deal, as capitals and digits to follow its code.
    fn terms(&self) -> Option<String> {
        None
    }
    fn from_terms(_dealt: Dealt, _terms: &str) -> Option<Self> {
        None
    }
    /// The `[start]` table of a saved game.
    fn written(&self) -> impl serde::Serialize;
    fn read(fields: &mut impl Fields) -> Result<Self>;
}

/// Named values from a stored file. A refusal by `parse` comes back with its line and key.
pub trait Fields {
    fn optional<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>>;

    fn required<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        self.optional(key, parse)?.ok_or_else(|| msg!("“{}” is missing", key))
    }
}
