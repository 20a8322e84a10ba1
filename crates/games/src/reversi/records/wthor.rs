//! The WTHOR base: a 16-byte header, then for each game 8 bytes of details and 60 moves.

use brav_core::play::{Database, Entry, Imported};
use brav_core::words::{Result, msg};
use encoding_rs::WINDOWS_1252;

use super::building::{Details, Found, Variant, add, play};
use crate::reversi::{Move, Reversi, Square};

const HEADER: usize = 16;
const DETAILS: usize = 8;
const GAME: usize = DETAILS + 60;

/// A WTHOR file starts with the century as a byte, which no text file does.
pub fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, ..])
}

/// The names in a list beside the games, where each takes `length` bytes.
fn names_in(bytes: &[u8], length: usize) -> Vec<String> {
    let name = |bytes: &[u8]| {
        let name = bytes.split(|byte| *byte == 0).next().unwrap_or_default();
        WINDOWS_1252.decode_without_bom_handling(name).0.into_owned()
    };
    bytes.get(HEADER..).unwrap_or_default().chunks(length).map(name).collect()
}

pub fn read(file: &Imported) -> Result<Database<Reversi>> {
    let (header, games) =
        file.bytes.split_first_chunk::<HEADER>().ok_or_else(|| msg!("the file is cut short"))?;
    let promised = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    if !matches!(header[12], 0 | 8) {
        return Err(Variant::OtherSize.into());
    }
    if games.len() / GAME != promised || games.len() % GAME != 0 {
        return Err(msg!(
            "the header counts {} games, but the file holds {} and {} bytes more",
            promised,
            games.len() / GAME,
            games.len() % GAME
        ));
    }
    Database::<Reversi>::check_count(promised)?;
    let mut database = Database::default();
    let [players, events] = [("JOU", 20), ("TRN", 26)].map(|(ending, length)| {
        let lists = ["WTHOR", "WTH"].map(|name| format!("{name}.{ending}"));
        let bytes = lists.iter().find_map(|list| (file.beside)(list));
        if bytes.is_none() {
            let [usual, short] = lists;
            database.skipped.push(msg!(
                "names are missing, since neither {} nor {} is beside it",
                usual,
                short
            ));
        }
        names_in(&bytes.unwrap_or_default(), length)
    });
    let year = Some(number_at(header, 10)).filter(|year| *year > 0).map(|year| year.to_string());
    for (number, bytes) in (1..).zip(games.chunks(GAME)) {
        let name = |names: &[String], at: usize| {
            names.get(number_at(bytes, at)).cloned().unwrap_or_default()
        };
        let details = Details {
            names: [name(&players, 2), name(&players, 4)],
            event: name(&events, 0),
            date: year.clone().unwrap_or_default(),
            ..Details::default()
        };
        add(
            &mut database,
            number,
            game(&details, &bytes[DETAILS..]).map(|entry| Found::Game(entry.into(), None)),
        )?;
        (file.progress)(GAME)?;
    }
    Ok(database)
}

fn number_at(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

/// Reads a game's moves, each of which is ten times its row plus its column.
fn game(details: &Details, codes: &[u8]) -> Result<Entry<Reversi>> {
    let mut entry = details.begin(Reversi::START);
    for code in codes.iter().filter(|code| **code != 0) {
        let [column, row] =
            [code % 10, code / 10].map(|number| usize::from(number).wrapping_sub(1));
        // Spell a bad code out as a square and parse that, so that the refusal names it.
        let miswritten = || format!("{}{}", char::from(b'a' - 1 + code % 10), code / 10).parse();
        play(
            &mut entry.record,
            Square::at(column, row).map_or_else(miswritten, |square| Ok(Move::Place(square))),
        )?;
    }
    Ok(entry)
}
