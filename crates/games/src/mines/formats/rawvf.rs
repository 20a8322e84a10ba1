//! The board of a RAWVF replay: lines of `Key: value`, then `Board:` and its rows, then `Events:`.

use brav_core::words::{Result, msg, parse_number};

use super::BoardFile;
use super::text::{check_size, read_rows};
use crate::mines::Layout;

fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split_once(':')
        .filter(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        .map(|(_, value)| value)
}

pub fn is_rawvf(text: &str) -> bool {
    text.lines()
        .any(|line| ["Board", "RawVF_Version"].iter().any(|key| value_of(line, key).is_some()))
}

pub fn read_rawvf(text: &str) -> Result<BoardFile> {
    let value = |key: &str| text.lines().find_map(|line| value_of(line, key));
    let number = |key: &str| parse_number(value(key).ok_or_else(|| msg!("“{}” is missing", key))?);
    let size = [number("Width")?, number("Height")?];
    let mines = value("Mines").map(parse_number).transpose()?;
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
    if let Some(mines) = mines.filter(|mines| *mines != layout.size().mines) {
        return Err(msg!(
            "the file counts {} mines, but its board has {}",
            mines,
            layout.size().mines
        ));
    }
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
