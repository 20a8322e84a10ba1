//! Games as other programs write them. `docs/reversi.md` lists the forms.

mod building;
mod ggf;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod wthor;

use super::{Move, Reversi};
use crate::play::{Formats, Imported, Record};
use crate::words::{Result, msg};

impl Formats for Reversi {
    const EXTENSIONS: &[&str] = &["txt", "pgn", "ggf", "wtb", "obf"];

    fn import(file: Imported) -> Option<Result<Vec<Record<Self>>>> {
        if wthor::is_wthor(file.bytes) {
            return Some(wthor::read_wthor(file.bytes));
        }
        Some(file.text.and_then(|text| read_text(&text)))
    }

    fn export(record: &Record<Self>) -> Option<String> {
        let moves = transcript(record);
        Some(if moves.is_empty() { record.now().to_string() } else { moves })
    }
}

/// Every game in a transcript, PGN or GGF text, or the position in it.
pub fn read_text(text: &str) -> Result<Vec<Record<Reversi>>> {
    let games = if ggf::is_ggf(text) { ggf::read(text) } else { text::read(text) }?;
    if games.is_empty() {
        return Err(msg!("there is no Reversi game here, such as f5d6c3, and no position"));
    }
    Ok(games)
}

/// The moves that stand, without passes, after the starting position if that is not the usual one.
pub fn transcript(record: &Record<Reversi>) -> String {
    let start = record.start().position;
    let position = if start == Reversi::START { String::new() } else { format!("{start} ") };
    let squares = record.played().iter().filter(|played| **played != Move::Pass);
    (position + &crate::words::joined(squares, "")).trim_end().to_owned()
}
