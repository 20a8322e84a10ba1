//! How each level chooses a move.

use std::time::{Duration, Instant};

use brav_core::play::{Effort, SearchContext, SearchResult, seeded_rng};
use rand::RngExt;

use super::candidates::{first_look, learnt_look};
use super::foresight::Width;
use super::sampling::{Aim, Budget, Plan, rank};
use super::sight::Sight;
use super::solver::{is_quick, is_solvable, solve};
use crate::domino::{Move, Position};

enum Style {
    /// Errs as a person does, by overlooking things, and never by playing a move it knows is bad.
    Casual {
        /// The chance of trying a card on a cell, for each card beside that cell.
        notices: f64,
        /// The chance of thinking what a move leaves the opponent.
        wary: f64,
    },
    /// Samples the draws to come, and solves an ending of `solves` cards.
    Searching { plan: Plan, solves: usize },
}

const FULL: Plan = Plan {
    candidates: 32,
    sight: Sight::Learnt(&[
        Width::new(32, 5),
        Width::new(24, 3),
        Width::new(20, 2),
        Width::new(16, 2),
        Width::new(12, 0),
    ]),
    aim: Aim::Win,
    budget: Budget::Work(4_000_000),
};

/// With less time than `TIME_FOR_DEPTH`, a search as deep as `FULL` would see too few futures.
const HURRIED: Sight =
    Sight::Learnt(&[Width::new(28, 4), Width::new(24, 3), Width::new(16, 2), Width::new(12, 0)]);
const TIME_FOR_DEPTH: Duration = Duration::from_millis(400);

/// With less time than this, an ending with a card still to draw would often be left unsolved.
const TIME_FOR_A_DRAW: Duration = Duration::from_secs(3);

/// Matches between the levels set these values; see `docs/engines/domino.md`.
const LEVELS: [Style; 6] = [
    Style::Casual { notices: 0.11, wary: 0.0 },
    Style::Casual { notices: 0.25, wary: 0.2 },
    Style::Casual { notices: 0.42, wary: 0.6 },
    Style::Casual { notices: 1.0, wary: 1.0 },
    Style::Searching {
        plan: Plan {
            candidates: 8,
            sight: Sight::Plain(&[3, 2]),
            aim: Aim::Margin,
            budget: Budget::Work(10_000),
        },
        solves: 6,
    },
    Style::Searching { plan: FULL, solves: 11 },
];

pub fn choose(position: &Position, effort: Effort, context: &SearchContext) -> SearchResult<Move> {
    let level = match effort {
        Effort::Level(level) => level,
        Effort::Time(time) => return choose_within(position, time, context),
    };
    match LEVELS[level.index()] {
        Style::Casual { notices, wary } => Ok(glance(position, notices, wary, context.seed)),
        Style::Searching { solves, .. }
            if position.cards_to_come() <= solves && is_solvable(position) =>
        {
            Ok(solve(position, context)?.best)
        }
        Style::Searching { plan, .. } => search(position, plan, context),
    }
}

fn search(position: &Position, plan: Plan, context: &SearchContext) -> SearchResult<Move> {
    let candidates = match plan.sight {
        Sight::Plain(_) => first_look(position, context.seed),
        Sight::Learnt(_) => learnt_look(position, context.seed),
    };
    Ok(rank(position, candidates, None, plan, context)?[0].played)
}

fn choose_within(
    position: &Position,
    time: Duration,
    context: &SearchContext,
) -> SearchResult<Move> {
    let started = Instant::now();
    let is_in_reach =
        if time >= TIME_FOR_A_DRAW { is_solvable(position) } else { is_quick(position) };
    if is_in_reach && let Ok(solution) = solve(position, &context.until(started + time * 2 / 3)) {
        return Ok(solution.best);
    }
    let sight = if time < TIME_FOR_DEPTH { HURRIED } else { FULL.sight };
    search(position, Plan { sight, budget: Budget::Until(started + time), ..FULL }, context)
}

fn glance(position: &Position, notices: f64, wary: f64, seed: u64) -> Move {
    let mut rng = seeded_rng(seed);
    let board = position.board();
    let mut noticed = Vec::new();
    while noticed.is_empty() {
        for cell in board.open_cells() {
            let beside = cell.neighbours().into_iter().flatten().filter_map(|cell| board.get(cell));
            let odds = (notices * beside.count() as f64).min(1.0);
            let cards = position.hand(position.turn()).filter(|_| rng.random_bool(odds));
            noticed.extend(cards.map(|card| (card, cell)));
        }
    }
    let likeliest = first_look(position, seed).into_iter().map(|candidate| candidate.played);
    let mut seen = likeliest.filter(|played| noticed.contains(&(played.face.card(), played.cell)));
    let chosen = match rng.random_bool(wary) {
        true => seen.next(),
        false => seen.max_by_key(|played| (position.points(*played), rng.random::<u32>())),
    };
    chosen.expect("some move was noticed")
}
