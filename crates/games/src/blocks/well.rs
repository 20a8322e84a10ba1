//! The settled cells.

use brav_core::words::{Message, Result, msg};

use super::{Kind, Piece};

pub const WIDTH: usize = 10;
pub const VISIBLE_ROWS: usize = 20;
const ROWS: usize = 40;
pub(super) const FULL: u16 = (1 << WIDTH) - 1;

/// What can lie in a cell, as a well is written: the kinds in their order, and then garbage.
const SYMBOLS: &str = "IOTJLSZ#";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Of(Kind),
    Garbage,
}

/// The settled cells, with rows counted from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Well {
    pub(super) rows: [u16; ROWS],
    /// Three bits a cell, for its place among the `SYMBOLS`.
    kinds: [u32; ROWS],
}

impl Well {
    pub const EMPTY: Self = Self { rows: [0; ROWS], kinds: [0; ROWS] };

    /// The walls and the floor count as filled.
    pub fn is_filled(&self, (x, y): (i8, i8)) -> bool {
        x as usize >= WIDTH || self.rows.get(y as usize).is_none_or(|row| (row >> x) & 1 == 1)
    }

    fn symbol_at(&self, x: usize, y: usize) -> Option<usize> {
        ((self.rows[y] >> x) & 1 == 1).then(|| (self.kinds[y] >> (3 * x)) as usize % 8)
    }

    pub fn brick_at(&self, x: usize, y: usize) -> Option<Brick> {
        Some(Kind::ALL.get(self.symbol_at(x, y)?).map_or(Brick::Garbage, |kind| Brick::Of(*kind)))
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn dropped(&self, piece: Piece) -> Piece {
        let cells = piece.cells();
        let fall = (1..)
            .take_while(|fall| !cells.iter().any(|(x, y)| self.is_filled((*x, y - fall))))
            .count();
        piece.moved(0, -(fall as i8))
    }

    /// Settles a piece that fits, and gives a bit for each row that it cleared.
    pub fn settle(&mut self, piece: Piece) -> u64 {
        let mut cleared = 0_u64;
        for (x, y) in piece.cells() {
            self.rows[y as usize] |= 1 << x;
            self.kinds[y as usize] |= (piece.kind as u32) << (3 * x);
            cleared |= u64::from(self.rows[y as usize] == FULL) << y;
        }
        let mut left = cleared;
        while let Some(row) = left.checked_ilog2().map(|row| row as usize) {
            self.rows.copy_within(row + 1.., row);
            self.kinds.copy_within(row + 1.., row);
            (self.rows[ROWS - 1], self.kinds[ROWS - 1]) = (0, 0);
            left ^= 1 << row;
        }
        cleared
    }

    pub fn height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != 0).map_or(0, |top| top + 1)
    }

    /// How many cells are filled.
    pub fn cells(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// A quick test of whether pieces could fill the well exactly to this height. No piece can ever
    /// cross between two columns that have no empty cells side by side, so each part must take
    /// whole pieces.
    pub(super) fn could_be_filled_to(&self, height: usize) -> bool {
        let (rows, mut empty) = (&self.rows[..height], 0);
        self.height() <= height
            && (0..WIDTH).all(|x| {
                empty += rows.iter().filter(|row| *row >> x & 1 == 0).count();
                empty % 4 == 0 || (x + 1 < WIDTH && rows.iter().any(|row| row >> x & 3 == 0))
            })
    }

    /// Pushes a row of garbage in from below, and returns whether the well had room for that.
    pub fn raise(&mut self, hole: usize) -> bool {
        let has_room = self.height() < ROWS;
        self.rows.rotate_right(1);
        self.kinds.rotate_right(1);
        (self.rows[0], self.kinds[0]) =
            (FULL ^ (1 << hole), !(7 << (3 * hole)) % (1 << (3 * WIDTH)));
        has_room
    }

    pub fn garbage_rows(&self) -> u32 {
        let has_garbage =
            |y: &usize| (0..WIDTH).any(|x| self.brick_at(x, *y) == Some(Brick::Garbage));
        (0..self.height()).filter(has_garbage).count() as u32
    }

    /// The rows from the highest filled one down, with a letter for each piece's cells and # for
    /// garbage.
    pub fn lettered(&self) -> Vec<String> {
        let cell =
            |x: usize, y: usize| self.symbol_at(x, y).map_or(".", |index| &SYMBOLS[index..=index]);
        (0..self.height()).rev().map(|y| (0..WIDTH).map(|x| cell(x, y)).collect()).collect()
    }

    /// The rows as `lettered` gives them, but with # for every filled cell.
    pub fn written(&self) -> Vec<String> {
        self.lettered().iter().map(|row| row.replace(char::is_alphabetic, "#")).collect()
    }

    pub fn from_lettered(text: &str) -> Result<Self> {
        Self::read(&text.to_uppercase(), SYMBOLS)
    }

    pub(super) fn read(text: &str, allowed: &str) -> Result<Self> {
        let (mut well, mut height) = (Self::EMPTY, 0);
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let here = |cause: Message| cause.at(msg!("line {}", index + 1));
            let cells: String = line.replace('…', "...").split_whitespace().collect();
            if cells.len() != WIDTH || cells.contains(|cell| cell != '.' && !allowed.contains(cell))
            {
                return Err(here(msg!("a row is ten of # and .")));
            }
            height += 1;
            if !cells.contains('.') || height > ROWS {
                return Err(here(msg!("a field has 40 rows at most, and none of them is full")));
            }
            well.rows.rotate_right(1);
            well.kinds.rotate_right(1);
            for (x, symbol) in
                cells.char_indices().filter_map(|(x, cell)| Some((x, SYMBOLS.find(cell)?)))
            {
                well.rows[0] |= 1 << x;
                well.kinds[0] |= (symbol as u32) << (3 * x);
            }
        }
        Ok(well)
    }
}
