//! The settings of Reversi.

use brav_core::settings::{UpTo, settings};

settings! {
    LEGAL_MOVES: bool = "reversi.legal_moves", "true", "a dot on each square that can be played";
    TURNED: bool = "reversi.turned", "false", "the board is seen from the other side, with h8 at the top left";
    NUMBERS: bool = "reversi.numbers", "false", "each disc shows the number of the move that laid it";
    CLOCK: UpTo<180> = "reversi.clock", "0", "the minutes that each person has for a whole game; 0 is no clock";
    INCREMENT: UpTo<60> = "reversi.increment", "0", "the seconds that each move adds to the clock";
}
