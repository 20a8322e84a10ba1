//! The Dominó BRAV table.

mod advice;
mod board;
mod hands;
mod printout;
mod view;

pub type DominoTable = super::duel::DuelTable<board::DominoBoard>;
pub use printout::print;
