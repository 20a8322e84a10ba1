//! A beam search through the pieces that a player can see.

use std::cmp::Reverse;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::evaluation::Weights;
use super::moves::placements;
use super::stack::Stack;
use crate::blocks::playfield::MOST_RISING;
use crate::blocks::scoring::Streaks;
use crate::blocks::{Kind, PREVIEWS, Placement, Playfield, VISIBLE_ROWS};

/// The value of a line that ends the game. Such a line is still chosen if every other one does too.
const FATAL: i32 = -100_000;

/// What a player sees of their own field.
#[derive(Clone, Debug)]
pub struct Observation {
    pub stack: Stack,
    /// Each step plays either the next piece of the queue or this spare, which that piece then
    /// replaces. With nothing held, the piece in play is the spare.
    pub spare: Kind,
    pub queue: Vec<Kind>,
    /// The piece in play, if Hold has been used already.
    pub forced: Option<Kind>,
    pub streaks: Streaks,
    pub waiting: u32,
}

impl Observation {
    pub fn of(field: &Playfield) -> Self {
        let in_play = field.piece().map(|piece| piece.kind);
        let mut pieces = field.held.into_iter().chain(in_play).chain(field.coming().take(PREVIEWS));
        Self {
            stack: Stack::of(&field.well),
            spare: pieces.next().unwrap_or(Kind::I),
            queue: pieces.collect(),
            forced: in_play.filter(|_| field.other_piece().is_none()),
            streaks: field.streaks,
            waiting: field.garbage.rows(),
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    spare: Kind,
    streaks: Streaks,
    /// Garbage that may still be cancelled, and that which has risen. The holes are not known, so
    /// garbage counts only as height.
    waiting: u32,
    risen: u32,
    /// The worth of the clears on the way. `value` adds the worth of the pile to that.
    earned: i32,
    value: i32,
    first: Option<Placement>,
}

pub struct Beam<'a> {
    pub weights: &'a Weights,
    /// How many piles are kept after each piece, and for how many pieces.
    pub width: usize,
    pub depth: usize,
}

impl Beam<'_> {
    /// The best place, or `None` if the piece has none. `whim` is added to the worth of each first
    /// move.
    #[simd]
    pub fn search<S: Simd>(
        &self,
        _: S,
        seen: &Observation,
        whim: &mut dyn FnMut() -> i32,
    ) -> Option<Placement> {
        let Observation { stack, spare, streaks, waiting, .. } = *seen;
        let root =
            Node { stack, spare, streaks, waiting, risen: 0, earned: 0, value: 0, first: None };
        let (mut beam, mut children, mut places) = (vec![root], Vec::new(), Vec::new());
        for (depth, &next) in seen.queue.iter().take(self.depth).enumerate() {
            let mut least = i32::MIN;
            for node in &beam {
                let choices = [(next, node.spare), (node.spare, next)];
                for &(kind, spare) in &choices[..if next == node.spare { 1 } else { 2 }] {
                    if depth == 0 && seen.forced.is_some_and(|forced| forced != kind) {
                        continue;
                    }
                    placements(&node.stack, kind, &mut places);
                    for &place in &places {
                        let earned = if depth == 0 { whim() } else { node.earned };
                        let child =
                            self.child(Node { spare, earned, ..*node }, place, depth as i32);
                        children.extend((child.value > least).then_some(child));
                    }
                }
                if children.len() >= 4 * self.width {
                    children.select_nth_unstable_by_key(2 * self.width, |node| Reverse(node.value));
                    least = children[2 * self.width].value;
                    children.truncate(2 * self.width);
                }
            }
            if children.is_empty() {
                break;
            }
            // Other orders of the same moves lead to the same pile.
            children
                .sort_unstable_by_key(|node| (node.stack.0, node.spare as u8, Reverse(node.value)));
            children.dedup_by_key(|node| (node.stack, node.spare));
            children.sort_unstable_by_key(|node| Reverse(node.value));
            children.truncate(self.width);
            beam = std::mem::take(&mut children);
        }
        beam[0].first
    }

    #[inline(always)]
    fn child(&self, mut node: Node, place: Placement, depth: i32) -> Node {
        let (weights, piece) = (self.weights, place.piece);
        let is_locked_out = piece.y + node.risen as i8 >= VISIBLE_ROWS as i8 - 1;
        node.earned += if node.stack.covers(piece) { weights.tuck } else { 0 };
        let rows = node.stack.settle(piece);
        let is_perfect = rows != 0 && node.risen == 0 && node.stack.is_empty();
        let clear = node.streaks.count(rows.into(), place.spin, is_perfect);
        node.earned += weights.of_clear(clear, piece.kind) * (1000 - weights.delay * depth) / 1000;
        let rising = if rows == 0 { node.waiting.min(MOST_RISING) } else { 0 };
        (node.waiting, node.risen) =
            (node.waiting.saturating_sub(clear.attack() + rising), node.risen + rising);
        let middle = node.stack.0[3..7].iter().fold(0, |all, column| all | column);
        if is_locked_out || middle >> (VISIBLE_ROWS as u32).saturating_sub(node.risen) != 0 {
            node.earned += FATAL + 1000 * depth;
        }
        let (ts, held) = match node.spare {
            Kind::T => (2, weights.held_t),
            Kind::I => (1, weights.held_i),
            _ => (1, 0),
        };
        node.value = node.earned
            + held
            + weights.back_to_back * i32::from(node.streaks.back_to_back > 0)
            + weights.combo * node.streaks.combo.min(6) as i32
            + weights.of_stack(node.stack, ts, (node.waiting + node.risen) as i32);
        Node { first: node.first.or(Some(place)), ..node }
    }
}
