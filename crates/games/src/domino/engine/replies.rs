//! The opponent of the relaxed game, who chooses replies without looking at the mover's wild cards.
//!
//! A few boards therefore serve thousands of lines, and each is set up only when a line first needs
//! it.

use std::ops::Index;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, i8x64};
use fearless_simd_macros::simd;

use super::corners::{Bits, Corners, EndgameTables, PLACES, Points, TAKEN, on};
use super::lanes::{Hands, LANES_A_SIDE};

#[derive(Clone, Copy, Default)]
pub struct Reply {
    /// The reply's place, as a set with one member.
    pub place: u64,
    pub points: i32,
    /// The number of the board that the reply leads to.
    pub board: usize,
}

/// The opponent's points from the last move of the game. They are none if that move is the mover's.
#[derive(Clone, Copy)]
pub struct LastReply<S: Simd> {
    pub points: i32,
    /// How many of those points the mover can deny by taking each place.
    pub denied: Points<S>,
    /// The places that deny any points.
    pub denying: u64,
}

impl<S: Simd> LastReply<S> {
    /// Works the reply out from each side's best points, when the mover has `moves` moves with
    /// which to take places.
    #[inline(always)]
    fn new(mine: Points<S>, theirs: Points<S>, moves: u32) -> Self {
        let denied = i8x64::splat(mine.token(), 0);
        let mut last = Self { points: theirs.reduce_max().into(), denied, denying: 0 };
        for points in (1..=last.points).rev() {
            let places = theirs.simd_ge(points as i8).to_bitmask();
            if places.count_ones() > moves {
                break;
            }
            // A point is denied only by taking every place that gives it, so any one of them can
            // stand for them all. One that is poor for the mover gives the lowest ceiling.
            let poor = places & mine.simd_le(2).to_bitmask();
            let place = 1 << if poor == 0 { places } else { poor }.trailing_zeros();
            last.denied = on(place, last.denied + 1, last.denied);
            last.denying |= place;
        }
        last
    }
}

/// The table after some replies, without the mover's wild cards.
#[derive(Clone, Copy)]
pub struct ReplyBoard<S: Simd> {
    pub corners: Corners<S>,
    /// The points of each of the mover's cards, by its lane within its side.
    mine: [Points<S>; LANES_A_SIDE],
    my_best: Points<S>,
    pub their_best: Points<S>,
    their_cards: u64,
    /// This field is set only in a board of the mover's last move.
    pub last_reply: LastReply<S>,
    /// The best replies in order, as far as they have been needed. Only a place that the mover
    /// takes makes the next one needed.
    ranked: [Reply; LANES_A_SIDE],
    ranks: usize,
    /// How well a reply would serve on each place that is not yet ranked.
    appeal: Points<S>,
    /// The board after a reply on each place, or 0 until that is set up.
    next: [u32; PLACES],
}

#[derive(Clone)]
pub struct Replies<'a, S: Simd> {
    tables: &'a EndgameTables<S>,
    /// The first board is the table as it is. Those beyond `used` are kept only to reuse their
    /// memory.
    boards: Vec<ReplyBoard<S>>,
    used: usize,
    my_cards: u64,
    /// How many cards the opponent holds at the mover's last move: one or none.
    left_over: u32,
}

impl<S: Simd> Index<usize> for Replies<'_, S> {
    type Output = ReplyBoard<S>;

    #[inline(always)]
    fn index(&self, board: usize) -> &ReplyBoard<S> {
        &self.boards[board]
    }
}

impl<'a, S: Simd> Replies<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, tables: &'a EndgameTables<S>, corners: Corners<S>) -> Self {
        let zero = i8x64::splat(simd, 0);
        let blank = ReplyBoard {
            corners,
            mine: [zero; LANES_A_SIDE],
            my_best: zero,
            their_best: zero,
            their_cards: 0,
            last_reply: LastReply::new(zero, zero, 0),
            ranked: Default::default(),
            ranks: 0,
            appeal: zero,
            next: [0; PLACES],
        };
        Self { tables, boards: vec![blank], used: 0, my_cards: 0, left_over: 0 }
    }

    /// Forgets all boards, and sets up the first. The deck must be empty.
    #[inline(always)]
    pub fn begin(&mut self, simd: S, corners: &Corners<S>, hands: Hands) {
        (self.my_cards, self.left_over) = (hands.mine.held().into(), 1 - hands.cards() % 2);
        (self.boards[0].corners, self.used) = (*corners, 0);
        self.set_up(simd, hands.theirs.held().into());
    }

    /// The points of the best of some of the mover's `cards`.
    #[inline(always)]
    pub fn best_of(&self, simd: S, board: usize, cards: u64) -> Points<S> {
        let board = &self.boards[board];
        if cards == self.my_cards {
            return board.my_best;
        }
        let mut best = i8x64::splat(simd, TAKEN);
        for lane in Bits(cards) {
            best = best.max(board.mine[lane % LANES_A_SIDE]);
        }
        best
    }

    /// The best reply that is not on a `taken` place.
    #[inline(always)]
    pub fn avoiding(&mut self, simd: S, board: usize, taken: u64) -> Reply {
        let mut rank = 0;
        loop {
            if rank == self.boards[board].ranks {
                self.rank_another(simd, board);
            }
            let reply = self.boards[board].ranked[rank];
            if reply.place & taken == 0 {
                return reply;
            }
            rank += 1;
        }
    }

    #[simd]
    fn rank_another(&mut self, simd: S, board: usize) {
        let appeal = self.boards[board].appeal;
        let place = appeal.simd_eq(appeal.reduce_max()).to_bitmask().trailing_zeros();
        let reply = self.on_place(simd, board, place as usize);
        let board = &mut self.boards[board];
        board.appeal = on(reply.place, i8x64::splat(simd, i8::MIN), appeal);
        board.ranked[board.ranks] = reply;
        board.ranks += 1;
    }

    /// The reply that makes most points on an open `place`.
    #[inline(always)]
    pub fn on_place(&mut self, simd: S, board: usize, place: usize) -> Reply {
        if self.boards[board].next[place] == 0 {
            self.lay(simd, board, place);
        }
        let ReplyBoard { their_best, next, .. } = &self.boards[board];
        Reply { place: 1 << place, points: their_best[place].into(), board: next[place] as usize }
    }

    #[simd]
    fn lay(&mut self, simd: S, board: usize, place: usize) {
        if self.used == self.boards.len() {
            self.boards.push(self.boards[0]);
        }
        let (earlier, later) = self.boards.split_at_mut(self.used);
        let (before, after) = (&mut earlier[board], &mut later[0]);
        let (lane, turn) = before.corners.best_on(self.tables, before.their_cards, place);
        before.next[place] = self.used as u32;
        after.corners = before.corners;
        after.corners.lay(self.tables, lane, turn, place);
        let their_cards = before.their_cards & !(1 << lane);
        self.set_up(simd, their_cards);
    }

    /// Fills in the next board from its corners.
    #[inline(always)]
    fn set_up(&mut self, simd: S, their_cards: u64) {
        let board = &mut self.boards[self.used];
        self.used += 1;
        let (mut mine, mut theirs) = (i8x64::splat(simd, TAKEN), i8x64::splat(simd, 0));
        for lane in Bits(self.my_cards) {
            let points = board.corners.of_card(self.tables, lane);
            board.mine[lane % LANES_A_SIDE] = points;
            mine = mine.max(points);
        }
        for lane in Bits(their_cards) {
            theirs = theirs.max(board.corners.of_card(self.tables, lane));
        }
        (board.my_best, board.their_best, board.their_cards) = (mine, theirs, their_cards);
        if their_cards.count_ones() == self.left_over {
            board.last_reply = LastReply::new(mine, theirs, self.my_cards.count_ones());
        } else {
            // A point made counts for twice a point kept from the mover.
            let appeal = theirs + theirs + mine;
            board.appeal = on(board.corners.open, appeal, i8x64::splat(simd, i8::MIN));
            (board.ranks, board.next) = (0, [0; PLACES]);
        }
    }
}
