//! Ranks moves by searching each of them in the same sampled futures.
//!
//! The weaker half is dropped after each round, so that most of the work goes to close calls.

use std::time::Instant;

use brav_core::play::{SearchContext, SearchResult, seeded_rng};
use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;
use rand::seq::SliceRandom;

use super::lanes::{Lanes, Play};
use super::lookahead::{Lookahead, POINT};
use crate::domino::{Card, Move, Position};
use crate::simd::vectors;

/// With no more cards than this to come, every order of them is searched to the end of the game.
pub const FEW_UNSEEN: usize = 3;
/// Setting up a future takes about as long as weighing this many plays.
const SETUP_WORK: u64 = 200;

#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// The most plays that may be weighed.
    Work(u64),
    Until(Instant),
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How many moves are searched, which must be a power of two.
    pub candidates: usize,
    /// How many plays are tried at each ply after the candidate.
    pub widths: &'static [u8],
    pub budget: Budget,
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub played: Move,
    play: Play,
    total: i64,
    futures: usize,
}

impl Candidate {
    /// The points that the mover gains on the opponent, as far as the search looked.
    pub fn value(&self) -> f32 {
        self.total as f32 / (POINT as f32 * self.futures.max(1) as f32)
    }
}

/// Every move, the likeliest first. Moves that seem equal are in an order that `seed` gives.
pub fn first_look(position: &Position, seed: u64) -> Vec<Candidate> {
    let mut candidates = dispatch!(vectors(), simd => guess_all(simd, position));
    candidates.shuffle(&mut seeded_rng(seed));
    candidates.sort_by_key(|candidate| -candidate.total);
    candidates
}

#[simd]
fn guess_all<S: Simd>(simd: S, position: &Position) -> Vec<Candidate> {
    let lanes = Lanes::new(position, &[]);
    let lookahead = Lookahead::new(simd, position.board(), &lanes, position.cards_in_deck());
    let (tops, mut plays, mut candidates) = (lookahead.grid.tops(), Vec::new(), Vec::new());
    lookahead.grid.list(lanes.hands.mine, 0, &mut plays);
    for play in plays {
        let total = lookahead.guess(tops, lanes.hands, play).value().into();
        let played = lookahead.grid.move_of(lanes.hands.mine, play);
        candidates.push(Candidate { played, play, total, futures: 0 });
    }
    candidates
}

/// Ranks `candidates`, best first. `kept` is never dropped, so that it can be compared with the
/// best. If time runs out, the ranking so far stands.
pub fn rank(
    position: &Position,
    candidates: Vec<Candidate>,
    kept: Option<Move>,
    plan: Plan,
    context: &SearchContext,
) -> SearchResult<Vec<Candidate>> {
    let timed = match plan.budget {
        Budget::Until(deadline) => context.until(deadline),
        Budget::Work(_) => context.clone(),
    };
    let mut ranking =
        Ranking { position, unseen: position.drawable(), candidates, futures: 0, work: 0 };
    let (rounds, started) = (plan.candidates.ilog2().max(1), Instant::now());
    for round in 1..=rounds {
        let (mut places, length) = (0.., plan.candidates >> (round - 1));
        ranking.candidates.retain(|each| places.next() < Some(length) || Some(each.played) == kept);
        let is_spent = |work: u64| match plan.budget {
            Budget::Work(all) => work >= all * u64::from(round) / u64::from(rounds),
            Budget::Until(end) => started.elapsed() >= (end - started) * round / rounds,
        };
        while !is_spent(ranking.work) && ranking.refine(plan.widths, &timed) == Ok(true) {}
    }
    context.check().map(|()| ranking.candidates)
}

struct Ranking<'a> {
    position: &'a Position,
    unseen: Vec<Card>,
    candidates: Vec<Candidate>,
    futures: usize,
    work: u64,
}

impl Ranking<'_> {
    /// Searches one more batch of futures, unless there is nothing more to learn.
    /// No batch depends on the number of threads, so neither does the ranking.
    fn refine(&mut self, widths: &[u8], context: &SearchContext) -> SearchResult<bool> {
        const WIDEST: usize = 30;
        if self.unseen.len() > FEW_UNSEEN {
            self.search((self.futures / 4).clamp(1, 32), widths, self.futures == 0, context)?;
            return Ok(true);
        }
        let orders: usize = (1..=self.unseen.len()).product();
        let pass = self.futures / orders + 1;
        let widths: Vec<u8> = (0..10).map(|ply| (1 + 2 * pass / (2 + ply / 2)) as u8).collect();
        self.search(orders, &widths, true, context)?;
        Ok(pass < WIDEST)
    }

    fn search(
        &mut self,
        batch: usize,
        widths: &[u8],
        afresh: bool,
        context: &SearchContext,
    ) -> SearchResult<()> {
        let searched = context.map(batch, |index| {
            let mut deck = future(&self.unseen, context.seed, self.futures + index);
            deck.truncate(self.position.cards_in_deck());
            dispatch!(vectors(), simd => self.values_in(simd, &deck, widths, context))
        })?;
        for (index, candidate) in self.candidates.iter_mut().enumerate() {
            if afresh {
                (candidate.total, candidate.futures) = (0, 0);
            }
            candidate.total +=
                searched.iter().map(|(values, _)| i64::from(values[index])).sum::<i64>();
            candidate.futures += batch;
        }
        self.candidates.sort_by_key(|candidate| -candidate.total);
        self.futures += batch;
        self.work += searched.iter().map(|(_, work)| work).sum::<u64>();
        Ok(())
    }

    /// Each candidate's value with this deck, and the work that it took.
    #[simd]
    fn values_in<S: Simd>(
        &self,
        simd: S,
        deck: &[Card],
        widths: &[u8],
        context: &SearchContext,
    ) -> SearchResult<(Vec<i32>, u64)> {
        let lanes = Lanes::new(self.position, deck);
        let mut lookahead = Lookahead::new(simd, self.position.board(), &lanes, deck.len());
        let mut values = Vec::new();
        for candidate in &self.candidates {
            context.check()?;
            values.push(lookahead.value_of(lanes.hands, candidate.play, widths));
        }
        Ok((values, lookahead.work + SETUP_WORK))
    }
}

/// The deck in one possible order. Each run of futures gives every card its turn on top, and any
/// six in a row from a multiple of six are the six orders of three cards.
fn future(unseen: &[Card], seed: u64, number: usize) -> Vec<Card> {
    let mut deck = unseen.to_vec();
    let (run, place) = (number / deck.len().max(1), number % deck.len().max(1));
    deck.shuffle(&mut seeded_rng(seed.wrapping_add(run as u64 / 2)));
    if run % 2 == 1 {
        deck.reverse();
    }
    deck.rotate_left(place);
    deck
}
