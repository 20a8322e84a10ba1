//! The mazes of the second journey, which have portals and numbered apples.

use brav_core::words::{Message, msg};

/// A rectangle of wall from one corner to the other, as x, y, x, y.
pub type Block = [usize; 4];

pub struct Plan {
    pub name: Message,
    pub has_rim: bool,
    /// The walls of the top left quarter, which the other three mirror.
    pub blocks: &'static [Block],
    pub head: [usize; 2],
    /// The two ends of each pair, as x, y, x, y.
    pub portals: &'static [[usize; 4]],
    pub apples: &'static [[usize; 2]],
}

#[rustfmt::skip]
pub fn plans() -> [Plan; 12] {
    [
        Plan {
            name: msg!("Doorway"), has_rim: true, head: [6, 12],
            blocks: &[[15, 0, 15, 11]],
            portals: &[[11, 12, 20, 12]],
            apples: &[],
        },
        Plan {
            name: msg!("Ford"), has_rim: false, head: [6, 12],
            blocks: &[],
            portals: &[],
            apples: &[[12, 12], [18, 12], [24, 8], [20, 4], [12, 4], [8, 8], [12, 18], [22, 18]],
        },
        Plan {
            name: msg!("Island"), has_rim: false, head: [6, 3],
            blocks: &[[10, 6, 15, 6], [10, 6, 10, 11]],
            portals: &[[15, 11, 5, 12], [17, 13, 26, 12]],
            apples: &[],
        },
        Plan {
            name: msg!("Slalom"), has_rim: true, head: [6, 12],
            blocks: &[[8, 0, 8, 8], [15, 6, 15, 11]],
            portals: &[],
            apples: &[[11, 12], [12, 3], [19, 3], [20, 12], [27, 4], [27, 19], [20, 16], [16, 20], [11, 16], [4, 19]],
        },
        Plan {
            name: msg!("Four rooms"), has_rim: true, head: [6, 5],
            blocks: &[[15, 0, 15, 11], [0, 11, 15, 11]],
            portals: &[[11, 5, 20, 5], [26, 7, 26, 16], [20, 18, 11, 18], [5, 16, 5, 7]],
            apples: &[],
        },
        Plan {
            name: msg!("Spiral"), has_rim: true, head: [6, 3],
            blocks: &[],
            portals: &[],
            apples: &[
                [26, 3], [26, 19], [5, 19], [5, 7], [22, 7], [22, 16], [9, 16], [9, 10],
                [18, 10], [18, 13], [13, 13], [13, 12],
            ],
        },
        Plan {
            name: msg!("Three lanes"), has_rim: false, head: [6, 12],
            blocks: &[[0, 0, 15, 0], [0, 7, 15, 7]],
            portals: &[[12, 10, 12, 4], [19, 13, 19, 19], [26, 3, 5, 20]],
            apples: &[],
        },
        Plan {
            name: msg!("Ferry"), has_rim: true, head: [6, 12],
            blocks: &[[15, 0, 15, 11]],
            portals: &[[11, 6, 20, 6], [11, 17, 20, 17]],
            apples: &[[8, 6], [25, 6], [25, 17], [6, 17], [3, 3], [28, 3], [28, 20], [3, 20], [12, 12], [19, 12]],
        },
        Plan {
            name: msg!("Crow’s nests"), has_rim: false, head: [6, 12],
            blocks: &[[0, 0, 8, 0], [0, 0, 0, 7], [8, 0, 8, 7], [0, 7, 8, 7]],
            portals: &[[4, 4, 13, 8], [27, 4, 18, 8], [4, 19, 13, 15], [27, 19, 18, 15]],
            apples: &[],
        },
        Plan {
            name: msg!("Thorns"), has_rim: false, head: [6, 12],
            blocks: &[[4, 4, 4, 4], [10, 4, 10, 4], [7, 8, 7, 8], [13, 8, 13, 8]],
            portals: &[[15, 3, 16, 20]],
            apples: &[
                [16, 12], [18, 12], [18, 10], [14, 10], [14, 14], [20, 14], [20, 6], [11, 6],
                [11, 17], [23, 17], [23, 2], [8, 2], [2, 21], [29, 21],
            ],
        },
        Plan {
            name: msg!("Vaults"), has_rim: true, head: [15, 12],
            blocks: &[[10, 0, 10, 11], [0, 11, 10, 11]],
            portals: &[[5, 5, 14, 5], [26, 5, 17, 7], [5, 18, 14, 16], [26, 18, 17, 18]],
            apples: &[],
        },
        Plan {
            name: msg!("Grand tour"), has_rim: true, head: [6, 5],
            blocks: &[[15, 0, 15, 11], [0, 11, 15, 11], [8, 3, 8, 3], [8, 8, 8, 8]],
            portals: &[[12, 5, 19, 5], [26, 8, 26, 15], [19, 18, 12, 18], [5, 15, 5, 8]],
            apples: &[
                [10, 5], [23, 5], [29, 2], [26, 19], [21, 14], [9, 18], [2, 21], [2, 2],
                [13, 9], [18, 2], [29, 9], [29, 21], [17, 21], [13, 13], [2, 13], [8, 6],
            ],
        },
    ]
}
