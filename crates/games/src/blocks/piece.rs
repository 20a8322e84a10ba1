//! The seven shapes, how they turn, and the kicks of the Super Rotation System. Up is positive.

use brav_core::words::{Result, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
}

type Cells = [(i8, i8); 4];

impl Kind {
    /// Deal codes depend on this order.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::J, Self::L, Self::S, Self::Z];

    pub fn from_letter(letter: char) -> Result<Self> {
        let index = "IOTJLSZ".find(letter.to_ascii_uppercase());
        index.map(|index| Self::ALL[index]).ok_or_else(|| {
            msg!("“{}” is not one of {}", letter.escape_debug(), "I, O, T, J, L, S, Z")
        })
    }

    pub fn letter(self) -> char {
        char::from(b"IOTJLSZ"[self as usize])
    }

    /// The side of the box that the piece turns in, and the piece's cells in that box as it
    /// appears.
    const fn shape(self) -> (i8, Cells) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: Kind,
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: u8,
    /// The bottom left of the box that the piece turns in.
    pub x: i8,
    pub y: i8,
}

impl Piece {
    /// A new piece in the middle of the well, with its lowest cells in `row`.
    pub fn appearing(kind: Kind, row: i8) -> Self {
        let (side, cells) = kind.shape();
        Self { kind, turns: 0, x: (10 - side) / 2, y: row - cells[0].1 }
    }

    #[inline(always)]
    pub fn cells(self) -> Cells {
        let (side, cells) = self.kind.shape();
        cells.map(|(x, y)| match self.turns {
            0 => (self.x + x, self.y + y),
            1 => (self.x + y, self.y + side - 1 - x),
            2 => (self.x + side - 1 - x, self.y + side - 1 - y),
            _ => (self.x + side - 1 - y, self.y + x),
        })
    }

    pub fn moved(self, right: i8, up: i8) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    /// The cells in sorted order, which are equal for two pieces that cover the same cells.
    pub fn footprint(self) -> Cells {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    /// The places that a half turn tries, in order. The Super Rotation System has none of its own.
    pub fn half_turned(self) -> [Self; 5] {
        let turned = Self { turns: (self.turns + 2) % 4, ..self };
        [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)].map(|(right, up)| turned.moved(right, up))
    }

    /// The five places that a turn tries, in order.
    pub fn turned(self, clockwise: bool) -> [Self; 5] {
        let turned = Self { turns: (self.turns + if clockwise { 1 } else { 3 }) % 4, ..self };
        // Turning back negates the kicks of the clockwise turn. The last two states' are listed negated.
        let from = if clockwise { self.turns } else { turned.turns };
        let sign = if clockwise == (from < 2) { 1 } else { -1 };
        let kicks = match (self.kind, from) {
            (Kind::O, _) => [(0, 0); 5],
            (Kind::I, 0 | 2) => [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
            (Kind::I, _) => [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
            (_, 0) => [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
            (_, 1) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            (_, 2) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
            (_, _) => [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        };
        kicks.map(|(right, up)| turned.moved(sign * right, sign * up))
    }
}
