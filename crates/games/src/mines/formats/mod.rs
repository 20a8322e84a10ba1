//! Boards and positions as other programs write them. `docs/mines.md` lists the forms.

mod board_file;
mod mbf;
mod metasweeper;
mod ptt;
mod rawvf;
mod replay;
mod tatham;
#[cfg(test)]
mod tests;
mod text;

pub use board_file::BoardFile;
use brav_core::words::Result;
pub use mbf::{is_hex_mbf, read_hex_mbf, read_mbf};
pub use metasweeper::{is_metasweeper, read_metasweeper};
pub use ptt::{is_ptt_link, read_ptt_link};
pub use rawvf::{is_rawvf, read_rawvf};
pub use replay::read_replay;
pub use tatham::{is_game_id, is_save, read_game_id, read_save};
pub use text::{Position, read_board, read_first_board};

/// Whether the text is a position that gives its count of mines.
pub fn is_position(written: &str) -> bool {
    text::is_position(written) || metasweeper::is_only_view(written)
}

/// Reads a position. `mines` overrides any count in the text.
pub fn read_position(written: &str, mines: Option<usize>) -> Result<Position> {
    match is_metasweeper(written) {
        true => metasweeper::read_view(written, mines),
        false => text::read_position(written, mines),
    }
}
