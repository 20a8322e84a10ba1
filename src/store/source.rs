//! Games that come from outside the program's own folder.

use std::path::Path;
use std::str::FromStr;

use super::{disk, encoding, save};
use crate::play::{Formats, Imported, Record};
use crate::words::{Message, Result, msg};

/// A refusal from any of its readers names the source.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    File(&'a Path),
    Pasted(&'a str),
}

impl Source<'_> {
    /// The game in a save, or the games in a file of one of the game's own formats.
    pub fn games<G: Formats>(self) -> Result<Vec<Record<G>>> {
        self.read(|bytes| {
            let imported = if self.is_save(bytes) { None } else { G::import(self.imported(bytes)) };
            imported.unwrap_or_else(|| Ok(vec![save::from_bytes(bytes)?]))
        })
    }

    /// Reads a save with `saved`, and any other file with `foreign`.
    pub fn either<G: Formats, T>(
        self,
        saved: impl FnOnce(Record<G>) -> Result<T>,
        foreign: impl FnOnce(Imported) -> Result<T>,
    ) -> Result<T> {
        self.read(|bytes| match self.is_save(bytes) {
            true => saved(save::from_bytes(bytes)?),
            false => foreign(self.imported(bytes)),
        })
    }

    pub fn text<T>(self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.read(|bytes| parse(&encoding::decode(bytes)?.0))
    }

    pub fn parsed<T: FromStr<Err = Message>>(self) -> Result<T> {
        self.text(str::parse)
    }

    fn imported(self, bytes: &[u8]) -> Imported<'_> {
        let text = encoding::decode(bytes).map(|(text, _)| text);
        Imported { bytes, text, extension: self.extension(), seed: rand::random() }
    }

    fn is_save(self, bytes: &[u8]) -> bool {
        self.extension().as_deref() == Some(save::EXTENSION) || save::game_in(bytes).is_some()
    }

    fn extension(self) -> Option<String> {
        let Self::File(path) = self else { return None };
        Some(path.extension()?.to_str()?.to_lowercase())
    }

    fn read<T>(self, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        match self {
            Self::File(path) => save::read_bytes(path)
                .and_then(|bytes| parse(&bytes))
                .map_err(|cause| cause.in_file(path)),
            Self::Pasted(text) if text.trim().is_empty() => {
                Err(msg!("The clipboard holds no text."))
            }
            Self::Pasted(text) => disk::Limit::Large
                .check(text.as_bytes())
                .and_then(|()| parse(text.as_bytes()))
                .map_err(|cause| cause.at(msg!("The pasted text"))),
        }
    }
}
