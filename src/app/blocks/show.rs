//! What is only watched: the demonstration, and a replay between one move and the next.

use super::BlocksApp;
use crate::games::blocks::{Blocks, Input, player};
use crate::play::Game;

/// The demonstration makes an input every so many ticks.
const TICKS_AN_INPUT: u32 = 5;

#[derive(Default)]
pub struct Show {
    /// Since the demonstration's last input, or the replay's last move.
    pub ticks: u32,
    /// It is no game of the player's, so it is not saved.
    pub demonstration: Option<Blocks>,
    /// The demonstration's inputs for this piece, the last first.
    pub plan: Vec<Input>,
}

impl Show {
    pub fn advance(&mut self, ticks: u32) {
        self.ticks += ticks;
        self.demonstration.take_if(|game| game.is_over());
        if let Some(game) = self.demonstration.as_mut().filter(|_| self.ticks >= TICKS_AN_INPUT) {
            if self.plan.is_empty() {
                self.plan.extend(
                    player::best_placement(game)
                        .into_iter()
                        .flat_map(|placement| placement.inputs()),
                );
                self.plan.reverse();
            }
            game.input(self.plan.pop().unwrap_or(Input::Drop));
            self.ticks = 0;
        }
    }
}

impl BlocksApp {
    /// The game that the table shows.
    pub(super) fn watched(&self) -> Blocks {
        let Some(replay) = self.replay else {
            return self.table.show.demonstration.as_ref().unwrap_or(self.game()).clone();
        };
        let mut game = self.shown().clone();
        if let Some(inputs) =
            self.session.record().line().get(replay.shown).filter(|_| self.table.show.ticks > 0)
        {
            game.play(inputs, self.table.show.ticks);
        }
        game
    }
}
