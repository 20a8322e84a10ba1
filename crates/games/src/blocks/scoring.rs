//! What a piece scores and sends under the modern rules.

use super::{Kind, Piece, Well};

/// The rows that each further clear of a combo adds.
const COMBO_ROWS: [u32; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    /// The spin of a piece whose last step was a turn. `kick` says which of the five kicks it took.
    pub(super) fn of(well: &Well, piece: Piece, kick: usize) -> Self {
        // List the corners clockwise from the top left, and rotate the two that the T points
        // between to the front.
        let mut corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| well.is_filled((piece.x + x, piece.y + y)));
        corners.rotate_left(piece.turns.into());
        match corners {
            _ if piece.kind != Kind::T || corners.iter().filter(|filled| **filled).count() < 3 => {
                Self::None
            }
            [true, true, ..] => Self::Full,
            _ if kick == 4 => Self::Full,
            _ => Self::Mini,
        }
    }
}

/// What the last piece did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// A bit for each row that was cleared, from the bottom.
    pub rows: u64,
    pub spin: Spin,
    pub is_back_to_back: bool,
    /// The pieces in a row before this one that cleared lines too.
    pub combo: u32,
    pub is_perfect: bool,
}

/// The runs of clears that the next piece may add to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// The pieces in a row that have cleared lines.
    pub combo: u32,
    /// The clears in a row that were difficult.
    pub back_to_back: u32,
}

impl Streaks {
    /// Counts one more piece, which filled these rows, and gives what it did.
    #[inline(always)]
    pub(super) fn count(&mut self, rows: u64, spin: Spin, is_perfect: bool) -> Clear {
        let mut clear = Clear { rows, spin, ..Clear::default() };
        if rows == 0 {
            self.combo = 0;
            return clear;
        }
        (clear.combo, clear.is_perfect) = (self.combo, is_perfect);
        clear.is_back_to_back = self.back_to_back > 0 && clear.is_difficult();
        self.back_to_back = if clear.is_difficult() { self.back_to_back + 1 } else { 0 };
        self.combo += 1;
        clear
    }
}

impl Clear {
    #[inline(always)]
    pub fn lines(self) -> u32 {
        self.rows.count_ones()
    }

    /// The rows that the piece filled, from the bottom up, as they lay before they vanished.
    pub fn full_rows(self) -> impl Iterator<Item = usize> {
        (0..u64::BITS as usize).filter(move |row| (self.rows >> row) & 1 == 1)
    }

    /// Whether this clear counts toward a back-to-back bonus.
    #[inline(always)]
    fn is_difficult(self) -> bool {
        self.lines() == 4 || (self.lines() > 0 && self.spin != Spin::None)
    }

    /// The rows of garbage that the clear sends.
    #[inline(always)]
    pub fn attack(self) -> u32 {
        let lines = self.lines();
        let own = if self.spin == Spin::Full { 2 * lines } else { [0, 0, 1, 2, 4][lines as usize] };
        let combo = COMBO_ROWS[(self.combo as usize).min(COMBO_ROWS.len() - 1)];
        own + u32::from(self.is_back_to_back) + combo + if self.is_perfect { 10 } else { 0 }
    }

    /// The points at level 1.
    pub(super) fn points(self) -> u64 {
        let lines = self.lines() as usize;
        let own = match self.spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini if lines < 3 => [100, 200, 400][lines],
            _ => 400 * (lines as u64 + 1),
        };
        let perfect = match (self.is_perfect, lines) {
            (false, _) => 0,
            (true, 4) if self.is_back_to_back => 3200,
            (true, _) => [0, 800, 1200, 1800, 2000][lines],
        };
        own * if self.is_back_to_back { 3 } else { 2 } / 2 + 50 * u64::from(self.combo) + perfect
    }
}
