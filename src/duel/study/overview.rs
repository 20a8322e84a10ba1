//! What the review makes of a game as a whole.

use brav_core::play::{Account, BySeat, Duel, Game, Record, Seat};
use brav_core::words::{Language, Message, msg, signed};

use super::board::StudyBoard;
use super::prompt::Prompt;
use super::reviewer::Reviewer;
use crate::duel::seats::own_seat;
use crate::ui::StudyAction::{NextMistake, Try};

/// The summary that is shown at the end of the game, where the analysis board opens.
pub fn overview<B: StudyBoard>(
    game: &Record<B::Game>,
    reviewer: &Reviewer<B::Game>,
    mistakes: usize,
    names: &BySeat<String>,
    language: Language,
) -> Prompt<B> {
    let review = &reviewer.review;
    let judged = review.moves().filter(|(.., annotation)| annotation.is_some()).count();
    let is_judged = review.next_question(&Seat::BOTH).is_none();
    let headline = match mistakes {
        _ if !is_judged => msg!("Looking for mistakes…"),
        0 => msg!("No move to regret"),
        count => {
            msg!("{n} move could have been better" | "{n} moves could have been better" % count)
        }
    };
    let solved_from = review.solved_from();
    let text = match solved_from
        .and_then(|index| Some(review.annotation(index)?.before.moves_made(index)))
    {
        _ if !is_judged => msg!("Judged {} of {} moves.", judged, review.moves().count()),
        Some(made) => msg!("The ending is solved from move {}.", made + 1),
        None => msg!("The game was short, so the values along the way are estimates."),
    };
    let text = is_judged
        .then(|| reckoning::<B>(game, reviewer, names, language))
        .flatten()
        .unwrap_or_else(|| {
            text.then(msg!("Step with the arrow keys. Any move starts a variation."))
        });
    let prompt = Prompt { is_counting: !is_judged, ..Prompt::new(headline, text) };
    if mistakes == 0 { prompt } else { prompt.offering(Some(Try), &[NextMistake]) }
}

/// Why the game ended as it did, told to the player, or else to the one who lost.
fn reckoning<B: StudyBoard>(
    game: &Record<B::Game>,
    reviewer: &Reviewer<B::Game>,
    names: &BySeat<String>,
    language: Language,
) -> Option<Message> {
    let loser = game.winner().map_or(B::seating().left, Seat::other);
    let seat = own_seat(game.players(), game.imported).unwrap_or(loser);
    let account = reviewer.accounts(game)?[seat];
    let scores = game.state_after(0).scores();
    let verdict = match account.is_decided_by_luck() {
        // With a head start, neither play nor luck need have decided.
        _ if scores[seat] != scores[seat.other()] => None,
        true => Some(msg!("Luck decided the game.")),
        false => game.winner().map(|_| msg!("Play decided the game.")),
    };
    let [play, luck] = [account.play, account.luck].map(|points| language.figure(&signed(points)));
    let parts =
        msg!("{} from play, and {} from luck.", play, luck).at(Message::verbatim(&names[seat]));
    let habit = reviewer.review.costliest_habit(seat).cloned();
    verdict.into_iter().chain([parts]).chain(habit).reduce(Message::then)
}

/// The lines of the ending that split each seat's margin. They keep their place until it is known.
pub fn lines(
    accounts: Option<BySeat<Account>>,
    language: Language,
) -> Vec<(Message, BySeat<String>)> {
    let figures = |part: fn(Account) -> f32| {
        let figure = |seat: Seat| {
            accounts.map_or("…".into(), |both| language.figure(&signed(part(both[seat]))))
        };
        BySeat(Seat::BOTH.map(figure))
    };
    vec![
        (msg!("Margin from play"), figures(|account| account.play)),
        (msg!("Margin from luck"), figures(|account| account.luck)),
    ]
}
