//! Why one move is worse than another, told by what anyone can count on the table.

use brav_core::play::{Fault, Game};
use brav_core::words::msg;

use crate::domino::{Card, Domino, Move, Side};

/// What a move does at once, whatever is drawn after it.
struct Effects {
    after: Domino,
    points: i32,
    /// The other hand's highest-scoring answer.
    answer: Option<Chance>,
    /// The highest-scoring move that one of the cards which stay in the hand then has.
    follow_up: Option<Chance>,
}

#[derive(Clone, Copy)]
struct Chance {
    played: Move,
    points: i32,
}

fn points(chance: Option<Chance>) -> i32 {
    chance.map_or(0, |chance| chance.points)
}

fn best_chance(game: &Domino, cards: impl Iterator<Item = Card>) -> Option<Chance> {
    let position = game.position();
    cards
        .flat_map(Card::faces)
        .flat_map(|face| position.board().open_cells().map(move |cell| Move { face, cell }))
        .map(|played| Chance { played, points: position.points(played) as i32 })
        .max_by_key(|chance| chance.points)
}

impl Effects {
    fn of(game: &Domino, played: Move) -> Option<Self> {
        let (position, after) = (game.position(), game.after(played).ok()?);
        let kept = position.hand(position.turn()).filter(|card| *card != played.face.card());
        Some(Self {
            after,
            points: position.points(played) as i32,
            answer: best_chance(&after, position.hand(position.turn().other())),
            follow_up: best_chance(&after, kept),
        })
    }
}

/// The plainest thing that the first move of `played` does worse than that of `better`.
pub fn of(game: &Domino, played: &[Move], better: &[Move]) -> Option<Fault<Domino>> {
    let (did, could) = (Effects::of(game, played[0])?, Effects::of(game, better[0])?);
    let (missed, left) = (could.points - did.points, points(did.answer) - points(could.answer));
    let exchange = || match did.answer {
        Some(answer) if left > missed.max(0) => Some(Fault {
            words: msg!("It leaves the other hand {} on {}.", answer.points, answer.played.cell),
            witness: Some((did.after, answer.played)),
        }),
        _ => (missed > 0)
            .then(|| msg!("It scores {}, and {} could be had.", did.points, could.points).into()),
    };
    // Points that are given up now and saved on the answer do not yet explain a loss.
    let lost_exchange = if missed + left > 0 { exchange() } else { None };
    lost_exchange
        .or_else(|| lost_follow_up(played[0], &did, &could))
        .or_else(|| lost_ending(game, played, better))
        .or_else(exchange)
        .or_else(|| more_answers(game, &did, &could))
        .or_else(|| spent_colours(played[0], better[0]))
}

fn lost_follow_up(played: Move, did: &Effects, could: &Effects) -> Option<Fault<Domino>> {
    let next = could.follow_up.filter(|next| next.points > points(did.follow_up))?;
    let words = match next.played.face.card() == played.face.card() {
        true => msg!(
            "It spends the card that could score {} on {} next.",
            next.points,
            next.played.cell
        ),
        false => {
            msg!("A better move sets up {} on {} for the next card.", next.points, next.played.cell)
        }
    };
    Some(Fault { words, witness: Some((could.after, next.played)) })
}

/// Each move of a line with the state before it, if the line ends the game.
fn played_out(game: &Domino, line: &[Move]) -> Option<Vec<(Domino, Move)>> {
    let (mut game, mut moves) = (*game, Vec::new());
    for played in line {
        moves.push((game, *played));
        game = game.after(*played).ok()?;
    }
    game.is_over().then_some(moves)
}

fn lost_ending(game: &Domino, played: &[Move], better: &[Move]) -> Option<Fault<Domino>> {
    let lines = [played_out(game, played)?, played_out(game, better)?];
    let gain = |(before, played): &(Domino, Move)| before.position().points(*played);
    let moves_of = |side: Side, line: usize| {
        lines[line].iter().copied().filter(move |(before, _)| before.position().turn() == side)
    };
    let totals =
        |side: Side| [0, 1].map(|line| moves_of(side, line).map(|each| gain(&each)).sum::<u32>());
    let mover = game.position().turn();
    let ([takes, could_take], [gives, could_give]) = (totals(mover), totals(mover.other()));
    if gives.saturating_sub(could_give) > could_take.saturating_sub(takes) {
        let words = msg!(
            "The other hand then takes {} in all, and could be held to {}.",
            gives,
            could_give
        );
        return Some(Fault { words, witness: moves_of(mover.other(), 0).max_by_key(gain) });
    }
    (could_take > takes).then(|| Fault {
        words: msg!("This hand then takes {} in all, and could take {}.", takes, could_take),
        witness: moves_of(mover, 1).max_by_key(gain),
    })
}

/// With more cards that score its best, the other hand can choose which to keep.
fn more_answers(game: &Domino, did: &Effects, could: &Effects) -> Option<Fault<Domino>> {
    let (position, answer) = (game.position(), did.answer?);
    let [cards, least] = [did, could].map(|effects| {
        let scores =
            |card: &Card| points(best_chance(&effects.after, [*card].into_iter())) >= answer.points;
        position.hand(position.turn().other()).filter(scores).count()
    });
    (cards > least).then(|| Fault {
        words: msg!("It lets more of the other hand’s cards score {}.", answer.points),
        witness: Some((did.after, answer.played)),
    })
}

fn spent_colours(played: Move, better: Move) -> Option<Fault<Domino>> {
    let [spent, plainer] = [played, better].map(|each| {
        let colours = each.face.colours();
        (0..colours.len()).filter(|at| !colours[..*at].contains(&colours[*at])).count()
    });
    (spent > plainer)
        .then(|| msg!("It keeps a card of fewer colours, which is harder to place.").into())
}
