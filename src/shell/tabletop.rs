//! What is on a table: the player's game, or something that stands in its place.

use std::rc::Rc;

use brav_core::play::{Game, Record, Start};
use brav_store::{OpenDatabase, Session};

use super::{People, Replay};

/// The one value that says what a table is doing. The default is to play the player's game.
///
/// Each other mode, such as a replay, a lesson or a puzzle, holds a record of its own. So it can
/// neither change the player's game nor add a result, and all of it goes when the mode is replaced.
pub trait TableMode<G: Game>: Default + From<Replay<G>> {
    /// The record that stands in the place of the player's game.
    fn record(&self) -> Option<&Record<G>>;

    /// The replay, in a mode that is built on one.
    fn replay(&self) -> Option<&Replay<G>>;

    fn replay_mut(&mut self) -> Option<&mut Replay<G>>;
}

/// The mode of a table that has nothing but its game and the replay.
impl<G: Game> TableMode<G> for Option<Replay<G>> {
    fn record(&self) -> Option<&Record<G>> {
        self.as_ref().map(|replay| &replay.record)
    }

    fn replay(&self) -> Option<&Replay<G>> {
        self.as_ref()
    }

    fn replay_mut(&mut self) -> Option<&mut Replay<G>> {
        self.as_mut()
    }
}

pub struct Tabletop<G: Game, M> {
    pub session: Session<G>,
    pub mode: M,
    pub database: OpenDatabase<G>,
    pub people: Rc<People>,
}

impl<G: Game, M: TableMode<G>> Tabletop<G, M> {
    pub fn new(session: Session<G>, people: Rc<People>) -> Self {
        Self {
            database: OpenDatabase::remembered(session.saves()),
            session,
            mode: M::default(),
            people,
        }
    }

    /// The player's own game, whatever the mode.
    pub fn game(&self) -> &Record<G> {
        self.session.game()
    }

    /// The record that the player sees.
    pub fn shown(&self) -> &Record<G> {
        self.mode.record().unwrap_or(self.game())
    }

    pub fn is_playing(&self) -> bool {
        self.mode.record().is_none()
    }

    pub fn return_to_game(&mut self) {
        self.mode = M::default();
    }

    /// A replay can be the analysis board too, so an online game has none until it is over.
    pub fn can_replay(&self) -> bool {
        !self.game().line().is_empty() && !self.game().is_live()
    }

    /// Whether copying the shown record would reveal what the player's game hides. A replay has the
    /// same deal and so would, but a lesson has another.
    pub fn copy_gives_game_away(&self) -> bool {
        self.game().is_given_away_by_copy()
            && self.shown().start().hidden() == self.game().start().hidden()
    }
}
