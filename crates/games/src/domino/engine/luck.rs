//! What the cards were worth, beside those that could have come in their place.

use brav_core::play::{SearchContext, SearchResult};

use super::candidates::learnt_look;
use super::foresight::Width;
use super::sampling::{Aim, Budget, Plan, rank};
use super::sight::Sight;
use crate::domino::{Card, Move, Position};

/// A game has some 300 cards to weigh, so each gets about a millisecond.
const PLAN: Plan = Plan {
    candidates: 8,
    sight: Sight::Learnt(&[Width::new(16, 2), Width::new(12, 0)]),
    aim: Aim::Margin,
    budget: Budget::Work(5000),
};

/// The points that the mover can expect to gain from here.
fn value(position: &Position, context: &SearchContext) -> SearchResult<f32> {
    let candidates = learnt_look(position, context.seed);
    Ok(rank(position, candidates, None, PLAN, &context.single_threaded())?[0].value())
}

/// The mover's luck in the first two hands, which were as likely to be dealt the other way round.
pub fn of_deal(start: &Position, context: &SearchContext) -> SearchResult<f32> {
    let mut swapped = *start;
    swapped.hands.reverse();
    Ok((value(start, context)? - value(&swapped, context)?) / 2.0)
}

/// The mover's luck in drawing a card after `played`. Every card that could have come is valued by
/// the same search, so their lucks add up to nothing, however that search errs.
pub fn of_draw(
    position: &Position,
    played: Move,
    drawn: Card,
    context: &SearchContext,
) -> SearchResult<f32> {
    let cards = position.drawable();
    let for_the_other = context.map(cards.len(), |index| {
        let next = position.after(played, Some(cards[index])).expect("the move was played");
        value(&next, context)
    })?;
    let mean = for_the_other.iter().sum::<f32>() / cards.len() as f32;
    let place = cards.iter().position(|card| *card == drawn).expect("a drawn card was unseen");
    Ok(mean - for_the_other[place])
}
