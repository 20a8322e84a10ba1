//! Games from other programs' boards and positions.

use brav_core::play::{Database, DealCode, Formats, Imported, Record, SearchContext};
use brav_core::words::{Result, msg};

use super::formats::{self, BoardFile, Position};
use super::solver::{Seen, draw_layout};
use super::{Action, Mines, Move, Setup};

impl Formats for Mines {
    const EXTENSIONS: &[&str] = &["mbf", "abf", "rawvf", "mine", "board", "sav", "txt"];

    fn import(file: Imported) -> Option<Result<Database<Self>>> {
        Some(match &file.text {
            Ok(text) if formats::is_position(text) => {
                formats::read_position(text, None).and_then(|position| game_at(position, file.seed))
            }
            _ => board_in(file).and_then(|BoardFile { layout, first, skipped }| {
                Ok(Database { skipped, ..Record::new(Setup::of_layout(layout, first)?).into() })
            }),
        })
    }
}

pub fn board_in(file: Imported) -> Result<BoardFile> {
    match file.text {
        _ if matches!(file.extension.as_deref(), Some("mbf" | "abf")) => {
            formats::read_mbf(file.bytes).map(BoardFile::from)
        }
        Ok(text) if formats::is_position(&text) => {
            Err(msg!("this is a position, which does not say where the mines are"))
        }
        Ok(text) if formats::is_metasweeper(&text) => formats::read_metasweeper(&text),
        Ok(text) if formats::is_save(&text) => formats::read_save(&text),
        Ok(text) if formats::is_rawvf(&text) => formats::read_rawvf(&text),
        Ok(text) if formats::is_ptt_link(&text) => {
            formats::read_ptt_link(&text).map(BoardFile::from)
        }
        Ok(text) if formats::is_game_id(&text) => formats::read_game_id(&text),
        Ok(text) if formats::is_hex_mbf(&text) => formats::read_hex_mbf(&text).map(BoardFile::from),
        Ok(text) => formats::read_first_board(&text),
        Err(cause) => formats::read_mbf(file.bytes).map(BoardFile::from).or(Err(cause)),
    }
}

/// A game that stands at the position, with its hidden mines laid by chance.
fn game_at(Position { sight, flags, mut skipped }: Position, seed: u64) -> Result<Database<Mines>> {
    let layout = draw_layout(
        &sight,
        &mut DealCode::from_bits(seed).dice(),
        &SearchContext::new(Some(1), 0),
    )?;
    let mut record: Record<Mines> = Record::new(Setup::of_layout(layout, None)?);
    let open = sight.grid.cells().filter(|cell| matches!(sight.cells[*cell], Seen::Number(_)));
    let moves =
        open.map(|cell| (Action::Open, cell)).chain(flags.iter().map(|cell| (Action::Flag, *cell)));
    for (action, cell) in moves {
        // Ignore a refusal, since an opening may have reached the cell already.
        record.play(Move::untimed(action, sight.grid.place(cell))).ok();
    }
    if record.now().sight().cells != sight.cells {
        skipped.push(msg!("the covered cells beside a 0 are opened too"));
    }
    Ok(Database { skipped, ..record.into() })
}
