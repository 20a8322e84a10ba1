//! Games as other programs write them. `docs/reversi.md` lists the forms.

mod building;
mod comments;
mod diagram;
mod egaroucid;
mod fen;
mod games;
mod json;
mod movetext;
mod outcome;
mod positions;
mod sgf;
mod tags;
#[cfg(test)]
pub mod tests;
mod text;
mod tree;
mod words;
mod writing;
mod wthor;
mod zebra;

use brav_core::play::{Database, Exploration, Export, Formats, Imported, Reading, Record};
use brav_core::words::{Result, msg};
pub use writing::transcript;

use super::{Move, Reversi, explorer};

impl Formats for Reversi {
    const EXTENSIONS: &[&str] = &["txt", "pgn", "ggf", "sgf", "wtb", "obf", "json"];
    const DATABASES: &[&str] = &["wtb", "pgn", "ggf", "sgf", "sensei.txt"];
    const EXPORTS: &[Export<Self>] = &[
        ("pgn", writing::pgn),
        ("ggf", writing::ggf),
        ("sgf", writing::sgf),
        ("txt", writing::text),
    ];

    fn import(file: Imported) -> Option<Result<Database<Self>>> {
        if wthor::is_wthor(file.bytes) {
            return Some(wthor::read(&file));
        }
        Some(file.text.and_then(|text| read_text(&text, file.progress)))
    }

    fn explore(database: &Database<Self>, position: &Self) -> Exploration<Move> {
        explorer::explore(database, position)
    }

    fn export(record: &Record<Self>) -> Option<String> {
        Some(writing::text(record))
    }
}

/// Every game or position in any of the forms that are text.
pub fn read_text(text: &str, progress: Reading) -> Result<Database<Reversi>> {
    let database = match text {
        _ if json::is_json(text) => json::read(text),
        _ if sgf::preamble(text).is_some_and(text::is_only_heading) => sgf::read(text, progress),
        _ => text::read(&zebra::plain(text), progress),
    }?;
    match (&database.games[..], database.left_out.first()) {
        ([], Some(cause)) => Err(cause.clone()),
        ([], None) => Err(msg!("there is no Reversi game here, such as f5d6c3, and no position")),
        _ => Ok(database),
    }
}
