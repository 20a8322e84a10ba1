//! The WTHOR base: a 16-byte header, then for each game 8 bytes of details and 60 moves.

use super::building::play;
use crate::games::reversi::{Reversi, Setup};
use crate::play::Record;
use crate::words::{Result, msg};

const HEADER: usize = 16;
const DETAILS: usize = 8;
const GAME: usize = DETAILS + 60;

/// A WTHOR file starts with the century as a byte, which no text file does.
pub fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, ..])
}

pub fn read_wthor(bytes: &[u8]) -> Result<Vec<Record<Reversi>>> {
    let (header, games) =
        bytes.split_first_chunk::<HEADER>().ok_or_else(|| msg!("the file is cut short"))?;
    let promised = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    if !matches!(header[12], 0 | 8) {
        return Err(msg!("only games on a board of 8 by 8 can be read"));
    }
    if games.len() / GAME != promised || games.len() % GAME != 0 {
        return Err(msg!(
            "the header counts {} games, but the file holds {} and {} bytes more",
            promised,
            games.len() / GAME,
            games.len() % GAME
        ));
    }
    let game = |(index, bytes): (usize, &[u8])| {
        let mut record = Record::new(Setup::new(Reversi::START));
        for code in bytes[DETAILS..].iter().filter(|code| **code != 0) {
            let square = format!("{}{}", char::from(b'a' - 1 + code % 10), code / 10);
            play(&mut record, &square).map_err(|cause| cause.at(msg!("game {}", index + 1)))?;
        }
        Ok(record)
    };
    games.chunks(GAME).enumerate().map(game).collect()
}
