//! Makes puzzles in the background, so that the next is ready when it is wanted.

use brav_core::play::{Progress, Puzzle, PuzzleSource, Returning, SearchContext};
use brav_core::words::{Result, msg};
use brav_store::save;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::duel::query::Query;
use crate::shell::Context;
use crate::ui::Screen;

/// Where a puzzle comes from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// A new puzzle, near the player's rating.
    Rated,
    Daily(NaiveDate),
    Returning(Returning),
}

impl Origin {
    /// Whether a first try at the puzzle would count for the puzzle rating.
    pub fn is_rated(&self, progress: &Progress) -> bool {
        match self {
            Self::Rated => true,
            Self::Daily(day) => progress.day(*day).puzzle.is_none(),
            Self::Returning(_) => false,
        }
    }
}

#[derive(Clone, PartialEq)]
struct Order {
    origin: Origin,
    rating: i32,
    seed: u64,
}

pub struct Supply<G: PuzzleSource> {
    making: Query<Order, Puzzle<G>>,
    /// The puzzle that was asked for, and on which screen. The request is forgotten if the player
    /// leaves that screen.
    wanted: Option<(Origin, Option<Screen>)>,
    seed: u64,
}

impl<G: PuzzleSource> Default for Supply<G> {
    fn default() -> Self {
        Self { making: Query::default(), wanted: None, seed: rand::random() }
    }
}

impl<G: PuzzleSource> Supply<G> {
    pub fn want(&mut self, origin: Origin, context: &Context) {
        self.wanted = Some((origin, context.screen));
    }

    pub fn is_awaited(&self) -> bool {
        self.wanted.is_some()
    }

    /// Gives the origin that was wanted once its search has ended, with the puzzle unless that failed.
    pub fn collect(
        &mut self,
        rating: i32,
        context: &mut Context,
    ) -> Option<(Origin, Option<Puzzle<G>>)> {
        self.wanted.take_if(|(_, screen)| *screen != context.screen);
        let (origin, _) = self.wanted.clone()?;
        self.order(Some(origin), rating, context);
        let (origin, _) = self.wanted.take_if(|_| !self.making.is_busy())?;
        self.seed = rand::random();
        Some((origin, self.making.answer().cloned()))
    }

    /// With `looks_ahead`, a rated puzzle is made before it is wanted.
    pub fn update(&mut self, rating: i32, looks_ahead: bool, context: &mut Context) {
        if !self.is_awaited() {
            self.order(looks_ahead.then_some(Origin::Rated), rating, context);
        }
    }

    fn order(&mut self, origin: Option<Origin>, rating: i32, context: &mut Context) {
        self.making.ask(
            origin.map(|origin| Order { origin, rating, seed: self.seed }),
            context,
            make,
        );
    }
}

fn make<G: PuzzleSource>(order: &Order, search: &SearchContext) -> Result<Puzzle<G>> {
    match &order.origin {
        Origin::Rated => Puzzle::near(order.rating, &search.with_seed(order.seed)),
        Origin::Daily(day) => Puzzle::of_day(*day, search),
        Origin::Returning(returning) => {
            let scene = save::from_bytes::<G>(returning.scene.as_bytes())?;
            let is_ending = scene.now().is_quickly_solved();
            if scene.has_ended() || !is_ending || scene.now().forced().is_some() {
                return Err(msg!("a puzzle that was kept is not an ending to solve"));
            }
            Ok(Puzzle::of(scene, search)?)
        }
    }
}
