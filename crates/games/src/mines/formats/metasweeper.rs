//! Metasweeper's `.board`: a heading, lines of `key: value`, and rows under `[real]` and `[view]`.

use brav_core::words::{Result, msg};

use super::BoardFile;
use super::text::{Position, check_mines, check_size, number_under, read_numbered, read_rows};
use crate::mines::solver::Seen;

pub fn is_metasweeper(text: &str) -> bool {
    text.trim_start().starts_with("# MINESWEEPER-BOARD")
}

/// Whether the file shows only what the player sees.
pub fn is_only_view(text: &str) -> bool {
    is_metasweeper(text) && !text.lines().any(|line| line.trim() == "[real]")
}

/// The same text in ASCII, where it is drawn in emoji. A digit's emoji is that digit and two marks.
fn plain(text: &str) -> String {
    let plain = |symbol: char| match symbol {
        '\u{fe0f}' | '\u{20e3}' => None,
        '⬜' => Some('U'),
        '🚩' => Some('F'),
        '❓' => Some('?'),
        '💥' => Some('X'),
        '💣' => Some('*'),
        '❌' => Some('#'),
        other => Some(other),
    };
    text.chars().filter_map(plain).collect()
}

/// The rows under a section's name, with the indices of their lines. A row may start with `#`.
fn rows<'a>(
    text: &'a str,
    section: &str,
) -> Result<impl Iterator<Item = (usize, &'a str)> + use<'a>> {
    let mut lines = text.lines().map(str::trim).enumerate();
    lines.find(|(_, line)| *line == section).ok_or_else(|| msg!("“{}” is missing", section))?;
    Ok(lines
        .take_while(|(_, line)| !line.starts_with('['))
        .filter(|(_, line)| !line.starts_with("# ")))
}

fn size(text: &str) -> Result<[usize; 2]> {
    Ok([number_under(text, "columns")?, number_under(text, "rows")?])
}

pub fn read_metasweeper(text: &str) -> Result<BoardFile> {
    let text = plain(text);
    let mut board = BoardFile::from(read_numbered(rows(&text, "[real]")?)?);
    check_size(board.layout.grid(), size(&text)?)?;
    check_mines(&board.layout, number_under(&text, "mines")?)?;
    let mut seen = rows(&text, "[view]").into_iter().flatten();
    if let Some((index, _)) = seen.find(|(_, row)| row.contains(|symbol| symbol != 'U')) {
        let part = msg!("only its board is read, and not its moves");
        board.skipped.push(part.at(msg!("line {}", index + 1)));
    }
    Ok(board)
}

/// Reads what the player saw. In a lost game, the mines that are shown count as flags.
pub fn read_view(text: &str, mines: Option<usize>) -> Result<Position> {
    let text = plain(text);
    let (grid, cells) = read_rows(rows(&text, "[view]")?, |symbol| match symbol {
        '0'..='8' => Ok((Seen::Number(symbol as u8 - b'0'), false)),
        'U' | '?' | '#' => Ok((Seen::Covered, false)),
        'F' | 'X' | '@' | '*' => Ok((Seen::Covered, true)),
        _ => Err(msg!(
            "“{}” is neither a digit from 0 to 8 nor U for a covered cell",
            symbol.escape_debug()
        )),
    })?;
    check_size(&grid, size(&text)?)?;
    Ok(Position::new(grid, cells, mines.map_or_else(|| number_under(&text, "mines"), Ok)?))
}
