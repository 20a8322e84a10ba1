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

impl Position {
    /// Each of `cells` is what is seen there, and whether it has a flag.
    pub(super) fn new(grid: Grid, cells: Vec<(Seen, bool)>, mines: usize) -> Self {
        let flags = grid.cells().filter(|cell| cells[*cell].1).collect();
        let cells = cells.into_iter().map(|(seen, _)| seen).collect();
        Self {
            sight: Sight { grid, cells, mines: Some(mines) },
            flags,
            skipped: Skipped::default(),
        }
    }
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

/// Reads a board in which each safe cell shows its number. The numbers must be right, since a wrong
/// one means that a mine has been lost or misplaced.
pub(super) fn read_numbered<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Layout> {
    let (grid, numbers) = read_rows(lines, |symbol| match symbol {
        '*' => Ok(None),
        '0'..='8' => Ok(Some(symbol as u8 - b'0')),
        _ => Err(msg!("“{}” is neither * for a mine nor 0 for a safe cell", symbol.escape_debug())),
    })?;
    let layout = Layout::new(grid, numbers.iter().map(Option::is_none).collect());
    for (cell, number) in numbers.into_iter().enumerate() {
        if let Some(number) = number.filter(|number| *number != layout.number(cell)) {
            let [x, y] = layout.grid().place(cell);
            return Err(msg!(
                "{},{} shows {}, but the mines beside it make {}",
                x,
                y,
                number,
                layout.number(cell)
            ));
        }
    }
    Ok(layout)
}

pub fn read_board(text: &str) -> Result<Layout> {
    if text.contains('*')
        && text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(['.', '…'])
    {
        return read_numbered(text.lines().enumerate());
    }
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
    Ok(Position { skipped, ..Position::new(grid, cells, mines) })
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

pub(super) fn check_mines(layout: &Layout, mines: usize) -> Result<()> {
    match layout.size().mines {
        found if found == mines => Ok(()),
        found => Err(msg!("the file counts {} mines, but its board has {}", mines, found)),
    }
}

/// The value in a line such as `Width: 30`, if the line has this key.
pub(super) fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split_once(':')
        .filter(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        .map(|(_, value)| value)
}

pub(super) fn number_under(text: &str, key: &str) -> Result<usize> {
    let value = text.lines().find_map(|line| value_of(line, key));
    parse_number(value.ok_or_else(|| msg!("“{}” is missing", key))?)
}
