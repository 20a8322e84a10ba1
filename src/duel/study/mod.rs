//! Getting better at a game for two: the analysis board, lessons and puzzles, all on the real table.

mod actions;
mod analysed;
mod analysis;
mod board;
mod commentary;
mod drill;
mod explorer;
mod full;
mod interface;
mod lesson;
mod mode;
mod overview;
mod pages;
mod panel;
mod prompt;
mod puzzle;
mod reviewer;
mod supply;
mod variations;
mod viewpoint;

pub use board::StudyBoard;
pub use full::FullStudy;
pub use interface::{Study, StudyEvent, StudyStatus};
