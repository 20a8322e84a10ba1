//! Games between the weak levels, stopped a few moves before the end.

use super::source::PuzzleSource;
use crate::play::{DealCode, Effort, Record, SearchContext, SearchResult};

/// Playing a game can take longer than solving its ending, so several endings share a beginning.
const ENDINGS_OF_A_GAME: usize = 6;
/// How many moves are played afresh for each of those endings.
const FRESH_MOVES: u32 = 5;

/// An endless supply of games with the same number of moves left. A few are over early.
pub struct Scenes<G: PuzzleSource> {
    moves_left: u32,
    beginning: Option<Record<G>>,
    made: usize,
}

impl<G: PuzzleSource> Scenes<G> {
    pub fn new(moves_left: u32) -> Self {
        Self { moves_left, beginning: None, made: 0 }
    }

    pub fn next(&mut self, context: &SearchContext) -> SearchResult<Record<G>> {
        context.check()?;
        let context = context.numbered(self.made).single_threaded();
        let beginning = match self.beginning.take() {
            Some(beginning) if !self.made.is_multiple_of(ENDINGS_OF_A_GAME) => beginning,
            _ => {
                let start = G::dealt_start(DealCode::from_bits(context.seed).into());
                played_on(Record::new(start), self.moves_left + FRESH_MOVES, &context)?
            }
        };
        self.beginning = Some(beginning.clone());
        self.made += 1;
        played_on(beginning, self.moves_left, &context)
    }
}

pub fn played_on<G: PuzzleSource>(
    mut record: Record<G>,
    moves_left: u32,
    context: &SearchContext,
) -> SearchResult<Record<G>> {
    while record.now().moves_left() > moves_left && !record.now().is_over() {
        let (game, context) = (record.now(), context.numbered(record.played().len()));
        let played = G::choose(&game.observation(), Effort::Level(game.scene_level()), &context)?;
        record.play(played).expect("engines play legal moves");
    }
    Ok(record)
}
