//! The list of games.

use super::shell::GameEntry;
use super::{blocks, domino, mines, reversi, snake};

/// The first is the one that a first launch shows.
pub const GAMES: &[GameEntry] = &[
    GameEntry::of::<domino::DominoTable>().with_printout(domino::print),
    GameEntry::of::<reversi::ReversiTable>(),
    GameEntry::of::<mines::MinesTable>(),
    GameEntry::of::<blocks::BlocksTable>().with_settings(blocks::keys::connect, blocks::keys::draw),
    GameEntry::of::<snake::SnakeTable>(),
];
