//! Every place where a piece can come to rest, by slides, soft drops and kicks.
//!
//! For each turn and column, one word holds all the heights at which the piece can be. So one step
//! of the flood fill moves or turns it at every height at once.

use super::stack::Stack;
use crate::blocks::{Kind, Piece, Placement, Rules, Spin};

/// A piece's box can reach past the walls and the floor, and a kick further still.
const LEFT_MARGIN: i8 = 4;
const FLOOR: i8 = 2;
const COLUMNS: usize = 16;
/// The heights at which a word still holds all of a piece.
const HEIGHTS: u32 = u32::MAX >> 4;

type Places = [[u32; COLUMNS]; 4];

#[derive(Default)]
struct Flood {
    fits: Places,
    reached: Places,
    /// The places that a turn has led to, and those that a turn's last kick has led to.
    turned: Places,
    kicked_far: Places,
    /// A bit for each turn and column that has gained places since it was last looked at.
    waiting: u64,
}

#[inline(always)]
fn raised(heights: u32, by: i8) -> u32 {
    if by < 0 { heights >> -by } else { heights << by }
}

impl Flood {
    #[inline(always)]
    fn reach(&mut self, turns: usize, x: usize, heights: u32) {
        let reached = &mut self.reached[turns][x];
        self.waiting |= u64::from(heights & !*reached != 0) << (turns * COLUMNS + x);
        *reached |= heights;
    }

    #[inline(always)]
    fn spread(&mut self, turns: usize, x: usize, kicks: &[[Piece; 5]]) {
        let (mut heights, mut open) = (self.reached[turns][x], self.fits[turns][x]);
        for step in [1, 2, 4, 8, 16] {
            heights |= open & (heights >> step);
            open &= open >> step;
        }
        self.reached[turns][x] = heights;
        for beside in [x - 1, x + 1] {
            self.reach(turns, beside, heights & self.fits[turns][beside]);
        }
        for tries in kicks {
            let mut left = heights;
            for (kick, to) in tries.iter().enumerate() {
                let (turns, x) = (usize::from(to.turns), x.wrapping_add_signed(to.x.into()));
                let arrived = raised(left, to.y) & self.fits[turns][x];
                self.reach(turns, x, arrived);
                self.turned[turns][x] |= arrived;
                self.kicked_far[turns][x] |= if kick == 4 { arrived } else { 0 };
                left &= !raised(arrived, -to.y);
                if left == 0 {
                    break;
                }
            }
        }
    }
}

/// The heights of a T at which a turn makes a spin, and those at which it makes a full one.
#[inline(always)]
fn spins(walled: &[u32], turns: usize) -> [u32; 2] {
    let corners = [walled[0] >> 2, walled[2] >> 2, walled[2], walled[0]];
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| corners[(index + turns) % 4]);
    [a & b & (c | d) | c & d & (a | b), a & b]
}

/// Puts every resting place in `found`, replacing its contents. Places that cover the same cells
/// come once.
#[inline(always)]
pub fn placements(stack: &Stack, kind: Kind, found: &mut Vec<Placement>) {
    let mut walled = [u32::MAX; COLUMNS + 4];
    for (walled, column) in walled[LEFT_MARGIN as usize..].iter_mut().zip(stack.0) {
        *walled = column << FLOOR | ((1 << FLOOR) - 1);
    }
    let (mut flood, start) = (Flood::default(), Rules::Modern.appearing(kind));
    let shapes = [0, 1, 2, 3].map(|turns| Piece { kind, turns, x: 0, y: 0 });
    for (fits, shape) in flood.fits.iter_mut().zip(shapes) {
        let cells = shape.cells();
        *fits = std::array::from_fn(|x| {
            !cells
                .iter()
                .fold(!HEIGHTS, |blocked, (right, up)| blocked | walled[x + *right as usize] >> up)
        });
    }
    let kicks = shapes.map(|shape| [shape.turned(true), shape.turned(false)]);
    let x = (start.x + LEFT_MARGIN) as usize;
    flood.reach(0, x, flood.fits[0][x] & 1 << (start.y + FLOOR));
    while flood.waiting != 0 {
        let index = flood.waiting.trailing_zeros() as usize;
        flood.waiting ^= 1 << index;
        let turns = index / COLUMNS;
        flood.spread(turns, index % COLUMNS, if kind == Kind::O { &[] } else { &kicks[turns] });
    }

    let Flood { fits, mut reached, turned, kicked_far, .. } = flood;
    // After a half turn these pieces look the same, one cell lower or further left.
    let is_symmetrical = matches!(kind, Kind::I | Kind::S | Kind::Z);
    for x in (1..COLUMNS).filter(|_| is_symmetrical) {
        reached[0][x] |= std::mem::take(&mut reached[2][x]) >> 1;
        reached[1][x - 1] |= std::mem::take(&mut reached[3][x]);
    }
    found.clear();
    for (turns, x) in (0..4).flat_map(|turns| (2..COLUMNS - 3).map(move |x| (turns, x))) {
        let mut resting = reached[turns][x] & !(fits[turns][x] << 1);
        while let Some(y) = resting.checked_ilog2() {
            resting ^= 1 << y;
            let mut spin = Spin::None;
            if kind == Kind::T {
                let [any, full] = spins(&walled[x..], turns);
                if (any & turned[turns][x]) >> y & 1 == 1 {
                    spin = if (full | kicked_far[turns][x]) >> y & 1 == 1 {
                        Spin::Full
                    } else {
                        Spin::Mini
                    };
                }
            }
            let piece = shapes[turns].moved(x as i8 - LEFT_MARGIN, y as i8 - FLOOR);
            found.push(Placement { piece, spin });
        }
    }
}
