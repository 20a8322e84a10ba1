//! What a reader makes of a file that says where the mines are.

use brav_core::play::Skipped;

use super::replay::Recording;
use crate::mines::Layout;

#[derive(Debug, PartialEq)]
pub struct BoardFile {
    pub layout: Layout,
    /// The cell to open first, if the file names one.
    pub first: Option<usize>,
    /// What the mouse did, if the file is a replay.
    pub recording: Option<Recording>,
    pub skipped: Skipped,
}

impl From<Layout> for BoardFile {
    fn from(layout: Layout) -> Self {
        Self { layout, first: None, recording: None, skipped: Skipped::default() }
    }
}
