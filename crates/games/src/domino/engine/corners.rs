//! The table of an ending, with its free cells as the lanes of a vector.
//!
//! `ScoreGrid` scores every card on one cell at once, whereas `Corners` scores one card on every
//! cell.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, i8x64, mask8x64, u8x64};

use super::lanes::{LANES, Lanes};
use super::score_grid::{SPOTS, neighbours, spot_of};
use crate::domino::{Board, Cell, Face};

/// A place is a free cell's lane. The ending of a standard game has 53 at most.
pub const PLACES: usize = 64;
/// The place of whatever is not a free cell.
const NOWHERE: u8 = PLACES as u8 - 1;
/// The points of a taken place. They are too low for wild cards beside it to make up, yet the sum
/// of three still fits in a byte.
pub const TAKEN: i8 = -40;

/// Points for each place.
pub type Points<S> = i8x64<S>;
/// A face's colours, clockwise from the top left.
type Colours = [u8; 4];

fn colours_of(face: Face) -> Colours {
    face.colours().map(|colour| colour as u8)
}

/// The numbers of the bits that are set, the lowest first.
#[derive(Clone, Copy)]
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % PLACES)?;
        self.0 &= self.0 - 1;
        Some(bit)
    }
}

/// Whether every free cell has a place, which is not so on the emptier table of a short game.
pub fn has_places(board: &Board) -> bool {
    Cell::all().count() - board.cards().count() <= usize::from(NOWHERE)
}

/// What stays the same throughout an ending: where the places are, and what the cards look like.
pub struct EndgameTables<S: Simd> {
    places: [u8; SPOTS],
    spots: [u8; PLACES],
    /// For each side, the place that lies across that side from each place.
    across: [u8x64<S>; 4],
    /// The set of places beside each place.
    beside: [u64; PLACES],
    /// The colours of each lane's card, in each of its turns.
    faces: [[Colours; 4]; LANES],
}

impl<S: Simd> EndgameTables<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board, lanes: &Lanes) -> Self {
        let (mut places, mut spots) = ([NOWHERE; SPOTS], [0; PLACES]);
        let free = Cell::all().filter(|cell| board.get(*cell).is_none());
        for (place, cell) in free.take(NOWHERE.into()).enumerate() {
            (places[spot_of(cell)], spots[place]) = (place as u8, spot_of(cell) as u8);
        }
        let around = spots.map(|spot| neighbours(spot.into()).map(|spot| places[spot]));
        Self {
            places,
            spots,
            across: array::from_fn(|side| u8x64::from_fn(simd, |place| around[place][side])),
            beside: around.map(set_of),
            faces: lanes
                .cards
                .map(|card| array::from_fn(|turn| colours_of(card.face().turned(turn as i32)))),
        }
    }

    #[inline(always)]
    pub fn place(&self, spot: usize) -> usize {
        self.places[spot % SPOTS].into()
    }

    #[inline(always)]
    pub fn spot(&self, place: usize) -> usize {
        self.spots[place].into()
    }

    #[inline(always)]
    pub fn beside(&self, place: usize) -> u64 {
        self.beside[place]
    }

    /// For each place, the most points of those beside it.
    #[inline(always)]
    pub fn best_beside(&self, points: Points<S>) -> Points<S> {
        let [a, b, c, d] = self.across;
        let upright = points.swizzle_dyn(a).max(points.swizzle_dyn(c));
        upright.max(points.swizzle_dyn(b).max(points.swizzle_dyn(d)))
    }
}

fn set_of(places: impl IntoIterator<Item = u8>) -> u64 {
    places.into_iter().filter(|place| *place != NOWHERE).map(|place| 1 << place).sum()
}

/// A vector that has `inside` on a set of places, and `outside` on the rest.
#[inline(always)]
pub fn on<S: Simd>(places: u64, inside: Points<S>, outside: Points<S>) -> Points<S> {
    mask8x64::from_bitmask(inside.token(), places).select(inside, outside)
}

#[derive(Clone, Copy)]
pub struct Corners<S: Simd> {
    /// The points that a card makes on each place with a colour in a corner, indexed by corner and
    /// colour.
    points: [[Points<S>; 4]; 4],
    pub free: u64,
    pub open: u64,
}

impl<S: Simd> Corners<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board, tables: &EndgameTables<S>) -> Self {
        let mut corners =
            Self { points: [[i8x64::splat(simd, 0); 4]; 4], free: set_of(tables.places), open: 0 };
        for (cell, face) in board.cards() {
            let around = neighbours(spot_of(cell)).map(|spot| tables.places[spot]);
            for (side, place) in around.into_iter().enumerate() {
                let there = on(set_of([place]), i8x64::splat(simd, 1), i8x64::splat(simd, 0));
                corners.offer(colours_of(face), side, there);
            }
            corners.open |= set_of(around);
        }
        corners
    }

    #[inline(always)]
    pub fn lay(&mut self, tables: &EndgameTables<S>, lane: usize, turn: usize, place: usize) {
        let (simd, face) = (self.points[0][0].token(), tables.faces[lane][turn]);
        for side in 0..4 {
            let is_there = tables.across[(side + 2) % 4].simd_eq(place as u8);
            self.offer(face, side, is_there.select(i8x64::splat(simd, 1), i8x64::splat(simd, 0)));
        }
        self.free &= !(1 << place);
        self.open = (self.open | tables.beside[place]) & self.free;
    }

    /// Side n runs from corner n to corner n + 1, and the one that touches it runs the other way.
    #[inline(always)]
    fn offer(&mut self, face: Colours, side: usize, there: Points<S>) {
        self.points[(side + 3) % 4][usize::from(face[side] % 4)] += there;
        self.points[(side + 2) % 4][usize::from(face[(side + 1) % 4] % 4)] += there;
    }

    #[inline(always)]
    fn of_face(&self, face: Colours) -> Points<S> {
        let corner = |corner: usize| &self.points[corner][usize::from(face[corner] % 4)];
        (*corner(0) + *corner(1)) + (*corner(2) + *corner(3))
    }

    /// The lane and turn, among `cards`, that make the most points on `place`.
    #[inline(always)]
    pub fn best_on(&self, tables: &EndgameTables<S>, cards: u64, place: usize) -> (usize, usize) {
        let mut best = 0;
        for lane in Bits(cards) {
            for (turn, face) in tables.faces[lane % LANES].iter().enumerate() {
                let corner =
                    |corner: usize| self.points[corner][usize::from(face[corner] % 4)][place];
                let points = corner(0) + corner(1) + corner(2) + corner(3);
                best = best.max((points as usize * LANES + lane) * 4 + turn);
            }
        }
        (best / 4 % LANES, best % 4)
    }

    /// A card's points on each place, when it is turned the best way there.
    #[inline(always)]
    pub fn of_card(&self, tables: &EndgameTables<S>, lane: usize) -> Points<S> {
        let [a, b, c, d] = tables.faces[lane % LANES];
        let best = self.of_face(a).max(self.of_face(b)).max(self.of_face(c).max(self.of_face(d)));
        on(self.free, best, i8x64::splat(best.token(), TAKEN))
    }
}
