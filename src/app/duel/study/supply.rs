//! Makes puzzles in the background, so that the next is ready when it is wanted.

use chrono::NaiveDate;

use crate::app::duel::inquiry::Inquiry;
use crate::app::shell::Context;
use crate::app::ui::Screen;
use crate::play::{Puzzle, Puzzling, Returning, SearchContext};
use crate::store::save;
use crate::words::{Result, msg};

#[derive(Clone, PartialEq)]
pub enum Source {
    /// A new one, near the player's rating.
    Rated,
    Daily(NaiveDate),
    Returning(Returning),
}

#[derive(Clone, PartialEq)]
struct Order {
    source: Source,
    rating: i32,
    seed: u64,
}

pub struct Supply<G: Puzzling> {
    making: Inquiry<Order, Puzzle<G>>,
    /// It is forgotten if the player leaves the screen on which they asked.
    wanted: Option<(Source, Option<Screen>)>,
    seed: u64,
}

impl<G: Puzzling> Default for Supply<G> {
    fn default() -> Self {
        Self { making: Inquiry::default(), wanted: None, seed: rand::random() }
    }
}

impl<G: Puzzling> Supply<G> {
    pub fn want(&mut self, source: Source, context: &Context) {
        self.wanted = Some((source, context.screen));
    }

    pub fn is_awaited(&self) -> bool {
        self.wanted.is_some()
    }

    /// Gives the source that was wanted once its search has ended, with the puzzle unless that failed.
    /// With `looks_ahead`, a rated puzzle is made before it is wanted.
    pub fn update(
        &mut self,
        rating: i32,
        looks_ahead: bool,
        context: &mut Context,
    ) -> Option<(Source, Option<Puzzle<G>>)> {
        self.wanted.take_if(|(_, screen)| *screen != context.screen);
        let wanted = self.wanted.as_ref().map(|(source, _)| source.clone());
        let source = wanted.or(looks_ahead.then_some(Source::Rated));
        let order = source.map(|source| Order { source, rating, seed: self.seed });
        self.making.ask(order, context, make);
        let (source, _) = self.wanted.take_if(|_| !self.making.is_busy())?;
        self.seed = rand::random();
        Some((source, self.making.answer().cloned()))
    }
}

fn make<G: Puzzling>(order: &Order, search: &SearchContext) -> Result<Puzzle<G>> {
    match &order.source {
        Source::Rated => Puzzle::near(order.rating, &search.with_seed(order.seed)),
        Source::Daily(day) => Puzzle::of_day(*day, search),
        Source::Returning(returning) => {
            let scene = save::from_bytes::<G>(returning.scene.as_bytes())?;
            let is_ending = scene.now().moves_left() <= G::QUICKLY_SOLVED;
            if scene.has_ended() || !is_ending || scene.now().forced().is_some() {
                return Err(msg!("a puzzle that was kept is not an ending to solve"));
            }
            Ok(Puzzle::of(scene, search)?)
        }
    }
}
