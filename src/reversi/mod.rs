//! The Reversi table.

mod board;
mod editor;
mod view;

pub type ReversiTable = super::duel::DuelTable<board::ReversiBoard>;
