//! How good a pile is for attacking, and how good a clear.

use super::stack::Stack;
use crate::blocks::{Clear, Kind, Piece, Spin, WIDTH};

/// The weights of the evaluation, in about hundredths of a row of garbage.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// The weight of each row of the highest column, then of each row above 10 and above 15,
    /// waiting garbage included.
    pub height: [i32; 3],
    /// The weight of each row above 12 in the middle, where pieces appear.
    pub middle: i32,
    pub waiting: i32,
    /// The weight of each empty cell under a filled one. `overhang` is added if a slide can reach
    /// it.
    pub hole: i32,
    pub overhang: i32,
    pub rows_with_holes: i32,
    /// The weight of each cell that lies over a column's lowest hole, up to six.
    pub cover: i32,
    pub row_change: i32,
    /// The weights of the steps between columns, and of their squares. The shaft is left out.
    pub step: [i32; 2],
    /// The weight of each row, up to eight, that is full but for the lowest column. `shaft_column`
    /// adds to it by that column's distance from the wall.
    pub shaft: i32,
    pub shaft_column: [i32; WIDTH / 2],
    /// The weight of a slot that waits for a T, by the lines that it would clear.
    pub slot: [i32; 4],
    pub back_to_back: i32,
    pub combo: i32,
    pub held_t: i32,
    pub held_i: i32,

    /// The weight of each row that a clear sends. The next fields add to it by the lines of a plain
    /// clear or a full spin.
    pub attack: i32,
    pub clear: [i32; 4],
    pub spin: [i32; 3],
    pub mini: i32,
    pub wasted_t: i32,
    /// The weight of a soft drop, which takes time.
    pub tuck: i32,
    /// The thousandths by which a clear counts for less with each piece that it is put off.
    pub delay: i32,
}

/// An evolution strategy found these weights, in games with garbage coming at random.
pub const ATTACKING: Weights = Weights {
    height: [-5, -44, -92],
    middle: -55,
    waiting: 46,
    hole: -83,
    overhang: 60,
    rows_with_holes: -50,
    cover: -35,
    row_change: -56,
    step: [3, -6],
    shaft: 48,
    shaft_column: [-45, 7, 34, 40, -3],
    slot: [2, 83, 380, 518],
    back_to_back: 60,
    combo: 37,
    held_t: -12,
    held_i: 22,
    attack: 186,
    clear: [-61, -176, -268, -48],
    spin: [-76, 19, -4],
    mini: 30,
    wasted_t: -258,
    tuck: -58,
    delay: 15,
};

/// The weights of the first levels, which clear what they can and plan no attack.
pub const TIDY: Weights = Weights {
    shaft: 0,
    shaft_column: [0; WIDTH / 2],
    slot: [0; 4],
    back_to_back: 0,
    held_t: 0,
    attack: 20,
    hole: -200,
    clear: [0; 4],
    mini: 0,
    wasted_t: 0,
    tuck: -5000,
    ..ATTACKING
};

/// A T that could be spun into the surface of the pile.
#[inline(always)]
fn slot(stack: &Stack, heights: &[i32; WIDTH]) -> Option<Piece> {
    let columns = &stack.0;
    for x in 1..WIDTH - 1 {
        for (open, roofed) in [(x - 1, x + 1), (x + 1, x - 1)] {
            let floor = heights[open];
            // Try a T that points down, with one arm under a roof.
            if heights[x] < floor && (columns[roofed] >> (floor - 1)) & 0b111 == 0b101 {
                return Some(Piece { kind: Kind::T, turns: 2, x: x as i8 - 1, y: floor as i8 - 1 });
            }
            // Try a T that stands in the roofed column and points into this one, as the last kick
            // leaves it.
            let y = heights[x] - 3;
            if y >= 0
                && floor <= heights[x]
                && (columns[x] >> y) & 0b111 == 0b101
                && (columns[roofed] >> y) & 0b11111 == 0b10000
            {
                let turns = if roofed < x { 1 } else { 3 };
                return Some(Piece { kind: Kind::T, turns, x: roofed as i8 - 1, y: y as i8 });
            }
        }
    }
    None
}

impl Weights {
    #[inline(always)]
    pub fn of_clear(&self, clear: Clear, kind: Kind) -> i32 {
        let own = match (clear.lines() as usize, clear.spin) {
            (0, _) => 0,
            (lines, Spin::None) => self.clear[lines - 1],
            (_, Spin::Mini) => self.mini,
            (lines, Spin::Full) => self.spin[lines - 1],
        };
        let wastes_t = kind == Kind::T && (clear.rows == 0 || clear.spin != Spin::Full);
        own + self.attack * clear.attack() as i32 + if wastes_t { self.wasted_t } else { 0 }
    }

    /// A pile with a good slot is judged as it will be after the spin, for as many Ts as can be hoped for.
    #[inline(always)]
    pub fn of_stack(&self, mut stack: Stack, ts: usize, waiting: i32) -> i32 {
        let mut heights = stack.heights();
        let mut value = self.of_danger(&heights, waiting);
        for _ in 0..ts {
            let Some(piece) = slot(&stack, &heights) else { break };
            let mut after = stack;
            let lines = after.settle(piece).count_ones() as usize;
            value += self.slot[lines];
            if lines < 2 {
                break;
            }
            (stack, heights) = (after, after.heights());
        }
        value + self.of_holes(&stack, &heights) + self.of_surface(&stack, &heights)
    }

    #[inline(always)]
    fn of_danger(&self, heights: &[i32; WIDTH], waiting: i32) -> i32 {
        let highest = |heights: &[i32]| heights.iter().fold(0, |most, height| most.max(*height));
        let top = highest(heights);
        self.height[0] * top
            + self.height[1] * (top + waiting - 10).max(0)
            + self.height[2] * (top + waiting - 15).max(0)
            + self.middle * (highest(&heights[3..7]) + waiting - 12).max(0)
            + self.waiting * waiting
    }

    #[inline(always)]
    fn of_holes(&self, stack: &Stack, heights: &[i32; WIDTH]) -> i32 {
        // Mark the open air over each column. The walls at both ends have none.
        let mut sky = [0; WIDTH + 4];
        for (sky, height) in sky[2..].iter_mut().zip(heights) {
            *sky = u32::MAX << height;
        }
        let (mut value, mut rows) = (0, 0);
        for (x, column) in stack.0.into_iter().enumerate() {
            let holes = !(column | sky[x + 2]);
            let open = holes & (sky[x] & sky[x + 1] | sky[x + 3] & sky[x + 4]);
            let cover = (column & holes.wrapping_neg()).count_ones();
            value += self.hole * holes.count_ones() as i32
                + self.overhang * open.count_ones() as i32
                + self.cover * cover.min(6) as i32;
            rows |= holes;
        }
        value + self.rows_with_holes * rows.count_ones() as i32
    }

    #[inline(always)]
    fn of_surface(&self, stack: &Stack, heights: &[i32; WIDTH]) -> i32 {
        let lowest = (0..WIDTH).fold(i32::MAX, |lowest, x| lowest.min(16 * heights[x] + x as i32));
        let (floor, shaft) = (lowest / 16, lowest as usize % 16);
        let (mut changes, mut steps, mut squares, mut full) = (0, 0, 0, u32::MAX);
        for x in 0..WIDTH - 1 {
            changes += (stack.0[x] ^ stack.0[x + 1]).count_ones() as i32;
            full &= stack.0[x + usize::from(x >= shaft)];
        }
        changes -= (stack.0[0].count_ones() + stack.0[WIDTH - 1].count_ones()) as i32;
        for x in 0..WIDTH - 2 {
            let step =
                heights[x + usize::from(x >= shaft)] - heights[x + 1 + usize::from(x + 1 >= shaft)];
            (steps, squares) = (steps + step.abs(), squares + step * step);
        }
        let depth = (full >> floor).trailing_ones().min(8) as i32;
        self.row_change * changes
            + self.step[0] * steps
            + self.step[1] * squares
            + self.shaft * depth
            + self.shaft_column[shaft.min(WIDTH - 1 - shaft)] * depth.min(2)
    }
}
