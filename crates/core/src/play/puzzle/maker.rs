//! A puzzle, and the search for one that suits a request.

use chrono::NaiveDate;

use super::difficulty::{length_for, rate};
use super::proof::Proof;
use super::scenes::Scenes;
use super::source::{PuzzleSource, SHORTEST};
use super::{Riddle, Theme};
use crate::play::{DealCode, Record, SearchContext, SearchResult};
use crate::words::{Message, Result, msg};

const RATING_OF_THE_DAY: i32 = 1500;
/// A puzzle that misses the wanted rating by no more than this ends the search.
pub(super) const NEAR_ENOUGH: u32 = 75;
/// A puzzle that other moves win too counts as missing by this much more.
const INDECISIVE: u32 = 100;
/// Proving this many moves wrong takes about as long as trying another ending.
const MOVES_TO_A_TRY: usize = 8;
/// Even the rarest kind of puzzle comes up many times in this many endings.
const MOST_TRIES: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle<G: PuzzleSource> {
    /// The game so far, between two people and with no move undone. The solver has the move.
    pub scene: Record<G>,
    /// Every best move.
    pub solutions: Vec<G::Move>,
    /// In an ending, the mover's final margin with perfect play.
    pub margin: i32,
    pub rating: i32,
    /// The question, unless the puzzle is an ending.
    pub riddle: Option<Riddle>,
}

impl<G: PuzzleSource> Puzzle<G> {
    pub fn theme(&self) -> Theme {
        self.riddle.as_ref().map_or(Theme::Ending, |riddle| riddle.theme)
    }

    /// The ending of the context's seed. With no length given, the seed picks a quick one.
    pub fn make(moves_left: Option<u32>, context: &SearchContext) -> Result<Self> {
        let any_quick = || {
            let lengths = (G::LONGEST_QUICK - SHORTEST + 1) as usize;
            SHORTEST + DealCode::from_bits(context.seed).dice().below(lengths) as u32
        };
        let moves_left = moves_left.unwrap_or_else(any_quick);
        if moves_left < SHORTEST {
            return Err(msg!(
                "a puzzle needs at least {} moves left, since with fewer the greedy move is always best",
                SHORTEST
            ));
        }
        if moves_left > G::LONGEST {
            return Err(msg!(
                "a puzzle has at most {} moves left, since longer endings take too long to solve",
                G::LONGEST
            ));
        }
        Self::search(moves_left, None, MOST_TRIES, context)?.ok_or_else(none_found)
    }

    /// The ending nearest to `rating` that a fixed amount of work finds.
    pub fn near(rating: i32, context: &SearchContext) -> Result<Self> {
        // Shorter endings take less work, so they stand in when the right length gives nothing.
        for moves_left in (SHORTEST..=length_for::<G>(rating)).rev() {
            let most_tries = if moves_left == SHORTEST { MOST_TRIES } else { G::tries(moves_left) };
            let context = context.numbered(moves_left as usize);
            if let Some(puzzle) = Self::search(moves_left, Some(rating), most_tries, &context)? {
                return Ok(puzzle);
            }
        }
        Err(none_found())
    }

    /// The puzzle of the day, which is the same for everyone, whatever the context's seed and
    /// threads.
    pub fn of_day(day: NaiveDate, context: &SearchContext) -> Result<Self> {
        Self::near(RATING_OF_THE_DAY, &context.with_seed(DealCode::of_day(day).bits()))
    }

    /// Solves and rates the position at which `scene` stands, even if it makes a poor puzzle. The
    /// game must be quickly solved, and not over.
    pub fn of(scene: Record<G>, context: &SearchContext) -> SearchResult<Self> {
        let mut own = Record::new(G::with_players(scene.start().clone(), Default::default()));
        for played in scene.played() {
            own.play(*played).expect("the rules do not depend on who plays");
        }
        Self::rated(own, Proof::of(scene.now(), context)?, context)
    }

    fn rated(scene: Record<G>, proof: Proof<G>, context: &SearchContext) -> SearchResult<Self> {
        let Proof { solutions, margin } = proof;
        let rating = rate(scene.now(), Theme::Ending, &solutions, context)?;
        Ok(Self { scene, solutions, margin, rating, riddle: None })
    }

    /// The most suitable puzzle in the game's usual number of tries. If those give none, the search
    /// goes on to the first puzzle within `most_tries`.
    fn search(
        moves_left: u32,
        wanted: Option<i32>,
        most_tries: usize,
        context: &SearchContext,
    ) -> SearchResult<Option<Self>> {
        let (mut scenes, mut tries) = (Scenes::<G>::new(moves_left), 0);
        let mut best: Option<(Self, u32)> = None;
        while tries < if best.is_some() { G::tries(moves_left) } else { most_tries } {
            let scene = scenes.next(context)?;
            tries += 1;
            let Some(proof) = Proof::of_puzzle(scene.now(), context)? else { continue };
            tries += scene.now().legal_moves().len() / MOVES_TO_A_TRY;
            let is_decisive = proof.is_decisive(scene.now(), context)?;
            let puzzle = Self::rated(scene, proof, context)?;
            let miss = wanted.map_or(0, |wanted| wanted.abs_diff(puzzle.rating));
            let miss = if is_decisive { miss } else { miss.saturating_add(INDECISIVE) };
            if miss <= NEAR_ENOUGH {
                return Ok(Some(puzzle));
            }
            if best.as_ref().is_none_or(|(_, least)| miss < *least) {
                best = Some((puzzle, miss));
            }
        }
        Ok(best.map(|(puzzle, _)| puzzle))
    }
}

fn none_found() -> Message {
    msg!("no puzzle was found in {} endings", MOST_TRIES)
}
