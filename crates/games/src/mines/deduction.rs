//! Clears a board by the steps that a person takes: from one number, from two that share cells, and
//! at the end from the count of mines. The deduction reads a mine only where a number has proved
//! it.

use super::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Covered,
    Open,
    Flagged,
    /// A spot in the margin, which is two cells wide so that no step needs to look for an edge.
    Outside,
}

/// A cell's covered neighbours are bits in a window of 8 by 8, with the cell itself at this bit.
/// Shifting one cell's window lays it over that of any cell up to two away.
const MIDDLE: isize = 27;
const AROUND: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A board that is being cleared. Its cells are called spots, since their numbers include the
/// margin.
#[derive(Clone)]
pub struct Deduction {
    stride: isize,
    pub mines: Vec<bool>,
    pub states: Vec<State>,
    /// The mines beside each spot that are not yet flagged.
    unflagged: Vec<i8>,
    covered: Vec<u64>,
    /// The open spots whose neighbours have changed, which are looked at alone and then in pairs.
    singles: Vec<usize>,
    pairs: Vec<usize>,
    is_paired: Vec<bool>,
    pub covered_left: usize,
    pub mines_left: usize,
}

impl Deduction {
    /// A covered board with no mines.
    pub fn new(grid: &Grid) -> Self {
        let spots = (grid.width + 4) * (grid.height + 4);
        let mut board = Self {
            stride: grid.width as isize + 4,
            mines: vec![false; spots],
            states: vec![State::Outside; spots],
            unflagged: vec![0; spots],
            covered: vec![0; spots],
            singles: Vec::new(),
            pairs: Vec::new(),
            is_paired: vec![false; spots],
            covered_left: grid.cells().len(),
            mines_left: 0,
        };
        for cell in grid.cells() {
            let spot = board.spot_of(grid, cell);
            board.states[spot] = State::Covered;
            for (right, down) in AROUND {
                let other = board.step(spot, right, down);
                board.covered[other] |= 1 << (MIDDLE - 8 * down - right);
            }
        }
        board
    }

    pub fn spot_of(&self, grid: &Grid, cell: usize) -> usize {
        let [x, y] = grid.place(cell);
        (y + 2) * self.stride as usize + x + 2
    }

    fn step(&self, spot: usize, right: isize, down: isize) -> usize {
        spot.wrapping_add_signed(down * self.stride + right)
    }

    pub fn around(&self, spot: usize) -> [usize; 8] {
        AROUND.map(|(right, down)| self.step(spot, right, down))
    }

    /// Whether this is an open number that still has covered neighbours.
    pub fn is_front(&self, spot: usize) -> bool {
        self.states[spot] == State::Open && self.covered[spot] != 0
    }

    /// Puts a mine on a covered spot, or takes one away.
    pub fn toggle(&mut self, spot: usize) {
        self.mines[spot] ^= true;
        let change = if self.mines[spot] { 1 } else { -1 };
        self.mines_left = self.mines_left.wrapping_add_signed(change.into());
        for other in self.around(spot) {
            self.unflagged[other] += change;
            self.wake(other);
        }
    }

    fn wake(&mut self, spot: usize) {
        if self.is_front(spot) {
            self.singles.push(spot);
        }
    }

    /// Opens or flags a spot that is known to be safe or a mine.
    pub fn settle(&mut self, spot: usize) {
        let is_mine = self.mines[spot];
        self.states[spot] = if is_mine { State::Flagged } else { State::Open };
        self.covered_left -= 1;
        self.mines_left -= usize::from(is_mine);
        for (right, down) in AROUND {
            let other = self.step(spot, right, down);
            self.covered[other] &= !(1 << (MIDDLE - 8 * down - right));
            self.unflagged[other] -= i8::from(is_mine);
            self.wake(other);
        }
        self.wake(spot);
    }

    fn settle_window(&mut self, spot: usize, mut window: u64) {
        while window != 0 {
            let bit = window.trailing_zeros() as isize;
            self.settle(self.step(spot, bit % 8 - MIDDLE % 8, bit / 8 - MIDDLE / 8));
            window &= window - 1;
        }
    }

    /// Whether every safe spot is open.
    pub fn is_cleared(&self) -> bool {
        self.mines_left == self.covered_left
    }

    pub fn take_single_steps(&mut self) {
        while let Some(spot) = self.singles.pop() {
            let (covered, mines) = (self.covered[spot], self.unflagged[spot]);
            if mines == 0 || mines as u32 == covered.count_ones() {
                self.settle_window(spot, covered);
            } else if !std::mem::replace(&mut self.is_paired[spot], true) {
                self.pairs.push(spot);
            }
        }
    }

    /// Takes every step that is possible, and returns whether that clears the board.
    pub fn run(&mut self) -> bool {
        loop {
            self.take_single_steps();
            let Some(spot) = self.pairs.pop() else {
                return self.mines_left == 0 || self.is_cleared();
            };
            self.is_paired[spot] = false;
            if self.covered[spot] != 0 {
                self.try_pairs(spot);
            }
        }
    }

    /// If one number needs as many more mines than another as it has cells of its own, those are
    /// mines, and the other's own cells are safe.
    fn try_pairs(&mut self, spot: usize) {
        for (right, down) in (-2..=2).flat_map(|down| (-2..=2).map(move |right| (right, down))) {
            let other = self.step(spot, right, down);
            if !self.is_front(other) {
                continue;
            }
            let (mine, theirs) = (
                self.covered[spot],
                self.covered[other].rotate_left((64 + 8 * down + right) as u32),
            );
            let more = i32::from(self.unflagged[spot] - self.unflagged[other]);
            let is_tight = more == (mine & !theirs).count_ones() as i32
                || -more == (theirs & !mine).count_ones() as i32;
            if is_tight && mine & theirs != 0 && mine != theirs {
                self.settle_window(spot, mine ^ theirs);
                return self.wake(spot);
            }
        }
    }
}
