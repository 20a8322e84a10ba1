//! The table as a search sees it: for every cell, the points of every card turned every way.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x16};

use super::lanes::{Hand, LANES, Lanes, Play, Tops};
use crate::domino::{Board, COLUMNS, Cell, Face, Move};

/// A spot is a cell's place in a grid with a margin, so that every cell has four neighbours.
const STRIDE: usize = COLUMNS + 1;
pub const SPOTS: usize = 128;

pub fn spot_of(cell: Cell) -> usize {
    (cell.row() + 1) * STRIDE + cell.column()
}

/// The four spots beside a spot, clockwise from the top.
#[inline(always)]
pub fn neighbours(spot: usize) -> [usize; 4] {
    let step = |by: usize| (spot + by) % SPOTS;
    [step(SPOTS - STRIDE), step(1), step(STRIDE), step(SPOTS - 1)]
}

/// A set of spots.
#[derive(Clone, Copy, Debug)]
pub struct Spots(u128);

impl Spots {
    #[inline(always)]
    pub fn has(self, spot: usize) -> bool {
        (self.0 >> spot) & 1 == 1
    }

    #[inline(always)]
    fn without(self, spot: usize) -> Self {
        Self(self.0 & !(1 << spot))
    }
}

impl Iterator for Spots {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let spot = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % SPOTS)?;
        self.0 &= self.0 - 1;
        Some(spot)
    }
}

/// The two colours along each side of a face, clockwise, as a number below 16.
pub type Edges = [u8; 4];

pub fn edges_of(face: Face) -> Edges {
    let colours = face.colours();
    array::from_fn(|side| 4 * colours[side] as u8 + colours[(side + 1) % 4] as u8)
}

/// A vector of plays, or of points, for each way of turning the cards.
type Turns<S> = [u16x16<S>; 4];

#[inline(always)]
fn best_of<S: Simd>([a, b, c, d]: Turns<S>) -> u16x16<S> {
    a.max(b).max(c.max(d))
}

#[inline(always)]
fn sum<S: Simd>(a: &Turns<S>, b: &Turns<S>) -> Turns<S> {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}

/// The state that is needed to take a card off the table again.
#[derive(Clone, Copy)]
#[must_use]
pub struct Before {
    free: Spots,
    open: Spots,
}

#[derive(Clone)]
pub struct ScoreGrid<S: Simd> {
    simd: S,
    plays: [Turns<S>; SPOTS],
    /// The best turn of each card on each spot.
    best: [u16x16<S>; SPOTS],
    /// The points that an edge offers on the spot across it, indexed by side and edge.
    offers: [[Turns<S>; 16]; 4],
    faces: [[Face; 4]; LANES],
    edges: [[Edges; 4]; LANES],
    /// The lanes whose card looks the same however it is turned.
    plain: u16,
    free: Spots,
    open: Spots,
}

impl<S: Simd> ScoreGrid<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board, lanes: &Lanes) -> Self {
        let faces = lanes.cards.map(|card| array::from_fn(|turn| card.face().turned(turn as i32)));
        let zero = u16x16::splat(simd, 0);
        let is_plain = |lane: &usize| faces[*lane][0] == faces[*lane][1];
        let mut grid = Self {
            simd,
            plays: [[zero; 4]; SPOTS],
            best: [zero; SPOTS],
            offers: [[[zero; 4]; 16]; 4],
            faces,
            edges: faces.map(|turns| turns.map(edges_of)),
            plain: (0..LANES).filter(is_plain).map(|lane| 1 << lane).sum(),
            free: Spots(Cell::all().map(|cell| 1 << spot_of(cell)).sum()),
            open: Spots(0),
        };
        for turn in 0..4 {
            let blank = u16x16::from_fn(simd, |lane| Play::new(lane, turn, 0).0);
            for spot in grid.free {
                grid.plays[spot][turn] = blank + spot as u16;
            }
            for side in 0..4 {
                let facing = |lane: usize| u16::from(grid.edges[lane][turn][(side + 2) % 4]);
                let facing = u16x16::from_fn(simd, facing);
                let point = u16x16::splat(simd, Play::POINT);
                for edge in 0..16 {
                    // The two sides that touch run opposite ways.
                    grid.offers[side][usize::from(edge)][turn] =
                        (facing & 3).simd_eq(edge / 4).select(point, zero)
                            + (facing >> 2).simd_eq(edge % 4).select(point, zero);
                }
            }
        }
        for (cell, face) in board.cards() {
            let _ = grid.put(edges_of(face), spot_of(cell));
        }
        grid
    }

    #[inline(always)]
    pub fn simd(&self) -> S {
        self.simd
    }

    #[inline(always)]
    pub fn free(&self) -> Spots {
        self.free
    }

    /// The free spots that share a side with a card.
    #[inline(always)]
    pub fn open(&self) -> Spots {
        self.open
    }

    /// The best play of each card on `spot`.
    #[inline(always)]
    pub fn best_on(&self, spot: usize) -> u16x16<S> {
        self.best[spot % SPOTS]
    }

    #[inline(always)]
    pub fn edges(&self, hand: Hand, play: Play) -> Edges {
        self.edges[hand.lane_of(play)][play.turn()]
    }

    pub fn move_of(&self, hand: Hand, play: Play) -> Move {
        let cell = Cell::at(play.spot() % STRIDE, play.spot() / STRIDE - 1);
        let face = self.faces[hand.lane_of(play)][play.turn()];
        Move { face, cell: cell.expect("plays are on the table") }
    }

    #[inline(always)]
    pub fn tops(&self) -> Tops<S> {
        let zero = u16x16::splat(self.simd, 0);
        let mut tops = Tops { first: zero, second: zero, third: zero };
        for spot in self.open {
            tops.add(self.best[spot]);
        }
        tops
    }

    /// Adds to `plays` those of `hand` on `spot` that make `points` or more.
    #[inline(always)]
    fn collect(&self, hand: Hand, spot: usize, points: i32, plays: &mut Vec<Play>) {
        let floor = points.clamp(0, 9) as u16 * Play::POINT;
        let mut found = 0;
        for (turn, scored) in self.plays[spot % SPOTS].iter().enumerate() {
            let distinct = hand.held() & if turn == 0 { u16::MAX } else { !self.plain };
            found |= (scored.simd_ge(floor).to_bitmask() & u64::from(distinct)) << (LANES * turn);
        }
        while found != 0 {
            let bit = found.trailing_zeros() as usize;
            plays.push(Play(self.plays[spot % SPOTS][bit / LANES % 4][bit % LANES]));
            found &= found - 1;
        }
    }

    /// Adds to `plays` those of one card on `spot` that make exactly `points`.
    #[inline(always)]
    pub fn collect_exactly(&self, lane: usize, spot: usize, points: i32, plays: &mut Vec<Play>) {
        let distinct = if (self.plain >> lane) & 1 == 1 { 1 } else { 4 };
        let turns = self.plays[spot % SPOTS][..distinct].iter().map(|turn| Play(turn[lane]));
        plays.extend(turns.filter(|play| play.points() == points));
    }

    /// Replaces `plays` with all those of `hand` that make `points` or more.
    #[inline(always)]
    pub fn list(&self, hand: Hand, points: i32, plays: &mut Vec<Play>) {
        plays.clear();
        for spot in self.open {
            self.collect(hand, spot, points, plays);
        }
    }

    /// The two best plays of each card after `play`, from their `tops` before it.
    #[inline(always)]
    pub fn tops_after(&self, tops: Tops<S>, hand: Hand, play: Play) -> Tops<S> {
        let edges = self.edges(hand, play);
        let mut tops = tops.without(play.spot());
        for (side, spot) in neighbours(play.spot()).into_iter().enumerate() {
            let offer = &self.offers[side][usize::from(edges[side] % 16)];
            tops.raise(self.if_free(spot, best_of(sum(&self.plays[spot], offer))), spot);
        }
        tops
    }

    #[inline(always)]
    fn if_free(&self, spot: usize, plays: u16x16<S>) -> u16x16<S> {
        plays & u16::from(self.free.has(spot)).wrapping_neg()
    }

    #[inline(always)]
    pub fn lay(&mut self, hand: Hand, play: Play) -> Before {
        self.put(self.edges(hand, play), play.spot())
    }

    #[inline(always)]
    pub fn lift(&mut self, hand: Hand, play: Play, before: Before) {
        let edges = self.edges(hand, play);
        for (side, spot) in neighbours(play.spot()).into_iter().enumerate() {
            let [a, b, c, d] = self.plays[spot];
            let offer = &self.offers[side][usize::from(edges[side] % 16)];
            self.set(spot, [a - offer[0], b - offer[1], c - offer[2], d - offer[3]]);
        }
        (self.free, self.open) = (before.free, before.open);
    }

    #[inline(always)]
    fn put(&mut self, edges: Edges, spot: usize) -> Before {
        for (side, spot) in neighbours(spot).into_iter().enumerate() {
            self.set(
                spot,
                sum(&self.plays[spot], &self.offers[side][usize::from(edges[side] % 16)]),
            );
        }
        self.occupy(spot)
    }

    #[inline(always)]
    fn set(&mut self, spot: usize, plays: Turns<S>) {
        self.plays[spot] = plays;
        self.best[spot] = best_of(plays);
    }

    #[inline(always)]
    fn occupy(&mut self, spot: usize) -> Before {
        const AROUND: u128 = 1 | (0b101 << (STRIDE - 1)) | (1 << (2 * STRIDE));
        let before = Before { free: self.free, open: self.open };
        self.free = self.free.without(spot);
        self.open = Spots((self.open.0 | (AROUND << (spot - STRIDE))) & self.free.0);
        before
    }
}
