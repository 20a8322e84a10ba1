//! The links of the PTT calculator and of LlamaSweeper, which end in `?b=SIZE&m=MINES`.

use brav_core::words::{Result, excerpt, msg, parse_number};

use crate::mines::{Grid, Layout};

/// Each digit of the mines is in base 32, and stands for this many cells, the first one highest.
const CELLS_A_DIGIT: usize = 5;

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let (_, query) = link.trim().rsplit_once('?')?;
    query.split(['&', '#']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub fn is_ptt_link(text: &str) -> bool {
    parameter(text, "b").is_some()
}

/// A size is a level from 1 to 3, or else the width and then the height, which has the odd digit.
fn grid_of(size: &str) -> Result<Grid> {
    match (size, size.split_at_checked(size.len() / 2)) {
        ("1", _) => Grid::checked(9, 9),
        ("2", _) => Grid::checked(16, 16),
        ("3", _) => Grid::checked(30, 16),
        (_, Some((width, height))) if !width.is_empty() => {
            Grid::checked(parse_number(width)?, parse_number(height)?)
        }
        _ => Err(msg!("“{}” is not the size of a board", excerpt(size))),
    }
}

pub fn read_ptt_link(link: &str) -> Result<Layout> {
    let value = |name: &str| {
        parameter(link, name).ok_or_else(|| msg!("“{}” is missing", format!("{name}=")))
    };
    let (grid, digits) = (grid_of(value("b")?)?, value("m")?);
    let (cells, found) = (grid.cells().len(), digits.chars().count());
    if found != cells.div_ceil(CELLS_A_DIGIT) {
        return Err(msg!(
            "a board of {}×{} takes {} letters after m=, and this link has {}",
            grid.width,
            grid.height,
            cells.div_ceil(CELLS_A_DIGIT),
            found
        ));
    }
    let mut mines = Vec::new();
    for digit in digits.chars() {
        let refusal = || msg!("“{}” is neither a digit nor a letter up to v", digit.escape_debug());
        let bits = digit.to_digit(32).ok_or_else(refusal)?;
        mines.extend((0..CELLS_A_DIGIT).rev().map(|bit| (bits >> bit) & 1 == 1));
    }
    mines.truncate(cells);
    Ok(Layout::new(grid, mines))
}
