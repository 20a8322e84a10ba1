//! Reversi games from files of any kind.

use std::io;
use std::path::Path;

use super::{disk, encoding, save};
use crate::games::reversi::{Reversi, records};
use crate::play::Record;
use crate::words::{Result, msg};

/// The largest year of the WTHOR base is under 1 MB, and a few MB as PGN.
const SIZE_LIMIT_MB: u64 = 8;

pub fn read(path: &Path) -> Result<Vec<Record<Reversi>>> {
    let bytes = disk::read_up_to(path, SIZE_LIMIT_MB).and_then(|bytes| Ok(bytes.ok_or(io::Error::from(io::ErrorKind::NotFound))?));
    let is_save = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(save::EXTENSION));
    bytes.and_then(|bytes| from_bytes(&bytes, is_save)).map_err(|cause| cause.in_file(path))
}

pub fn from_pasted(text: &str) -> Result<Vec<Record<Reversi>>> {
    if text.len() as u64 > SIZE_LIMIT_MB << 20 {
        return Err(msg!("the file is too large: the limit is {} MB", SIZE_LIMIT_MB));
    }
    from_bytes(text.as_bytes(), false)
}

fn from_bytes(bytes: &[u8], is_save: bool) -> Result<Vec<Record<Reversi>>> {
    if is_save || save::game_in(bytes).is_some() {
        Ok(vec![save::from_bytes(bytes)?])
    } else if records::is_wthor(bytes) {
        records::read_wthor(bytes)
    } else {
        records::read_text(&encoding::decode(bytes)?.0)
    }
}
