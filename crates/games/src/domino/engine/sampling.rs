//! Ranks moves by searching each of them in the same sampled futures.
//!
//! The weaker half is dropped after each round, so that most of the work goes to close calls.

use std::time::Instant;

use brav_core::play::{SearchContext, SearchResult, seeded_rng};
use fearless_simd::dispatch;
use rand::seq::SliceRandom;

use super::candidates::{Candidate, sort};
use super::chances;
use super::foresight::Width;
use super::sight::Sight;
use crate::domino::{Card, Move, Position};
use crate::simd::vectors;

/// With no more cards than this to come, every order of them is searched, ever more closely.
const FEW_UNSEEN: usize = 3;
/// A search goes through every order no more than this many times.
const MOST_PASSES: usize = 30;

/// What the moves are ranked by.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Margin,
    Win,
}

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
    pub sight: Sight<'static>,
    pub aim: Aim,
    pub budget: Budget,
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
    let mut ranking = Ranking {
        position,
        aim: plan.aim,
        unseen: position.drawable(),
        candidates,
        futures: 0,
        work: 0,
    };
    let (rounds, started) = (plan.candidates.ilog2().max(1), Instant::now());
    for round in 1..=rounds {
        let (mut places, length) = (0.., plan.candidates >> (round - 1));
        ranking.candidates.retain(|each| places.next() < Some(length) || Some(each.played) == kept);
        let is_spent = |work: u64| match plan.budget {
            Budget::Work(all) => work >= all * u64::from(round) / u64::from(rounds),
            Budget::Until(end) => started.elapsed() >= (end - started) * round / rounds,
        };
        while !is_spent(ranking.work) && ranking.refine(plan.sight, &timed) == Ok(true) {}
    }
    context.check().map(|()| ranking.candidates)
}

struct Ranking<'a> {
    position: &'a Position,
    aim: Aim,
    unseen: Vec<Card>,
    candidates: Vec<Candidate>,
    futures: usize,
    work: u64,
}

impl Ranking<'_> {
    /// Searches one more batch of futures, unless there is nothing more to learn.
    /// No batch depends on the number of threads, so neither does the ranking.
    fn refine(&mut self, sight: Sight, context: &SearchContext) -> SearchResult<bool> {
        if self.unseen.len() > FEW_UNSEEN {
            self.search((self.futures / 4).clamp(1, 32), sight, self.futures == 0, context)?;
            return Ok(true);
        }
        let orders: usize = (1..=self.unseen.len()).product();
        let pass = self.futures / orders + 1;
        match sight {
            // Points alone mean little before the last card, so this search widens and never deepens.
            Sight::Plain(_) => {
                let widths: Vec<u8> =
                    (0..10).map(|ply| (1 + 2 * pass / (2 + ply / 2)) as u8).collect();
                self.search(orders, Sight::Plain(&widths), true, context)?;
            }
            Sight::Learnt(_) => {
                let width =
                    |ply: usize| Width::new(32 - 2 * ply as u8, (2 + pass / (2 + ply)) as u8);
                let widths: Vec<Width> = (0..(2 + pass).min(12)).map(width).collect();
                self.search(orders, Sight::Learnt(&widths), true, context)?;
            }
        }
        Ok(pass < MOST_PASSES)
    }

    fn search(
        &mut self,
        batch: usize,
        sight: Sight,
        afresh: bool,
        context: &SearchContext,
    ) -> SearchResult<()> {
        let position = self.position;
        let searched = context.map(batch, |index| {
            let mut deck = future(&self.unseen, context.seed, self.futures + index);
            deck.truncate(position.cards_in_deck());
            dispatch!(vectors(), simd => sight.values(simd, (position, &deck), &self.candidates, context))
        })?;
        let lead = position.lead(position.turn()) as f32;
        let unsearched = position.cards_to_come().saturating_sub(sight.plies());
        for (index, candidate) in self.candidates.iter_mut().enumerate() {
            if afresh {
                (candidate.points, candidate.merit, candidate.futures) = (0.0, 0.0, 0);
            }
            for (values, _) in &searched {
                candidate.points += values[index];
                candidate.merit += match self.aim {
                    Aim::Margin => values[index],
                    Aim::Win => chances::merit(lead + values[index], unsearched),
                };
            }
            candidate.futures += batch;
        }
        sort(&mut self.candidates);
        self.futures += batch;
        self.work += searched.iter().map(|(_, work)| work).sum::<u64>();
        Ok(())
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
