//! Boards and positions as other programs write them. `docs/mines.md` lists the forms.

mod board_file;
mod mbf;
mod rawvf;
mod tatham;
#[cfg(test)]
mod tests;
mod text;

pub use board_file::BoardFile;
pub use mbf::read_mbf;
pub use rawvf::{is_rawvf, read_rawvf};
pub use tatham::{is_game_id, is_save, read_game_id, read_save};
pub use text::{Position, is_position, read_board, read_first_board, read_position};
