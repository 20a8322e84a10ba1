//! Boards and positions as plain text, with a row of cells on each line.

use brav_core::play::Skipped;
use brav_core::words::{Message, Result, msg, parse_number};

use super::BoardFile;
use crate::mines::solver::{Seen, Sight};
use crate::mines::{Grid, Layout};

/// A game in progress, whose mines are not known.
pub struct Position {
    pub sight: Sight,
    pub flags: Vec<usize>,
    pub skipped: Skipped,
}

/// Reads rows of cells from lines that come with their indices. Spaces and blank lines are ignored.
pub(super) fn read_rows<'a, T>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    cell: impl Fn(char) -> Result<T>,
) -> Result<(Grid, Vec<T>)> {
    let (mut cells, mut width, mut height) = (Vec::new(), 0, 0);
    for (index, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
        let here = |cause: Message| cause.at(msg!("line {}", index + 1));
        // Word processors turn three dots into one character.
        let line = line.replace('…', "...");
        let row: Vec<T> = line
            .chars()
            .filter(|symbol| !symbol.is_whitespace())
            .map(&cell)
            .collect::<Result<_>>()
            .map_err(here)?;
        if height > 0 && row.len() != width {
            return Err(here(msg!(
                "this row has {} cells, and the first has {}",
                row.len(),
                width
            )));
        }
        (width, height) = (row.len(), height + 1);
        cells.extend(row);
    }
    if height == 0 {
        return Err(msg!("the file is empty"));
    }
    Ok((Grid::checked(width, height)?, cells))
}

pub fn read_board(text: &str) -> Result<Layout> {
    let (grid, mines) = read_rows(text.lines().enumerate(), |symbol| match symbol {
        '*' | '.' => Ok(symbol == '*'),
        _ => Err(msg!("“{}” is neither * for a mine nor . for a safe cell", symbol.escape_debug())),
    })?;
    Ok(Layout::new(grid, mines))
}

/// Reads the first of several boards, which `brav-cli` separates by blank lines. The text counts as
/// one board if its blocks of rows differ in height, or are too low to be boards.
pub fn read_first_board(text: &str) -> Result<BoardFile> {
    const LOWEST: usize = 5;
    let lines: Vec<&str> = text.lines().collect();
    let blocks: Vec<&[&str]> =
        lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty()).collect();
    match &blocks[..] {
        [first, rest @ ..]
            if first.len() >= LOWEST
                && !rest.is_empty()
                && rest.iter().all(|block| block.len() == first.len()) =>
        {
            let mut board = BoardFile::from(read_board(&first.join("\n"))?);
            board.skipped.push(msg!("only the first of its {} boards is read", blocks.len()));
            Ok(board)
        }
        _ => read_board(text).map(BoardFile::from),
    }
}

/// The width, height and mines in the first line of a `.mine` file, such as `30x16x99`.
fn header(text: &str) -> Option<[usize; 3]> {
    let numbers =
        text.trim_start().lines().next()?.split(['x', 'X', '×']).take(4).map(parse_number);
    numbers.collect::<Result<Vec<usize>>>().ok()?.try_into().ok()
}

/// Whether the text is a position that gives its count of mines.
pub fn is_position(text: &str) -> bool {
    header(text).is_some()
}

/// What is seen in the cell, and whether it has a flag.
fn position_cell(symbol: char) -> Result<(Seen, bool)> {
    match symbol.to_ascii_uppercase() {
        '0'..='8' => Ok((Seen::Number(symbol as u8 - b'0'), false)),
        '.' | 'H' | '?' => Ok((Seen::Covered, false)),
        'F' => Ok((Seen::Covered, true)),
        _ => Err(msg!(
            "“{}” is neither a digit from 0 to 8 nor . for a covered cell",
            symbol.escape_debug()
        )),
    }
}

/// Reads a position. `mines` overrides any count in the text.
pub fn read_position(text: &str, mines: Option<usize>) -> Result<Position> {
    let header = header(text);
    let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let mut rows: Vec<(usize, &str)> = lines.skip(header.iter().count()).collect();
    // JSMinesweeper signs its files below the rows.
    let is_row = |line: &str| line.chars().all(|c| c.is_whitespace() || position_cell(c).is_ok());
    let end = header.map_or(rows.len(), |[_, height, _]| {
        let spare = rows.iter().skip(height).take_while(|(_, line)| is_row(line));
        rows.len().min(height + spare.count())
    });
    let mut skipped = Skipped::default();
    for (index, line) in rows.split_off(end) {
        skipped.push_text(line, msg!("line {}", index + 1));
    }
    let (grid, cells) = read_rows(rows.into_iter(), position_cell)?;
    if let Some([width, height, _]) = header {
        check_size(&grid, [width, height])?;
    }
    let mines = mines.or(header.map(|[.., mines]| mines));
    let mines = mines.ok_or_else(|| msg!("the position does not say how many mines there are"))?;
    let flags = grid.cells().filter(|cell| cells[*cell].1).collect();
    let cells = cells.into_iter().map(|(seen, _)| seen).collect();
    Ok(Position { sight: Sight { grid, cells, mines: Some(mines) }, flags, skipped })
}

pub(super) fn check_size(grid: &Grid, [width, height]: [usize; 2]) -> Result<()> {
    if [grid.width, grid.height] != [width, height] {
        return Err(msg!(
            "the file gives the size as {}×{}, but its rows make {}×{}",
            width,
            height,
            grid.width,
            grid.height
        ));
    }
    Ok(())
}
