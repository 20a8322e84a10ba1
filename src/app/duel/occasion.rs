//! What is special about a game, which the table says as it begins.

use super::board::Board;
use super::desk::Desk;
use super::sequel;
use crate::play::daily;
use crate::words::{Message, msg, signed};

/// `par` is that of the deal of the day, once it is known.
pub fn of<B: Board>(desk: &Desk<B>, par: Option<i32>) -> Option<Message> {
    let left = B::seating().left;
    match sequel::duplicate(desk).map(|duplicate| duplicate.carried) {
        Some(None) => Some(msg!("Game 1 of 2 in a duplicate match.")),
        Some(Some(carried)) => {
            let [left, right] = [left, left.other()].map(|seat| carried[seat]);
            let standing = msg!("Game 2 of 2. The match stands at {} – {}.", left, right);
            let caveat = desk.session.game().assisted.then(|| msg!("A known deal is not rated."));
            Some(caveat.into_iter().fold(standing, Message::then))
        }
        None => daily::day_of(desk.session.game()).map(|_| match par {
            Some(par) => {
                msg!("The deal of the day. Par is {}: your score less Fox’s.", signed(par))
            }
            None => msg!("Deal of the day"),
        }),
    }
}
