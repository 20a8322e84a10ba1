//! Marking games as assisted: the current one, and others that it gives away.

use brav_core::play::{Game, HelpCost, Start, Summary};

use super::Session;
use crate::{History, SaveId};

impl<G: Game> Session<G> {
    /// Notes that the player had help with the current game.
    pub fn assist(&mut self) {
        self.assist_game(&self.id.clone());
    }

    /// Notes that the player had help with a game, and says whether that has made it assisted.
    pub fn assist_game(&mut self, id: &SaveId) -> bool {
        let game = if *id == self.id { Some(self.game.clone()) } else { self.saves.read(id).ok() };
        let Some(mut game) = game.filter(|game| game.cost_of_help() == HelpCost::Records) else {
            return false;
        };
        game.assisted = true;
        if *id == self.id {
            self.game = game;
            self.save();
        } else {
            self.saves.write(id, game);
            self.refresh_history();
        }
        true
    }

    /// Notes that the engine has looked at these positions, for the other games that stand at one
    /// of them. It says whether that has made any assisted.
    pub fn assist_games_at(&mut self, positions: &[G]) -> bool {
        let Some(history) = self.history().cloned() else { return false };
        let positions: Vec<u64> = positions.iter().map(Summary::position_of).collect();
        self.assist_others(&history, |game| game.stands_at_one_of(&positions))
    }

    fn assist_others(
        &mut self,
        history: &History<G>,
        is_helped: impl Fn(&Summary<G>) -> bool,
    ) -> bool {
        let mut has_marked = false;
        for (id, game) in history.games() {
            if *id != self.id && !game.assisted && !game.is_over && is_helped(game) {
                has_marked |= self.assist_game(id);
            }
        }
        has_marked
    }

    /// Help may show a deal before its first move. Then the blank game is all that tells of that,
    /// and must be kept.
    pub(super) fn alone_shows_deal(&self) -> bool {
        let is_known = || self.history().is_some_and(|history| self.is_deal_known(history));
        self.game.assisted && self.game.start().hidden().is_some() && !is_known()
    }

    /// Whether another game has shown any of the current one's deal.
    fn is_deal_known(&self, history: &History<G>) -> bool {
        Summary::<G>::deal_of(self.game.start()).is_some_and(|deal| {
            history.games().any(|(id, game)| *id != self.id && game.gives_away(deal))
        })
    }

    /// The deal may have been played before, or in another running copy at the same time. Each of
    /// two games with one deal gives the other away, so one that waits to be finished is marked too.
    pub(super) fn assist_if_deal_is_known(&mut self, history: &History<G>) {
        let deal = Summary::<G>::deal_of(self.game.start());
        let Some(deal) = deal.filter(|_| self.is_deal_known(history)) else { return };
        if !self.game.assisted {
            self.game.assisted = true;
            self.save();
            self.refresh_history();
        }
        // Other games show their deal only by moves, which are noticed when the first is taken up.
        if G::SAVE_SHOWS_HIDDEN {
            self.assist_others(history, |game| game.gives_away(deal));
        }
    }
}
