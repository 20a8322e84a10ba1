//! Saving the clocks, which run on between moves.

use std::mem;

use brav_core::play::Game;

use super::Session;
use crate::save;

/// A running clock is saved after so many milliseconds, which are the most that a crash gives back.
const INTERVAL: u32 = 5000;

impl<G: Game> Session<G> {
    /// Notes the table's clocks. Running ones are saved now and then, and stopped ones at once.
    pub fn set_clocks(&mut self, clocks: Vec<u32>, are_running: bool) {
        let intervals =
            |clocks: &[u32]| clocks.iter().map(|time| time / INTERVAL).collect::<Vec<u32>>();
        let is_due = !are_running || intervals(&clocks) != intervals(&self.game.clocks);
        self.has_unsaved_clocks |= clocks != self.game.clocks;
        self.game.clocks = clocks;
        if is_due {
            self.save_clocks();
        }
    }

    pub fn save_clocks(&mut self) {
        if mem::take(&mut self.has_unsaved_clocks) {
            self.save();
        }
    }

    /// The clocks of a save before format 7 are in `memory.toml`.
    pub(super) fn migrate_clocks(&mut self) {
        if self.game.clocks.is_empty()
            && self.saves.remembered("paused").is_some_and(|name| name == self.id.name())
            && let Some(written) = self.saves.remembered("milliseconds")
        {
            self.game.clocks = save::parse_clocks(&written).unwrap_or_default();
        }
    }
}
