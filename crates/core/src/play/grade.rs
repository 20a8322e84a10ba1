//! What the engine made of a person's play in one game.

use serde::{Deserialize, Serialize};

use super::Account;

/// Format 1 of the progress has only the first two fields, as a list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    /// The fingerprint of the game.
    pub game: u64,
    pub accuracy: f32,
    /// Which of the game's `SCALES` belongs to the engine that judged the moves.
    #[serde(default)]
    pub scale: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<Account>,
}
