//! What is only watched: the demonstration, and a replay between one move and the next.

use super::BlocksApp;
use crate::app::clock;
use crate::app::table::shuffled;
use crate::app::ui::Screen;
use crate::games::blocks::{Blocks, Input, Mode, Setup, player};
use crate::play::{Game, Pace};

/// The demonstration makes an input every so many ticks.
const TICKS_AN_INPUT: u32 = 5;

#[derive(Default)]
pub struct Show {
    pub pace: Pace,
    /// Since the demonstration's last input, or the replay's last move.
    pub ticks: u32,
    /// It is no game of the player's, so it is not saved.
    pub demonstration: Option<Blocks>,
    /// The demonstration's inputs for this piece, the last first.
    pub plan: Vec<Input>,
}

impl BlocksApp {
    pub(super) fn toggle_demonstration(&mut self) {
        self.pause();
        let setup =
            Setup { mode: Mode::Practice, level: 1, dealt: shuffled(), ..*self.game().setup() };
        let demonstration = self.table.show.demonstration.is_none().then(|| Blocks::begin(&setup));
        self.table.show = Show { demonstration, ..Show::default() };
    }

    pub(super) fn follow_show(&mut self) {
        let is_seen = self.screen() == Screen::Table;
        let show = &mut self.table.show;
        show.demonstration.take_if(|game| game.is_over() || !is_seen);
        if show.demonstration.is_some() || self.replay.is_some_and(|replay| replay.running) {
            show.pace.resume(clock::now(), 0);
        } else {
            show.pace.pause();
        }
    }

    pub(super) fn advance_show(&mut self) {
        let show = &mut self.table.show;
        show.ticks += show.pace.advance(clock::now());
        if let Some(game) = show.demonstration.as_mut().filter(|_| show.ticks >= TICKS_AN_INPUT) {
            if show.plan.is_empty() {
                show.plan.extend(
                    player::best_placement(game)
                        .into_iter()
                        .flat_map(|placement| placement.inputs()),
                );
                show.plan.reverse();
            }
            game.input(show.plan.pop().unwrap_or(Input::Drop));
            show.ticks = 0;
        }
    }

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
