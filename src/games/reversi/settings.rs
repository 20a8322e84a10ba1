//! The settings of Reversi.

use crate::settings::settings;

settings! {
    LEGAL_MOVES: bool = "reversi.legal_moves", "true", "a dot on each square that can be played";
}
