//! The table's cells, the cards on them, and which quadrants match.

use std::fmt;
use std::str::FromStr;

use brav_core::words::{Message, Result, excerpt, msg};

use super::{Card, Face};

pub const COLUMNS: usize = 11;
pub const ROWS: usize = 7;

/// A cell of the table, from `a1` at the top left to `k7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = COLUMNS * ROWS;
    /// `f4`, where the first card lies.
    pub const CENTRE: Self = Self(Self::COUNT as u8 / 2);

    /// Every cell, by rows from the top.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < COLUMNS && row < ROWS).then(|| Self((row * COLUMNS + column) as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> usize {
        self.index() % COLUMNS
    }

    pub fn row(self) -> usize {
        self.index() / COLUMNS
    }

    pub fn offset(self, right: isize, down: isize) -> Option<Self> {
        Self::at(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }

    /// The cells across each side, clockwise from the top.
    pub fn neighbours(self) -> [Option<Self>; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(right, down)| self.offset(right, down))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column() as u8), self.row() + 1)
    }
}

impl FromStr for Cell {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let cell = match *text.to_ascii_lowercase().as_bytes() {
            [column @ b'a'..=b'z', row @ b'1'..=b'9'] => {
                Self::at((column - b'a').into(), (row - b'1').into())
            }
            _ => None,
        };
        cell.ok_or_else(|| msg!("“{}” is off the table, which runs from a1 to k7", excerpt(text)))
    }
}

/// Which of a card's eight half-sides meet their own colour.
/// Bit 0 is the left half of the top side, and the rest follow clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Matches(u8);

impl Matches {
    pub fn points(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether each half of a side matches, clockwise from the left half of the top.
    pub fn halves(self) -> [bool; 8] {
        std::array::from_fn(|half| (self.0 >> half) & 1 == 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board([Option<Face>; Cell::COUNT]);

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl Board {
    /// The table as a game starts, with the first card on it.
    pub(crate) fn new() -> Self {
        let mut board = Self([None; Cell::COUNT]);
        board.put(Card::FIRST.face(), Cell::CENTRE);
        board
    }

    pub fn get(&self, cell: Cell) -> Option<Face> {
        self.0[cell.index()]
    }

    pub(super) fn put(&mut self, face: Face, cell: Cell) {
        self.0[cell.index()] = Some(face);
    }

    pub fn cards(&self) -> impl Iterator<Item = (Cell, Face)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Whether a card can be played here: the cell is empty and shares a side with a card.
    pub fn is_open(&self, cell: Cell) -> bool {
        let mut neighbours = cell.neighbours().into_iter().flatten();
        self.get(cell).is_none() && neighbours.any(|other| self.get(other).is_some())
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|cell| self.is_open(*cell))
    }

    /// The matches that `face` makes, or would make, on `cell`.
    pub fn matches(&self, face: Face, cell: Cell) -> Matches {
        let mine = face.colours();
        let mut bits = 0;
        for (side, neighbour) in cell.neighbours().into_iter().enumerate() {
            let Some(theirs) = neighbour.and_then(|cell| self.get(cell)).map(Face::colours) else {
                continue;
            };
            // Side n runs from corner n to corner n + 1, and the neighbour's runs the other way.
            bits |= u8::from(mine[side] == theirs[(side + 3) % 4]) << (2 * side);
            bits |= u8::from(mine[(side + 1) % 4] == theirs[(side + 2) % 4]) << (2 * side + 1);
        }
        Matches(bits)
    }
}
