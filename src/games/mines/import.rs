//! Games from other programs' boards.

use super::{Layout, Mines, Setup, formats};
use crate::play::{Formats, Imported, Record};
use crate::words::Result;

impl Formats for Mines {
    const EXTENSIONS: &[&str] = &["mbf", "txt"];

    fn import(file: Imported) -> Option<Result<Vec<Record<Self>>>> {
        let setup = board_in(file).and_then(|(layout, first)| Setup::of_layout(layout, first));
        Some(setup.map(|setup| vec![Record::new(setup)]))
    }
}

/// The board, and its first cell if the file names one.
pub fn board_in(file: Imported) -> Result<(Layout, Option<usize>)> {
    match file.text {
        _ if file.extension.as_deref() == Some("mbf") => Ok((formats::read_mbf(file.bytes)?, None)),
        Ok(text) if formats::is_game_id(&text) => {
            formats::read_game_id(&text).map(|(layout, first)| (layout, Some(first)))
        }
        Ok(text) => Ok((formats::read_board(&text)?, None)),
        Err(cause) => formats::read_mbf(file.bytes).map(|layout| (layout, None)).or(Err(cause)),
    }
}
