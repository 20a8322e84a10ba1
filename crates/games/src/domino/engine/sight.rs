//! How a search values the candidates in one future.

use brav_core::play::{SearchContext, SearchResult};
use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::candidates::Candidate;
use super::foresight::{self, Foresight, Width};
use super::lanes::Lanes;
use super::lookahead::{self, Lookahead};
use super::network::Network;
use crate::domino::{Card, Position};

/// Setting up a future takes about as long as this much work, for each kind of sight.
const PLAIN_SETUP: u64 = 200;
const LEARNT_SETUP: u64 = 30;

/// Each kind has a width for every ply after the candidate.
#[derive(Clone, Copy, Debug)]
pub enum Sight<'a> {
    /// The search counts points.
    Plain(&'a [u8]),
    /// The search asks the network.
    Learnt(&'a [Width]),
}

impl Sight<'_> {
    /// How many cards the search lays, the candidate included.
    pub fn plies(self) -> usize {
        match self {
            Self::Plain(widths) => widths.len() + 3,
            Self::Learnt(widths) => widths.len() + 1,
        }
    }

    /// The points that each candidate gains with this deck, and the work that it took.
    #[simd]
    pub fn values<S: Simd>(
        self,
        simd: S,
        (position, deck): (&Position, &[Card]),
        candidates: &[Candidate],
        context: &SearchContext,
    ) -> SearchResult<(Vec<f32>, u64)> {
        let (lanes, mut values) = (Lanes::new(position, deck), Vec::new());
        match self {
            Self::Plain(widths) => {
                let mut search = Lookahead::new(simd, position.board(), &lanes, deck.len());
                for candidate in candidates {
                    context.check()?;
                    let value = search.value_of(lanes.hands, candidate.play, widths);
                    values.push(value as f32 / lookahead::POINT as f32);
                }
                Ok((values, search.work + PLAIN_SETUP))
            }
            Self::Learnt(widths) => {
                let mut search = Foresight::new(simd, Network::trained(), position, &lanes);
                for candidate in candidates {
                    context.check()?;
                    let value = search.value_of(lanes.hands, candidate.play, widths);
                    values.push(value as f32 / foresight::POINT as f32);
                }
                Ok((values, search.work + LEARNT_SETUP))
            }
        }
    }
}
