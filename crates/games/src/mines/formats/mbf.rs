//! The `.mbf` files of Minesweeper X, which Arbiter calls `.abf`.

use brav_core::words::{Message, Result, msg};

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
