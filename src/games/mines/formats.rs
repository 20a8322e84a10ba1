//! Boards and positions as text, as `.mbf` files, and as the game ids of Simon Tatham's Mines.

use super::solver::{Seen, Sight};
use super::{Grid, Layout};
use crate::words::{Message, Result, excerpt, msg, parse_pair};

fn grid(width: usize, height: usize) -> Result<Grid> {
    match [width, height].iter().all(|side| (1..=Grid::LONGEST_SIDE).contains(side)) {
        true => Ok(Grid::new(width, height)),
        false => Err(msg!(
            "each side of a board has from 1 to {} cells, and this is {}×{}",
            Grid::LONGEST_SIDE,
            width,
            height
        )),
    }
}

/// A row a line. Spaces and blank lines count for nothing.
fn read_rows<T>(text: &str, cell: impl Fn(char) -> Result<T>) -> Result<(Grid, Vec<T>)> {
    let (mut cells, mut width, mut height) = (Vec::new(), 0, 0);
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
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
    Ok((grid(width, height)?, cells))
}

pub fn read_board(text: &str) -> Result<Layout> {
    let (grid, mines) = read_rows(text, |symbol| match symbol {
        '*' | '.' => Ok(symbol == '*'),
        _ => Err(msg!("“{}” is neither * for a mine nor . for a safe cell", symbol.escape_debug())),
    })?;
    Ok(Layout::new(grid, mines))
}

pub fn read_position(text: &str, mines: usize) -> Result<Sight> {
    let (grid, cells) = read_rows(text, |symbol| match symbol {
        '0'..='8' => Ok(Seen::Number(symbol as u8 - b'0')),
        '.' => Ok(Seen::Covered),
        _ => Err(msg!(
            "“{}” is neither a digit from 0 to 8 nor . for a covered cell",
            symbol.escape_debug()
        )),
    })?;
    Ok(Sight { grid, cells, mines: Some(mines) })
}

/// Width and height, the count of mines in two bytes, and then each mine's x and y.
pub fn read_mbf(bytes: &[u8]) -> Result<Layout> {
    let Some((&[width, height, high, low], places)) = bytes.split_first_chunk() else {
        return Err(msg!("the file is cut short"));
    };
    let (grid, count) =
        (grid(width.into(), height.into())?, usize::from(u16::from_be_bytes([high, low])));
    if places.len() != 2 * count {
        return Err(msg!(
            "{} mines take {} bytes, but the file has {} for them",
            count,
            2 * count,
            places.len()
        ));
    }
    let mut mines = vec![false; grid.cells().len()];
    for (index, place) in places.as_chunks::<2>().0.iter().enumerate() {
        let here = |cause: Message| cause.at(msg!("mine {}", index + 1));
        if std::mem::replace(&mut mines[grid.at(place.map(usize::from)).map_err(here)?], true) {
            return Err(here(msg!("{},{} already holds a mine", place[0], place[1])));
        }
    }
    Ok(Layout::new(grid, mines))
}

pub fn is_game_id(text: &str) -> bool {
    let parameters = text.trim().split_once([':', '#']).map_or("", |(parameters, _)| parameters);
    parameters.starts_with(|c: char| c.is_ascii_digit())
        && parameters.contains(['x', 'X'])
        && parameters.chars().all(|c| c.is_ascii_alphanumeric())
}

/// `WxH:X,Y,` then `u` or `m` and a bitmap in hexadecimal. It gives the first cell too.
pub fn read_game_id(text: &str) -> Result<(Layout, usize)> {
    let text: String = text.to_lowercase().split_whitespace().collect();
    let form = || {
        msg!("a game id is written like 9x9:4,4,m00b7…, and a seed such as 9x9#123 holds no board")
    };
    let (parameters, rest) = text.split_once(':').ok_or_else(form)?;
    let (first, bitmap) = rest.rsplit_once(',').ok_or_else(form)?;
    let (is_masked, digits) = bitmap
        .split_at_checked(1)
        .filter(|(kind, _)| ["m", "u"].contains(kind))
        .map(|(kind, digits)| (kind == "m", digits))
        .ok_or_else(form)?;
    let [width, height] = parse_pair(parameters.split(['n', 'a']).next().unwrap_or_default())?;
    let grid = grid(width, height)?;
    let (first, bits) = (grid.at(parse_pair(first)?)?, width * height);
    if digits.chars().count() != bits.div_ceil(4) {
        return Err(msg!(
            "a board of {}×{} takes {} hexadecimal digits, and this has {}",
            width,
            height,
            bits.div_ceil(4),
            digits.chars().count()
        ));
    }
    let mut bytes = vec![0_u8; bits.div_ceil(8)];
    for (index, digit) in digits.chars().enumerate() {
        let value = digit
            .to_digit(16)
            .ok_or_else(|| msg!("“{}” is not a hexadecimal digit", excerpt(&digit.to_string())))?;
        bytes[index / 2] |= (value as u8) << if index % 2 == 0 { 4 } else { 0 };
    }
    if is_masked {
        unmask(&mut bytes, bits);
    }
    let mines = (0..bits).map(|bit| (bytes[bit / 8] << (bit % 8)) >= 0x80).collect();
    Ok((Layout::new(grid, mines), first))
}

/// Each half is XORed with a stream of SHA-1 digests of the other.
fn unmask(bytes: &mut [u8], bits: usize) {
    let mask = |target: &mut [u8], seed: &[u8]| {
        let digest = |count: usize| {
            sha1_smol::Sha1::from([seed, count.to_string().as_bytes()].concat()).digest().bytes()
        };
        target.iter_mut().zip((0..).flat_map(digest)).for_each(|(byte, mask)| *byte ^= mask);
    };
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xff << (bits.next_multiple_of(8) - bits);
    }
    mask(first, second);
}
