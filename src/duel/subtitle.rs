//! What is special about a game, which the table says as it begins.

use brav_core::play::{BySeat, Game, Progress, Record, daily};
use brav_core::words::{Language, Message, isolated, msg, signed};
use brav_store::Session;

use super::board::DuelBoard;
use super::{conditions, next_step};

/// The subtitle of the session's game, if it has one. `par` is the par of the deal of the day, once
/// it is known.
pub fn of<B: DuelBoard>(
    session: &Session<B::Game>,
    progress: &Progress,
    par: Option<i32>,
    names: &BySeat<String>,
    language: Language,
) -> Option<Message> {
    let left = B::seating().left;
    match next_step::duplicate(session, progress).map(|duplicate| duplicate.carried) {
        Some(None) => Some(msg!("Game 1 of 2 in a duplicate match.")),
        Some(Some(carried)) => {
            let [left, right] = [left, left.other()].map(|seat| carried[seat]);
            let standing = msg!("Game 2 of 2. The match stands at {} – {}.", left, right);
            let caveat = session.game().assisted.then(|| msg!("A known deal is not rated."));
            Some(caveat.into_iter().fold(standing, Message::then))
        }
        None => daily::day_of(session.game())
            .map(|_| match par {
                Some(par) => {
                    msg!("The deal of the day. Par, the margin to beat, is {}.", signed(par))
                }
                None => msg!("Deal of the day"),
            })
            .or_else(|| {
                let game = session.game();
                conditions::described::<B>(game.conditions(), names, language)
                    .filter(|_| !game.conditions().is_standard())
            }),
    }
}

/// The tournament and the date of a game from a file.
pub fn event<G: Game>(game: &Record<G>) -> Option<Message> {
    let caption = game.event.caption();
    (!caption.is_empty()).then(|| Message::verbatim(isolated(&caption)))
}
