//! The board of a RAWVF replay: lines of `Key: value`, then `Board:` and its rows, then `Events:`.

use brav_core::words::{Result, msg, parse_number};

use super::BoardFile;
use super::text::{check_mines, check_size, number_under, read_rows, value_of};
use crate::mines::Layout;

pub fn is_rawvf(text: &str) -> bool {
    text.lines()
        .any(|line| ["Board", "RawVF_Version"].iter().any(|key| value_of(line, key).is_some()))
}

pub fn read_rawvf(text: &str) -> Result<BoardFile> {
    let size = [number_under(text, "Width")?, number_under(text, "Height")?];
    let mines =
        text.lines().find_map(|line| value_of(line, "Mines")).map(parse_number).transpose()?;
    let mut lines = text.lines().enumerate();
    lines
        .find(|(_, line)| value_of(line, "Board").is_some())
        .ok_or_else(|| msg!("“{}” is missing", "Board"))?;
    let is_row = |(_, line): &(usize, &str)| !line.contains(':');
    let (grid, cells) = read_rows(lines.clone().take_while(is_row), |symbol| match symbol {
        '*' | '0'..='8' | '.' => Ok(symbol == '*'),
        _ => Err(msg!("“{}” is neither * for a mine nor 0 for a safe cell", symbol.escape_debug())),
    })?;
    check_size(&grid, size)?;
    let layout = Layout::new(grid, cells);
    mines.map_or(Ok(()), |mines| check_mines(&layout, mines))?;
    let mut board = BoardFile::from(layout);
    let is_event =
        |(_, line): &(usize, &str)| !line.trim().is_empty() && value_of(line, "Events").is_none();
    if let Some((index, _)) = lines.skip_while(is_row).find(is_event) {
        board
            .skipped
            .push(msg!("only its board is read, and not its moves").at(msg!("line {}", index + 1)));
    }
    Ok(board)
}
