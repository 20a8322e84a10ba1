//! An engine's opinion of each move of a game.

use super::{Duel, Judgement, Record, SearchContext, SearchResult, Seat};

pub struct Review<G: Duel> {
    record: Record<G>,
    /// The state before each move.
    states: Vec<G>,
    /// Of the first moves of the line, as far as the review has got.
    judgements: Vec<Judgement<G::Move>>,
}

impl<G: Duel> Review<G> {
    pub fn new(record: Record<G>) -> Self {
        Self { states: record.states().collect(), record, judgements: Vec::new() }
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn state_before(&self, index: usize) -> &G {
        &self.states[index]
    }

    pub fn judgements(&self) -> &[Judgement<G::Move>] {
        &self.judgements
    }

    /// The work of judging the next move, which any thread can do. `None` when all are judged.
    pub fn next_task(
        &self,
    ) -> Option<impl FnOnce(&SearchContext) -> SearchResult<Judgement<G::Move>> + Send + use<G>>
    {
        let index = self.judgements.len();
        let (played, sight) = (*self.record.line().get(index)?, self.states[index].observation());
        Some(move |context: &SearchContext| G::judge(&sight, played, context))
    }

    pub fn add(&mut self, judgement: Judgement<G::Move>) {
        self.judgements.push(judgement);
    }

    pub fn mover(&self, index: usize) -> Seat {
        self.states[index].mover()
    }

    /// The margin by which `seat` can expect to win after each move.
    pub fn leads(&self, seat: Seat) -> impl Iterator<Item = f32> {
        let sign = move |index: usize| if self.mover(index) == seat { 1.0 } else { -1.0 };
        // Adding zero turns a negative zero into one that prints as 0.
        self.judgements
            .iter()
            .enumerate()
            .map(move |(index, judged)| sign(index) * judged.margin + 0.0)
    }

    pub fn is_costly(&self, index: usize) -> bool {
        self.judgements.get(index).is_some_and(|judged| judged.loss >= G::COSTLY)
    }

    /// The first move of the ending that was solved.
    pub fn solved_from(&self) -> Option<usize> {
        self.judgements.iter().position(|judged| judged.is_exact)
    }
}
