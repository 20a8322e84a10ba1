//! Games from other programs' boards, positions and replays.

use brav_core::play::{Database, DealCode, Event, Formats, Imported, Record, SearchContext};
use brav_core::words::{Result, msg};

use super::formats::{self, BoardFile, Position};
use super::solver::{Seen, draw_layout};
use super::{Action, Mines, Move, Setup};

impl Formats for Mines {
    const EXTENSIONS: &[&str] =
        &["avf", "rmv", "evf", "mvf", "rawvf", "mbf", "abf", "mine", "board", "sav", "txt"];

    fn import(file: Imported) -> Option<Result<Database<Self>>> {
        Some(match &file.text {
            Ok(text) if formats::is_position(text) => {
                formats::read_position(text, None).and_then(|position| game_at(position, file.seed))
            }
            _ => {
                let decode = file.decode;
                board_in(file).and_then(|board| game_on(board, decode))
            }
        })
    }
}

/// A game on the board, with the moves of a replay. The replay's player names its event.
pub fn game_on(board: BoardFile, decode: fn(&[u8]) -> Option<String>) -> Result<Database<Mines>> {
    let BoardFile { layout, first, recording, mut skipped } = board;
    let mut record = Record::new(Setup::of_layout(layout, first)?);
    if let Some(recording) = recording {
        recording.play(&mut record)?;
        record.imported = !record.line().is_empty();
        if record.imported {
            record.event = Event::new(&decode(&recording.player).unwrap_or_default(), "");
        }
        if record.imported && !record.has_ended() {
            skipped.push(msg!("the replay stops before the game is won or lost"));
        }
    }
    Ok(Database { skipped, ..record.into() })
}

pub fn board_in(file: Imported) -> Result<BoardFile> {
    if let Some(replay) = formats::read_replay(file.bytes, file.extension.as_deref()) {
        return replay;
    }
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
