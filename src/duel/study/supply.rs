//! Makes puzzles in the background, so that the next is ready when it is wanted.

use brav_core::play::{
    Progress, Puzzle, PuzzleRating, PuzzleSource, Returning, SearchContext, Theme, fingerprint,
    theme_for,
};
use brav_core::words::{Result, msg};
use brav_store::save;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::duel::query::Query;
use crate::shell::Context;
use crate::ui::Screen;

/// The riddles of each theme before the next theme joins.
const RIDDLES_OF_A_THEME: usize = 3;

/// Where a puzzle comes from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// A new puzzle near the player's rating, on each theme in turn.
    Rated,
    /// The same, on one theme.
    Themed(Theme),
    /// One of the puzzles of a race against the clock, counted from 0.
    Rush {
        seed: u64,
        number: usize,
    },
    Daily(NaiveDate),
    /// The puzzle of an earlier day, which counts for nothing.
    Past(NaiveDate),
    Returning(Returning),
}

impl Origin {
    /// Whether a first try at the puzzle would count for the puzzle rating.
    pub fn is_rated(&self, progress: &Progress) -> bool {
        match self {
            Self::Rated | Self::Themed(_) => true,
            Self::Daily(day) => progress.day(*day).puzzle.is_none(),
            Self::Past(_) | Self::Returning(_) | Self::Rush { .. } => false,
        }
    }

    /// Where the puzzle after this one comes from, unless an old mistake is due.
    pub fn next(&self) -> Self {
        match *self {
            Self::Themed(theme) => Self::Themed(theme),
            Self::Rush { seed, number } => Self::Rush { seed, number: number + 1 },
            _ => Self::Rated,
        }
    }
}

#[derive(Clone, PartialEq)]
struct Order {
    origin: Origin,
    standing: PuzzleRating,
    seed: u64,
}

pub struct Supply<G: PuzzleSource> {
    making: Query<Order, Puzzle<G>>,
    /// The puzzle that was asked for, and on which screen. The request is forgotten if the player
    /// leaves that screen.
    wanted: Option<(Origin, Option<Screen>)>,
}

impl<G: PuzzleSource> Default for Supply<G> {
    fn default() -> Self {
        Self { making: Query::default(), wanted: None }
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
        standing: PuzzleRating,
        context: &mut Context,
    ) -> Option<(Origin, Option<Puzzle<G>>)> {
        self.wanted.take_if(|(_, screen)| *screen != context.screen);
        let (origin, _) = self.wanted.clone()?;
        self.order(Some(origin), standing, context);
        let (origin, _) = self.wanted.take_if(|_| !self.making.is_busy())?;
        Some((origin, self.making.answer().cloned()))
    }

    /// Makes the `expected` puzzle before it is wanted.
    pub fn update(
        &mut self,
        standing: PuzzleRating,
        expected: Option<Origin>,
        context: &mut Context,
    ) {
        if !self.is_awaited() {
            self.order(expected, standing, context);
        }
    }

    fn order(&mut self, origin: Option<Origin>, standing: PuzzleRating, context: &mut Context) {
        // The seed changes only with a try, so leaving a hard puzzle does not bring an easier one.
        let seed = fingerprint(format!("{} {}", context.people.current.id, standing.tried));
        self.making.ask(origin.map(|origin| Order { origin, standing, seed }), context, make);
    }
}

fn make<G: PuzzleSource>(order: &Order, search: &SearchContext) -> Result<Puzzle<G>> {
    let rating = order.standing.rating;
    let rated = |theme| Puzzle::on(theme, None, Some(rating), &search.with_seed(order.seed));
    match &order.origin {
        Origin::Rated => rated(theme_for::<G>(order.standing)),
        Origin::Themed(theme) => rated(*theme),
        Origin::Rush { seed, number } => {
            let (theme, rating) = rung(&G::THEMES[1..], *number);
            Puzzle::on(theme, None, Some(rating), &search.with_seed(*seed).numbered(*number))
        }
        Origin::Daily(day) | Origin::Past(day) => Puzzle::of_day(*day, search),
        Origin::Returning(returning) => {
            let scene = save::from_bytes::<G>(returning.scene.as_bytes())?;
            if let Some(riddle) = Puzzle::posed(&scene, returning.theme, search)? {
                return Ok(riddle);
            }
            let is_ending = scene.now().is_quickly_solved();
            if scene.has_ended() || !is_ending || scene.now().forced().is_some() {
                return Err(msg!("a puzzle that was kept is not an ending to solve"));
            }
            Ok(Puzzle::of(scene, search)?)
        }
    }
}

/// The theme and the rating of a race's riddle. Once each theme has had its turn, all but the easiest take turns.
fn rung(themes: &[Theme], number: usize) -> (Theme, i32) {
    let harder = &themes[1..];
    let theme = themes.get(number / RIDDLES_OF_A_THEME).unwrap_or(&harder[number % harder.len()]);
    (*theme, 600 + 80 * number.min(100) as i32)
}
