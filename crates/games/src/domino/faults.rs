//! Why one move is worse than another, told by what anyone can count on the table.

use brav_core::play::{Fault, Game};
use brav_core::words::{Message, msg};

use super::effects::{Effects, best_chance, points, second_move, worth_of_hand};
use super::{Card, Domino, Move};

/// The plainest thing that the first move of `played` does worse than that of `better`.
pub fn of(game: &Domino, played: &[Move], better: &[Move]) -> Option<Fault<Domino>> {
    let (did, could) = (Effects::of(game, played[0])?, Effects::of(game, better[0])?);
    let (missed, left) = (could.points - did.points, points(did.answer) - points(could.answer));
    let leaving = || habit(msg!("The costliest habit: leaving good cells to the other hand."));
    let too_few = || msg!("It scores {}, and {} could be had.", did.points, could.points);
    let exchange = || {
        let fault = match did.answer.filter(|_| left > 0) {
            Some(answer) => {
                let leaves =
                    msg!("It leaves the other hand {} on {}.", answer.points, answer.played.cell);
                let words = if missed > 0 { too_few().then(leaves) } else { leaves };
                Some(Fault::shown_by(words, did.after, answer.played))
            }
            None => (missed > 0).then(|| too_few().into()),
        };
        fault.map(if left > missed {
            leaving()
        } else {
            habit(msg!("The costliest habit: passing up points."))
        })
    };
    let planning = || habit(msg!("The costliest habit: not planning the next card."));
    let keeping = || habit(msg!("The costliest habit: keeping awkward cards."));
    let follow_up = lost_follow_up(played[0], &did, &could).map(planning());
    let ending = lost_ending(game, played, better)
        .map(habit(msg!("The costliest habit: miscounting the ending.")));
    let colours = spent_colours(played[0], better[0]).map(keeping());
    // Points that are given up now and saved on the answer do not yet explain a loss.
    let lost_exchange = if missed + left > 0 { exchange() } else { None };
    lost_exchange
        .or(follow_up)
        .or(ending)
        .or_else(exchange)
        .or_else(|| more_answers(game, &did, &could).map(leaving()))
        .or_else(|| lost_second_move(game, [played[0], better[0]], [&did, &could]).map(planning()))
        .or(colours)
        .or_else(|| weaker_hand(game, [played[0], better[0]], [&did, &could]).map(keeping()))
}

fn habit(words: Message) -> impl FnOnce(Fault<Domino>) -> Fault<Domino> {
    |fault| Fault { habit: Some(words), ..fault }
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
    Some(Fault::shown_by(words, could.after, next.played))
}

/// Both moves may set up a good cell, which only one of them keeps from the other hand.
fn lost_second_move(
    game: &Domino,
    moves: [Move; 2],
    effects: [&Effects; 2],
) -> Option<Fault<Domino>> {
    let [did, could] = [0, 1].map(|index| second_move(game, moves[index], effects[index]));
    let ((_, left), (state, kept)) = (did?, could?);
    let words = msg!(
        "Their best answer can leave you only {}. After the better move you are sure of {}.",
        left.points,
        kept.points
    );
    (left.points < kept.points).then(|| Fault::shown_by(words, state, kept.played))
}

fn weaker_hand(game: &Domino, moves: [Move; 2], effects: [&Effects; 2]) -> Option<Fault<Domino>> {
    let [did, could] = [0, 1].map(|index| worth_of_hand(game, moves[index], &effects[index].after));
    (did < could).then(|| {
        msg!(
            "On their best cells, the cards that it keeps score {} in all, against {}.",
            did,
            could
        )
        .into()
    })
}

/// What the mover and the other hand take along a line, if it ends the game.
fn totals(game: &Domino, line: &[Move]) -> Option<[u32; 2]> {
    let end = line
        .iter()
        .try_fold(*game, |game, played| game.after(*played).ok())
        .filter(Domino::is_over)?;
    let mover = game.position().turn();
    Some(
        [mover, mover.other()].map(|side| end.position().score(side) - game.position().score(side)),
    )
}

fn lost_ending(game: &Domino, played: &[Move], better: &[Move]) -> Option<Fault<Domino>> {
    let ([takes, gives], [could_take, could_give]) = (totals(game, played)?, totals(game, better)?);
    (takes + could_give < could_take + gives).then(|| {
        msg!(
            "From this move to the end, it makes {} points to their {}, and the better move {} to {}.",
            takes,
            gives,
            could_take,
            could_give
        )
        .into()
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
    (cards > least).then(|| {
        Fault::shown_by(
            msg!(
                "After it, {} of the other hand’s cards can score {}, against {} after the better move.",
                cards,
                answer.points,
                least
            ),
            did.after,
            answer.played,
        )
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
