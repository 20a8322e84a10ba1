//! The search for a riddle, anywhere in games between the weak levels.

use super::difficulty::rate;
use super::maker::NEAR_ENOUGH;
use super::scenes::played_on;
use super::{Puzzle, PuzzleSource, Theme};
use crate::play::{DealCode, Record, SearchContext, SearchResult};
use crate::words::{Choice, Result, msg};

/// So many riddles are rated in the hope of one near the wanted rating. More would keep a player waiting.
const MOST_RATED: usize = 4;
/// Any length that has riddles at all has one in far fewer games.
const MOST_GAMES: usize = 1000;

impl<G: PuzzleSource> Puzzle<G> {
    /// A puzzle of the context's seed on one of the game's themes, of a length or else near a rating.
    pub fn on(
        theme: Theme,
        moves_left: Option<u32>,
        rating: Option<i32>,
        context: &SearchContext,
    ) -> Result<Self> {
        match (theme, rating) {
            (Theme::Ending, Some(rating)) => Self::near(rating, context),
            (Theme::Ending, None) => Self::make(moves_left, context),
            _ => Self::search_riddle(theme, moves_left, rating, &context.single_threaded()),
        }
    }

    /// The riddle that a scene makes on a theme, if it makes one.
    pub fn posed(
        scene: &Record<G>,
        theme: Theme,
        context: &SearchContext,
    ) -> SearchResult<Option<Self>> {
        let Some((riddle, solutions)) = scene.now().riddle(theme) else { return Ok(None) };
        let rating = rate(scene.now(), theme, &solutions, context)?;
        Ok(Some(Self { scene: scene.clone(), solutions, margin: 0, rating, riddle: Some(riddle) }))
    }

    fn search_riddle(
        theme: Theme,
        moves_left: Option<u32>,
        wanted: Option<i32>,
        context: &SearchContext,
    ) -> Result<Self> {
        let whole = deal::<G>(context).now().moves_left();
        if moves_left.is_some_and(|moves| moves < theme.shortest()) {
            return Err(msg!(
                "the theme “{}” looks {} moves ahead, so it needs that many left",
                theme.name(),
                theme.shortest()
            ));
        } else if moves_left.is_some_and(|moves| moves > whole) {
            return Err(msg!("a game has only {} moves", whole));
        }
        let miss = |puzzle: &Self| wanted.map_or(0, |wanted| wanted.abs_diff(puzzle.rating));
        let mut found = Vec::new();
        for game in 0..MOST_GAMES {
            found.extend(Self::riddle_in_game(theme, moves_left, &context.numbered(game))?);
            if found.len() == MOST_RATED
                || found.last().is_some_and(|last| miss(last) <= NEAR_ENOUGH)
            {
                break;
            }
        }
        found.into_iter().min_by_key(miss).ok_or_else(|| {
            msg!(
                "none of {} games has a clear puzzle on the theme “{}” with that many moves left",
                MOST_GAMES,
                theme.name()
            )
        })
    }

    /// With no length given, this is the first riddle from a random move on.
    fn riddle_in_game(
        theme: Theme,
        moves_left: Option<u32>,
        context: &SearchContext,
    ) -> SearchResult<Option<Self>> {
        let mut scene = deal::<G>(context);
        let any = 1 + DealCode::from_bits(context.seed)
            .dice()
            .below(scene.now().moves_left() as usize) as u32;
        let lengths = moves_left.map_or(theme.shortest()..=any, |moves| moves..=moves);
        for moves_left in lengths.rev() {
            context.check()?;
            scene = played_on(scene, moves_left, context)?;
            if let Some(puzzle) = Self::posed(&scene, theme, context)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }
}

fn deal<G: PuzzleSource>(context: &SearchContext) -> Record<G> {
    Record::new(G::dealt_start(DealCode::from_bits(context.seed).into()))
}
