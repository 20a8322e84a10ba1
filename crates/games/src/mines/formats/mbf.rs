//! The `.mbf` files of Minesweeper X, which Arbiter calls `.abf`, and their bytes as text.

use brav_core::words::{Message, Result, msg};
use data_encoding::HEXLOWER_PERMISSIVE;

use crate::mines::{Grid, Layout};

/// Reads the width and height, the count of mines in two bytes, and then each mine's x and y.
pub fn read_mbf(bytes: &[u8]) -> Result<Layout> {
    let Some((&[width, height, high, low], places)) = bytes.split_first_chunk() else {
        return Err(msg!("the file is cut short"));
    };
    let (grid, count) =
        (Grid::checked(width.into(), height.into())?, usize::from(u16::from_be_bytes([high, low])));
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

/// Whether the text is bytes in hexadecimal with spaces between, as LlamaSweeper copies a board.
pub fn is_hex_mbf(text: &str) -> bool {
    let is_byte =
        |word: &str| word.len() == 2 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
    text.split_whitespace().take(4).filter(|word| is_byte(word)).count() == 4
}

pub fn read_hex_mbf(text: &str) -> Result<Layout> {
    let digits: String = text.split_whitespace().collect();
    let bytes = HEXLOWER_PERMISSIVE.decode(digits.as_bytes()).map_err(|cause| {
        msg!("a byte is two hexadecimal digits").at(msg!("byte {}", cause.position / 2 + 1))
    })?;
    read_mbf(&bytes)
}
