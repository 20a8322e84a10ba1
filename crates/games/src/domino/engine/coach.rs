//! Hints, and the judging of moves that were played.

use brav_core::play::{Judgement, Rated, SearchContext, SearchResult};

use super::candidates::{first_look, learnt_look};
use super::foresight::Width;
use super::sampling::{Aim, Budget, Plan, rank};
use super::sight::Sight;
use super::solver::{is_quick, solve};
use crate::domino::{Card, Move, Position};

/// A move is judged in about a fortieth of a second.
const PLAN: Plan = Plan {
    candidates: 16,
    sight: Sight::Learnt(&[Width::new(28, 3), Width::new(20, 2), Width::new(16, 0)]),
    aim: Aim::Margin,
    budget: Budget::Work(WORK),
};
const WORK: u64 = 150_000;
const HINT: Plan = Plan { aim: Aim::Win, budget: Budget::Work(4 * WORK), ..PLAN };

/// A move, and why it is good or bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reasons {
    pub played: Move,
    pub points: u32,
    /// The opponent's highest-scoring answer, and its points.
    pub reply: Option<(Move, u32)>,
}

impl Reasons {
    pub fn of(position: &Position, played: Move) -> Self {
        let reply = position.after(played, None).ok().and_then(|next| {
            next.moves().map(|reply| (reply, next.points(reply))).max_by_key(|(_, points)| *points)
        });
        Self { played, points: position.points(played), reply }
    }
}

/// Every move, the best first, as far as can be told at once by the answer that each allows.
pub fn likeliest(position: &Position) -> Vec<Move> {
    first_look(position, 0).into_iter().map(|candidate| candidate.played).collect()
}

/// The best move with `card`, or with any card.
pub fn hint(
    position: &Position,
    card: Option<Card>,
    context: &SearchContext,
) -> SearchResult<Reasons> {
    let best = if card.is_none() && is_quick(position) {
        solve(position, context)?.best
    } else {
        let mut candidates = learnt_look(position, context.seed);
        candidates.retain(|each| card.is_none_or(|card| each.played.face.card() == card));
        rank(position, candidates, None, HINT, context)?[0].played
    };
    Ok(Reasons::of(position, best))
}

pub fn judge(
    position: &Position,
    played: Move,
    context: &SearchContext,
) -> SearchResult<Judgement<Move>> {
    let lead = position.lead(position.turn()) as f32;
    if is_quick(position) {
        let solution = solve(position, context)?;
        let value = match position.after(played, None) {
            _ if played == solution.best => solution.value,
            Ok(next) if !next.is_over() => {
                position.points(played) as i32 - solve(&next, context)?.value
            }
            _ => position.points(played) as i32,
        };
        let (margin, loss) = (lead + value as f32, (solution.value - value) as f32);
        return Ok(Judgement { best: solution.best, margin, loss, is_exact: true });
    }
    let ranked = rank(position, learnt_look(position, context.seed), Some(played), PLAN, context)?;
    let value = ranked.iter().find(|each| each.played == played).unwrap_or(&ranked[0]).value();
    let margin = lead + value;
    Ok(Judgement {
        best: ranked[0].played,
        margin,
        loss: ranked[0].value() - value,
        is_exact: false,
    })
}

/// The two best moves. Each depth does four times the work of the one before.
pub fn estimate(
    position: &Position,
    depth: u32,
    context: &SearchContext,
) -> SearchResult<Vec<Rated<Move>>> {
    let candidates = if depth == 0 { PLAN.candidates } else { 2 * PLAN.candidates };
    let plan = Plan { candidates, budget: Budget::Work(WORK << (2 * depth)), ..PLAN };
    let ranked = rank(position, learnt_look(position, context.seed), None, plan, context)?;
    let lead = position.lead(position.turn()) as f32;
    Ok(ranked
        .iter()
        .map(|each| Rated { played: each.played, margin: lead + each.value() })
        .collect())
}
