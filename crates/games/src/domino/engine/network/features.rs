//! What the network is told of a position, just after a move and before the draw.
//!
//! No feature names a cell or a colour, so what is learnt in one place holds in all.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x16};

use super::gaps::{Gaps, KINDS, SURROUNDINGS};
use crate::domino::Card;
use crate::domino::engine::lanes::{Hand, LANES, Lanes, Play};
use crate::domino::engine::score_grid::ScoreGrid;

/// A card's points are told up to one less than this.
const POINTS: usize = 7;
/// A card's shape tells which of its quadrants are alike.
const SHAPES: usize = 5;
/// A card's spread is the share of the gaps in which it scores well, in so many steps.
const SPREADS: usize = 8;
/// A hand has at most so many different runs of three colours, and of two.
const MOST_CORNERS: usize = 20;
const MOST_SIDES: usize = 16;

/// A play that is shifted by this much leaves half its points.
const PAIRS_OF_POINTS: u32 = Play::POINT.ilog2() + 1;

const GAP_ROWS: usize = 0;
const CARD_ROWS: usize = GAP_ROWS + KINDS * SURROUNDINGS * POINTS * POINTS;
const CORNER_ROWS: usize = CARD_ROWS + 2 * SHAPES * POINTS * POINTS * SPREADS;
const SIDE_ROWS: usize = CORNER_ROWS + 3 * (MOST_CORNERS + 1);
const STAGE_ROWS: usize = SIDE_ROWS + 3 * (MOST_SIDES + 1);
pub const FEATURES: usize = STAGE_ROWS + Card::COUNT;

/// What a card can match, however it is turned.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// A bit for each run of three colours, which is what a gap between two cards asks for.
    corners: u64,
    /// A bit for each run of two colours.
    sides: u16,
    shape: u8,
}

impl Reach {
    fn of(card: Card) -> Self {
        let colours = card.face().colours().map(|colour| colour as usize);
        let mut reach = Self::default();
        for turn in 0..4 {
            let side = 4 * colours[turn] + colours[(turn + 1) % 4];
            reach.sides |= 1 << side;
            reach.corners |= 1 << (4 * side + colours[(turn + 2) % 4]);
        }
        let plain_sides = (0..4).filter(|turn| colours[*turn] == colours[(turn + 1) % 4]).count();
        // Both two pairs and three of a colour make two plain sides, and no card has three.
        reach.shape = match plain_sides {
            2 if colours[0] != colours[2] && colours[1] != colours[3] => 3,
            sides => sides as u8,
        };
        reach
    }
}

/// Takes each feature of a position, as a number below `FEATURES`.
pub trait Sink {
    fn add(&mut self, feature: usize);
}

#[derive(Clone)]
pub struct Features([Reach; LANES]);

impl Features {
    pub fn new(lanes: &Lanes) -> Self {
        Self(lanes.cards.map(Reach::of))
    }

    /// `hands` has that of the player who has just moved first. `cards` are still to be laid.
    #[inline(always)]
    pub fn list<S: Simd>(
        &self,
        (grid, gaps): (&ScoreGrid<S>, &Gaps),
        hands: [Hand; 2],
        cards: usize,
        sink: &mut impl Sink,
    ) {
        let zero = u16x16::splat(grid.simd(), 0);
        let (mut first, mut second, mut total, mut open) = (zero, zero, zero, 0);
        let told = |play: Play| (play.points() as usize).min(POINTS - 1);
        for spot in grid.open() {
            let plays = grid.best_on(spot);
            (first, second) = (first.max(plays), second.max(first.min(plays)));
            (total, open) = (total + (plays >> PAIRS_OF_POINTS), open + 1);
            let gap = gaps.kind(spot) * SURROUNDINGS + gaps.surroundings(spot);
            let (mine, theirs) = (told(hands[0].best(plays)), told(hands[1].best(plays)));
            sink.add(GAP_ROWS + (gap * POINTS + mine) * POINTS + theirs);
        }
        let (first, second, total) = (first.to_array(), second.to_array(), total.to_array());
        let (mut corners, mut sides) = ([0; 2], [0; 2]);
        let share = (256 * SPREADS) / (open + 1);
        for (owner, hand) in hands.into_iter().enumerate() {
            for lane in hand.lanes() {
                let reach = self.0[lane];
                (corners[owner], sides[owner]) =
                    (corners[owner] | reach.corners, sides[owner] | u64::from(reach.sides));
                let card = owner * SHAPES + usize::from(reach.shape);
                let tops = told(Play(first[lane])) * POINTS + told(Play(second[lane]));
                let spread = (usize::from(total[lane]) * share / 256).min(SPREADS - 1);
                sink.add(CARD_ROWS + (card * POINTS * POINTS + tops) * SPREADS + spread);
            }
        }
        for (rows, most, [mine, theirs]) in
            [(CORNER_ROWS, MOST_CORNERS, corners), (SIDE_ROWS, MOST_SIDES, sides)]
        {
            for (part, runs) in [mine & !theirs, theirs & !mine, mine & theirs].iter().enumerate() {
                sink.add(rows + part * (most + 1) + runs.count_ones() as usize);
            }
        }
        sink.add(STAGE_ROWS + cards);
    }
}
