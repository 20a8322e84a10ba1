//! Games that come from outside the program's own folder.

use std::io;
use std::path::Path;

use super::{disk, encoding, save};
use crate::games::reversi::{Reversi, records};
use crate::play::{Game, Record};
use crate::words::{Result, msg};

/// Far more than a year of tournament games takes, in any form.
const SIZE_LIMIT_MB: u64 = 8;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    File(&'a Path),
    Pasted(&'a str),
}

impl Source<'_> {
    /// Reads a save, or else passes the bytes to `foreign`. A refusal names the source.
    pub fn games<G: Game>(
        self,
        foreign: impl FnOnce(&[u8]) -> Result<Vec<Record<G>>>,
    ) -> Result<Vec<Record<G>>> {
        let is_named_save = matches!(self, Self::File(path) if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(save::EXTENSION)));
        let games =
            self.bytes().and_then(|bytes| match is_named_save || save::game_in(&bytes).is_some() {
                true => Ok(vec![save::from_bytes(&bytes)?]),
                false => foreign(&bytes),
            });
        games.map_err(|cause| match self {
            Self::File(path) => cause.in_file(path),
            Self::Pasted(_) => cause.at(msg!("The pasted text")),
        })
    }

    pub fn saved_games<G: Game>(self) -> Result<Vec<Record<G>>> {
        self.games(|bytes| Ok(vec![save::from_bytes(bytes)?]))
    }

    pub fn reversi_games(self) -> Result<Vec<Record<Reversi>>> {
        self.games(|bytes| match records::is_wthor(bytes) {
            true => records::read_wthor(bytes),
            false => records::read_text(&encoding::decode(bytes)?.0),
        })
    }

    fn bytes(self) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => Ok(disk::read_up_to(path, SIZE_LIMIT_MB)?
                .ok_or(io::Error::from(io::ErrorKind::NotFound))?),
            Self::Pasted(text) if text.trim().is_empty() => {
                Err(msg!("the clipboard holds no text"))
            }
            Self::Pasted(text) if text.len() as u64 > SIZE_LIMIT_MB << 20 => {
                Err(msg!("the file is too large: the limit is {} MB", SIZE_LIMIT_MB))
            }
            Self::Pasted(text) => Ok(text.into()),
        }
    }
}
