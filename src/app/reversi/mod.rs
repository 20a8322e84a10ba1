//! The Reversi table.

mod board;
mod view;

pub type ReversiTable = super::duel::DuelTable<board::ReversiBoard>;
