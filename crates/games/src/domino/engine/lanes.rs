//! Cards as the lanes of a vector, so that one instruction scores them all.
//!
//! The mover at the start of a search has lanes 0 to 7 and the opponent 8 to 15: a hand of five,
//! and the next three cards that it will draw.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, mask16x16, u16x16};

use crate::domino::{Card, Position};

pub const LANES: usize = 16;
pub const LANES_A_SIDE: usize = LANES / 2;

/// A move, packed so that more points make a larger number. From the top: four bits of points,
/// three of the lane within its side, two of the turn and seven of the spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Play(pub u16);

impl Play {
    pub const POINT: u16 = 1 << 12;
    const SPOT: u16 = 127;

    #[inline(always)]
    pub fn new(lane: usize, turn: usize, spot: usize) -> Self {
        Self((((lane % LANES_A_SIDE) << 9) | (turn << 7) | spot) as u16)
    }

    #[inline(always)]
    pub fn points(self) -> i32 {
        (self.0 / Self::POINT).into()
    }

    #[inline(always)]
    pub fn turn(self) -> usize {
        usize::from(self.0 >> 7) % 4
    }

    #[inline(always)]
    pub fn spot(self) -> usize {
        (self.0 & Self::SPOT).into()
    }
}

/// The lanes whose play is on `spot`.
#[inline(always)]
pub fn is_on<S: Simd>(plays: u16x16<S>, spot: usize) -> mask16x16<S> {
    (plays & Play::SPOT).simd_eq(spot as u16)
}

/// One player's cards, as a bit for each lane.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    held: u16,
    /// The lanes still to draw, which are drawn lowest first.
    to_draw: u16,
    first_lane: u16,
}

impl Hand {
    pub fn held(self) -> u16 {
        self.held
    }

    /// How many cards the player has yet to play, of those that the lanes hold.
    #[inline(always)]
    pub fn moves(self) -> u32 {
        (self.held | self.to_draw).count_ones()
    }

    #[inline(always)]
    pub fn lane_of(self, play: Play) -> usize {
        usize::from(self.first_lane | ((play.0 >> 9) & 7)) % LANES
    }

    #[inline(always)]
    pub fn after(self, play: Play) -> Self {
        let drawn = self.to_draw & self.to_draw.wrapping_neg();
        let held = (self.held & !(1 << self.lane_of(play))) | drawn;
        Self { held, to_draw: self.to_draw ^ drawn, ..self }
    }

    /// The hand once `play` has left it, and before the draw.
    #[inline(always)]
    pub fn without(self, play: Play) -> Self {
        Self { held: self.held & !(1 << self.lane_of(play)), ..self }
    }

    /// The lanes of the held cards.
    #[inline(always)]
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        let mut held = self.held;
        std::iter::from_fn(move || {
            let lane = (held != 0).then(|| held.trailing_zeros() as usize % LANES)?;
            held &= held - 1;
            Some(lane)
        })
    }

    #[inline(always)]
    fn only<S: Simd>(self, plays: u16x16<S>) -> u16x16<S> {
        let simd = plays.token();
        mask16x16::from_bitmask(simd, self.held.into()).select(plays, u16x16::splat(simd, 0))
    }

    /// The highest play among the held cards, which is worth nothing for an empty hand.
    #[inline(always)]
    pub fn best<S: Simd>(self, plays: u16x16<S>) -> Play {
        Play(self.only(plays).reduce_max())
    }
}

/// The two hands, as the player to move sees them.
#[derive(Clone, Copy, Debug)]
pub struct Hands {
    pub mine: Hand,
    pub theirs: Hand,
}

impl Hands {
    /// The hands as the opponent sees them after `play`.
    #[inline(always)]
    pub fn after(self, play: Play) -> Self {
        Self { mine: self.theirs, theirs: self.mine.after(play) }
    }

    #[inline(always)]
    pub fn cards(self) -> u32 {
        self.mine.moves() + self.theirs.moves()
    }
}

/// Which card is in each lane.
#[derive(Clone, Copy, Debug)]
pub struct Lanes {
    pub cards: [Card; LANES],
    pub hands: Hands,
}

impl Lanes {
    /// Gives each card a lane. The players draw from `deck` in turn, the mover first.
    pub fn new(position: &Position, deck: &[Card]) -> Self {
        let seats = [position.turn(), position.turn().other()];
        let held: [Vec<Card>; 2] = seats.map(|seat| position.hand(seat).collect());
        let mut cards = [Card::FIRST; LANES];
        let [mine, theirs] = [0, 1].map(|side| {
            let first_lane = side * LANES_A_SIDE;
            let all = held[side].iter().chain(deck.iter().skip(side).step_by(2));
            let lanes = cards[first_lane..].iter_mut().zip(all.take(LANES_A_SIDE));
            let filled = lanes.map(|(lane, card)| *lane = *card).count();
            let mask = |count: usize| (((1_u32 << count) - 1) << first_lane) as u16;
            let held = mask(held[side].len());
            Hand { held, to_draw: mask(filled) ^ held, first_lane: first_lane as u16 }
        });
        Self { cards, hands: Hands { mine, theirs } }
    }
}

/// Each card's three best plays, on three different spots.
#[derive(Clone, Copy)]
pub struct Tops<S: Simd> {
    pub first: u16x16<S>,
    pub second: u16x16<S>,
    pub third: u16x16<S>,
}

impl<S: Simd> Tops<S> {
    /// Takes in the plays on a spot that is not yet counted.
    #[inline(always)]
    pub fn add(&mut self, plays: u16x16<S>) {
        self.third = self.third.max(self.second.min(plays));
        self.second = self.second.max(self.first.min(plays));
        self.first = self.first.max(plays);
    }

    /// Takes in better plays on a spot that may be counted already. Only the best two stay right.
    #[inline(always)]
    pub fn raise(&mut self, plays: u16x16<S>, spot: usize) {
        let displaced = self.second.max(self.first.min(plays));
        self.second = is_on(self.first, spot).select(self.second, displaced);
        self.first = self.first.max(plays);
    }

    /// The best plays once `spot` is taken. Only the best two stay right.
    #[inline(always)]
    pub fn without(self, spot: usize) -> Self {
        let (lost_first, lost_second) = (is_on(self.first, spot), is_on(self.second, spot));
        Self {
            first: lost_first.select(self.second, self.first),
            second: (lost_first | lost_second).select(self.third, self.second),
            third: self.third,
        }
    }
}
