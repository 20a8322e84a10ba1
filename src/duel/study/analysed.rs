//! The positions that the player has set up and shown to the engine. A puzzle's position can be
//! typed in by hand, also in another window, and its answer is then no longer the player's own.

use brav_core::play::{Game, Summary};
use brav_core::words::joined;
use brav_store::Saves;

const MEMORY_KEY: &str = "analysed";
/// This many positions are kept, which is enough for a long look at one ending.
const MOST_POSITIONS: usize = 100;

/// The positions' fingerprints, oldest first.
#[derive(Default)]
pub struct AnalysedPositions(Vec<u64>);

impl AnalysedPositions {
    pub fn add<G: Game>(&mut self, positions: &[G], saves: &Saves<G>) {
        let fingerprints: Vec<u64> = positions.iter().map(Summary::position_of).collect();
        if fingerprints.iter().all(|fingerprint| self.0.contains(fingerprint)) {
            return;
        }
        for fingerprint in stored(saves).into_iter().chain(fingerprints) {
            if !self.0.contains(&fingerprint) {
                self.0.push(fingerprint);
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_POSITIONS));
        saves.remember(MEMORY_KEY, joined(&self.0, " "));
    }

    pub fn has<G: Game>(&self, position: &G, saves: &Saves<G>) -> bool {
        let fingerprint = Summary::position_of(position);
        self.0.contains(&fingerprint) || stored(saves).contains(&fingerprint)
    }
}

fn stored<G: Game>(saves: &Saves<G>) -> Vec<u64> {
    let text = saves.remembered(MEMORY_KEY).unwrap_or_default();
    text.split(' ').filter_map(|number| number.parse().ok()).collect()
}
