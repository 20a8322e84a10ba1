//! Upper bounds that spare the solver most of its moves.
//!
//! A cell's points only rise as cards are laid beside it. So the mover can do no better than in a
//! relaxed game, where every card that they lay is wild (it matches all of theirs and none of the
//! opponent's), and the opponent answers without looking ahead. There only a card's best turn
//! matters, and the last moves can be weighed on all places at once.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, i8x64};
use fearless_simd_macros::simd;

use super::corners::{Bits, Corners, EndgameTables, Points, TAKEN, on};
use super::lanes::{Hands, Play};
use super::replies::{Replies, Reply};
use super::score_grid::ScoreGrid;

/// What a wild card adds to each place beside it.
const WILD: i8 = 2;

/// A position of the relaxed game, with the mover to move.
#[derive(Clone, Copy)]
struct Line<S: Simd> {
    board: usize,
    /// The places of the wild cards, those beside them, and what they add to each place.
    taken: u64,
    beside: u64,
    bonus: Points<S>,
    /// The lanes that the mover may play. If they outnumber the moves, any may be played again.
    cards: u64,
    moves: u32,
    /// The margin that the mover has yet to gain.
    target: i32,
}

impl<S: Simd> Line<S> {
    /// The line with its last wild card laid for `points`, and the `spent` cards out of the hand.
    #[inline(always)]
    fn scoring(self, points: i8, spent: u64) -> Self {
        Self { target: self.target - i32::from(points), cards: self.cards & !spent, ..self }
    }

    #[inline(always)]
    fn answered(self, reply: Reply) -> Self {
        Self { board: reply.board, target: self.target + reply.points, ..self }
    }
}

/// The mover's last move, set against the reply that may follow it.
struct LastMove<S: Simd> {
    /// What the move gains on each place, and what it has to gain.
    gains: Points<S>,
    target: i8,
    /// What an earlier move gains on each place besides its points.
    denied: Points<S>,
}

#[derive(Clone)]
pub struct Ceiling<'a, S: Simd> {
    tables: &'a EndgameTables<S>,
    replies: Replies<'a, S>,
}

impl<'a, S: Simd> Ceiling<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, tables: &'a EndgameTables<S>, corners: Corners<S>) -> Self {
        Self { tables, replies: Replies::new(simd, tables, corners) }
    }

    /// Replaces `plays` with those that reach `target` in the relaxed game.
    /// The deck must be empty, and the mover must have two cards or more.
    #[simd]
    pub fn list_hopeful(
        &mut self,
        simd: S,
        grid: &ScoreGrid<S>,
        corners: &Corners<S>,
        hands: Hands,
        target: i32,
        plays: &mut Vec<Play>,
    ) {
        plays.clear();
        self.replies.begin(simd, corners, hands);
        let (cards, moves) = (hands.mine.held().into(), hands.mine.moves());
        let bonus = i8x64::splat(simd, 0);
        let line = Line { board: 0, taken: 0, beside: 0, bonus, cards, moves, target };
        let best = self.points(simd, line, cards);
        for place in self.places(simd, line, best) {
            let wild = self.after_wild(simd, line, place);
            let reply = self.replies.avoiding(simd, 0, wild.taken);
            if !self.reaches(simd, wild.answered(reply).scoring(best[place], 0)) {
                continue;
            }
            for lane in Bits(cards) {
                for points in (0..=self.points(simd, line, 1 << lane)[place]).rev() {
                    let (start, line) = (plays.len(), wild.scoring(points, 1 << lane));
                    grid.collect_exactly(lane, self.tables.spot(place), points.into(), plays);
                    if plays.len() > start && !self.withstands(simd, line, reply) {
                        plays.truncate(start);
                        break;
                    }
                }
            }
        }
    }

    /// Whether a first move reaches its target against the `usual` reply, and against those that
    /// give up a point at most to take a place beside it.
    #[inline(always)]
    fn withstands(&mut self, simd: S, line: Line<S>, usual: Reply) -> bool {
        let board = &self.replies[line.board];
        let good = board.their_best.simd_ge(usual.points as i8 - 1).to_bitmask();
        let blocks = line.beside & board.corners.open & good & !usual.place;
        let (mut blocks, mut reply) = (Bits(if line.moves > 1 { blocks } else { 0 }), usual);
        while self.reaches(simd, line.answered(reply)) {
            let Some(place) = blocks.next() else { return true };
            reply = self.replies.on_place(simd, line.board, place);
        }
        false
    }

    #[inline(always)]
    fn reaches(&mut self, simd: S, line: Line<S>) -> bool {
        match line.moves {
            1 => self.last_reaches(simd, line),
            // Nearly all lines are this short, so they have a copy of the search that makes no calls.
            2 => self.any_move(
                simd,
                line,
                #[inline(always)]
                |ceiling, next| ceiling.last_reaches(simd, next),
            ),
            _ => self.several_reach(simd, line),
        }
    }

    #[simd]
    fn several_reach(&mut self, simd: S, line: Line<S>) -> bool {
        self.any_move(
            simd,
            line,
            #[inline(always)]
            |ceiling, next| ceiling.reaches(simd, next),
        )
    }

    /// Whether some move, with the reply to it, leads to a line that `reaches` its target.
    #[inline(always)]
    fn any_move(
        &mut self,
        simd: S,
        line: Line<S>,
        reaches: impl Fn(&mut Self, Line<S>) -> bool,
    ) -> bool {
        let best = self.points(simd, line, line.cards);
        for place in self.places(simd, line, best) {
            let wild = self.after_wild(simd, line, place);
            let next = wild.answered(self.replies.avoiding(simd, line.board, wild.taken));
            // Most places fail even if the mover keeps the card, which spares trying each card.
            if !reaches(self, next.scoring(best[place], 0)) {
                continue;
            }
            if line.cards.count_ones() > line.moves {
                return true;
            }
            for lane in Bits(line.cards) {
                let points = self.points(simd, line, 1 << lane)[place];
                if reaches(self, next.scoring(points, 1 << lane)) {
                    return true;
                }
            }
        }
        false
    }

    /// The line after a wild card on `place`, before its points and its reply are counted.
    #[inline(always)]
    fn after_wild(&self, simd: S, line: Line<S>, place: usize) -> Line<S> {
        let beside = self.tables.beside(place);
        let bonus = on(beside, line.bonus + WILD, line.bonus);
        Line {
            taken: line.taken | 1 << place,
            beside: line.beside | beside,
            bonus: on(1 << place, i8x64::splat(simd, TAKEN), bonus),
            moves: line.moves - 1,
            ..line
        }
    }

    /// The points of the best of `cards` on each place, which are never below `TAKEN`.
    #[inline(always)]
    fn points(&self, simd: S, line: Line<S>, cards: u64) -> Points<S> {
        (self.replies.best_of(simd, line.board, cards) + line.bonus).max(TAKEN)
    }

    #[inline(always)]
    fn last_reaches(&self, simd: S, line: Line<S>) -> bool {
        let last = self.last_move(simd, line);
        last.gains.simd_ge(last.target).any_true()
    }

    #[inline(always)]
    fn last_move(&self, simd: S, line: Line<S>) -> LastMove<S> {
        let reply = &self.replies[line.board].last_reply;
        let mut target = line.target + reply.points;
        for place in Bits(line.taken & reply.denying) {
            target -= i32::from(reply.denied[place]);
        }
        let gains = self.points(simd, line, line.cards) + reply.denied;
        LastMove { gains, target: target as i8, denied: reply.denied }
    }

    /// The places that are worth trying, given the mover's `best` points on each. The sums that
    /// sift them are more generous still, since they may count a card or a place twice.
    #[inline(always)]
    fn places(&mut self, simd: S, line: Line<S>, best: Points<S>) -> Bits {
        let corners = &self.replies[line.board].corners;
        let open = (corners.open | line.beside) & corners.free & !line.taken;
        Bits(match line.moves {
            2 => open & self.first_of_two(simd, line, best),
            3 => open & self.first_of_three(simd, line, best),
            _ => open,
        })
    }

    /// The same reply answers every place but its own, which is therefore always tried.
    #[inline(always)]
    fn first_of_two(&mut self, simd: S, line: Line<S>, best: Points<S>) -> u64 {
        let reply = self.replies.avoiding(simd, line.board, line.taken);
        let last = self.last_move(simd, line.answered(reply));
        let both = best + last.denied + self.best_after(last.gains);
        both.simd_ge(last.target).to_bitmask() | reply.place
    }

    #[inline(always)]
    fn first_of_three(&mut self, simd: S, line: Line<S>, best: Points<S>) -> u64 {
        let reply = self.replies.avoiding(simd, line.board, line.taken);
        let line = line.answered(reply);
        let second = self.points(simd, line, line.cards);
        let usual = self.replies.avoiding(simd, line.board, line.taken);
        let other = self.replies.avoiding(simd, line.board, line.taken | usual.place);

        // The second move may take the place of the usual reply to it, and then meets the other
        // reply.
        let place = usual.place.trailing_zeros() as usize;
        let last = self.last_move(simd, self.after_wild(simd, line, place).answered(other));
        let first = on(self.tables.beside(place), best + WILD, best) + last.denied;
        let all = first + second[place] + self.best_after(last.gains);
        let by_taking = all.simd_ge(last.target).to_bitmask();

        // Otherwise none, one or both of the two later moves lie beside the first.
        let last = self.last_move(simd, line.answered(usual));
        let second = on(usual.place, i8x64::splat(simd, TAKEN), second + last.denied);
        let from_second = second + self.best_after(last.gains);
        let from_last = last.gains + self.best_after(second);
        let one = self.best_beside_wild(from_second.max(from_last));
        let both = self.best_beside_wild(second) + self.best_beside_wild(last.gains);
        let all = best + last.denied + one.max(both).max(from_second.reduce_max());
        all.simd_ge(last.target).to_bitmask() | by_taking | reply.place | usual.place | other.place
    }

    /// For a wild card on each place, the most `points` that a later move can make anywhere.
    #[inline(always)]
    fn best_after(&self, points: Points<S>) -> Points<S> {
        self.best_beside_wild(points).max(points.reduce_max())
    }

    #[inline(always)]
    fn best_beside_wild(&self, points: Points<S>) -> Points<S> {
        self.tables.best_beside(points) + WILD
    }
}
