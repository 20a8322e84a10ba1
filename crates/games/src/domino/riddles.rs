//! Puzzles of one move. They count only the cards in the two hands, so no draw can change an answer.

use std::cmp::Reverse;

use brav_core::play::{Fault, Game, Riddle, Theme};
use brav_core::words::{Message, msg};

use super::effects::{Effects, best_chance, points};
use super::{Domino, Move};

const MOST_SOLUTIONS: usize = 3;
/// The least score that is worth looking for or setting up. Any cell can give 2.
const GOOD_SCORE: i32 = 3;
/// The least score that is worth spoiling.
const THREAT: i32 = 4;

pub fn pose(game: &Domino, theme: Theme) -> Option<(Riddle, Vec<Move>)> {
    let position = game.position();
    let most = position.moves().map(|played| position.points(played)).max()?;
    let likely = || position.moves().filter(|played| position.points(*played) + 1 >= most);
    let riddle = match theme {
        Theme::Ending => None,
        Theme::Most => (most as i32 >= GOOD_SCORE).then(|| Riddle {
            theme,
            points: most,
            then: None,
            question: msg!("Score {} with one card.", most),
            cells: Vec::new(),
        }),
        Theme::Spoil | Theme::Leave => {
            holding(game, likely()).filter(|riddle| riddle.theme == theme)
        }
        Theme::Prepare => preparing(game, likely()),
    }?;
    let scoring: Vec<Move> =
        position.moves().filter(|played| position.points(*played) >= riddle.points).collect();
    let solving = scoring.iter().copied().filter(|played| refute(game, &riddle, *played).is_none());
    let solutions: Vec<Move> = solving.take(MOST_SOLUTIONS + 1).collect();
    // A riddle that looks ahead must have a move that scores enough and still fails.
    let has_trap = riddle.then.is_none() || scoring.len() > solutions.len();
    (has_trap && (1..=MOST_SOLUTIONS).contains(&solutions.len())).then_some((riddle, solutions))
}

/// The riddle of holding the other hand down. It spoils a cell if that hand already has a better score than it is left.
fn holding(game: &Domino, moves: impl Iterator<Item = Move>) -> Option<Riddle> {
    let position = game.position();
    let threat = best_chance(game, position.hand(position.turn().other()))?;
    let effects = moves.filter_map(|played| Effects::of(game, played));
    let best = effects.max_by_key(|did| (did.points - points(did.answer), did.points))?;
    let (scored, left, cell) = (best.points, points(best.answer), threat.played.cell);
    let (theme, question, cells) =
        if left >= threat.points {
            (
                Theme::Leave,
                msg!("Score {} or more, and leave the other hand no more than {}.", scored, left),
                Vec::new(),
            )
        } else if threat.points >= THREAT {
            let question = msg!("The other hand threatens {} on {}.", threat.points, cell)
                .then(msg!("Score {} or more, and leave that hand no more than {}.", scored, left));
            (Theme::Spoil, question, vec![cell.index()])
        } else {
            return None;
        };
    (scored > 0).then_some(Riddle {
        theme,
        points: scored as u32,
        then: Some(left as u32),
        question,
        cells,
    })
}

fn preparing(game: &Domino, moves: impl Iterator<Item = Move>) -> Option<Riddle> {
    let position = game.position();
    let outcomes = moves.filter_map(|played| {
        // A card laid elsewhere takes nothing from the best cell, so only the answers on that cell need trying.
        let did = Effects::of(game, played)?;
        let next = did.follow_up.filter(|next| next.points >= GOOD_SCORE)?;
        let blocks = did.after.position().moves().filter(|answer| answer.cell == next.played.cell);
        let sure = blocks
            .map(|block| next_score(game, played, &did.after, block))
            .fold(next.points, i32::min);
        Some((did.points, sure))
    });
    let (scored, sure) = outcomes.max_by_key(|(scored, sure)| (scored + sure, *scored))?;
    (position.cards_to_come() >= 3 && scored > 0 && sure >= GOOD_SCORE).then(|| Riddle {
        theme: Theme::Prepare,
        points: scored as u32,
        then: Some(sure as u32),
        question: msg!(
            "Score {} or more, and keep a card that scores {} next, whatever they play.",
            scored,
            sure
        ),
        cells: Vec::new(),
    })
}

/// The most that a card kept by `played` scores after an answer.
fn next_score(game: &Domino, played: Move, after: &Domino, answer: Move) -> i32 {
    let position = game.position();
    let kept = position.hand(position.turn()).filter(|card| *card != played.face.card());
    points(best_chance(&after.after(answer).expect("only legal answers are tried"), kept))
}

pub fn refute(game: &Domino, riddle: &Riddle, played: Move) -> Option<Fault<Domino>> {
    let scored = game.position().points(played);
    if scored < riddle.points {
        return Some(msg!("It scores {}, and {} could be had.", scored, riddle.points).into());
    }
    let (then, did) = (riddle.then? as i32, Effects::of(game, played)?);
    if riddle.theme != Theme::Prepare {
        let answer = did.answer.filter(|answer| answer.points > then)?;
        let words = msg!("It leaves the other hand {} on {}.", answer.points, answer.played.cell);
        return Some(Fault::shown_by(words, did.after, answer.played));
    }
    // The high scores on the best cell come first, since they are the ones that a player would think of.
    let mut answers: Vec<Move> = did.after.position().moves().collect();
    answers.sort_by_key(|answer| {
        let is_block = did.follow_up.is_some_and(|next| next.played.cell == answer.cell);
        Reverse((is_block, did.after.position().points(*answer)))
    });
    answers.into_iter().find_map(|answer| {
        let next = next_score(game, played, &did.after, answer);
        (next < then).then(|| {
            Fault::shown_by(
                msg!(
                    "After a reply on {}, the cards that you keep score only {}.",
                    answer.cell,
                    next
                ),
                did.after,
                answer,
            )
        })
    })
}

pub fn achievement(
    game: &Domino,
    riddle: &Riddle,
    played: Move,
) -> Option<(Message, Option<Move>)> {
    let did = Effects::of(game, played)?;
    Some(match (riddle.theme, did.follow_up) {
        (Theme::Prepare, Some(next)) => {
            let words = msg!(
                "It scores {}, and keeps a card for {} on {}. Any reply leaves you {} or more.",
                did.points,
                next.points,
                next.played.cell,
                riddle.then?
            );
            (words, Some(next.played))
        }
        (Theme::Spoil | Theme::Leave, _) => (
            msg!(
                "It scores {}, and leaves the other hand {} at most.",
                did.points,
                points(did.answer)
            ),
            None,
        ),
        _ => (msg!("It scores {}, and nothing scores more.", did.points), None),
    })
}
