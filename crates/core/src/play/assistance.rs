//! The one rule for help.
//!
//! Help is anything that shows a player what a game hides, or what the engine makes of it: a hint,
//! the odds, the analysis board, a position taken to the editor, or a copy that spells out the deal.

use super::{Game, Record, Start};

/// What help with a game would cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpCost {
    /// The game has its result, or is assisted already.
    Nothing,
    /// The game becomes assisted, and so is not rated and sets no record.
    Records,
    /// Help is not allowed, since the game is against an online friend.
    Forbidden,
}

impl<G: Game> Record<G> {
    pub fn cost_of_help(&self) -> HelpCost {
        if self.is_live() {
            HelpCost::Forbidden
        } else if self.assisted || self.has_ended() {
            HelpCost::Nothing
        } else {
            HelpCost::Records
        }
    }

    /// Whether the game has begun, and help would still change how it counts.
    pub fn is_in_play(&self) -> bool {
        !self.line().is_empty() && self.cost_of_help() != HelpCost::Nothing
    }

    /// Whether copying the game counts as help. An online game's save has only the cards that were
    /// drawn.
    pub fn is_given_away_by_copy(&self) -> bool {
        G::SAVE_SHOWS_HIDDEN
            && self.start().hidden().is_some()
            && self.cost_of_help() == HelpCost::Records
    }
}
