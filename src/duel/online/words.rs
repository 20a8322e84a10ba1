//! What the table says of a friend.

use std::cmp::Ordering;

use brav_core::play::{Duel, Record};
use brav_core::words::{Language, Message, isolated, msg};
use brav_online::{End, Party, Status};

use crate::duel::seats::friends_name;
use crate::ui::OfferKind;

pub fn played_elsewhere() -> Message {
    msg!("This game is being played in another window.")
}

/// How things stand with the friend in the game on the table, if that needs saying.
pub fn note<G: Duel>(
    game: &Record<G>,
    status: Option<&Status<G>>,
    language: Language,
) -> Option<Message> {
    let friend = friends_name(game.players(), language)?;
    let Some(status) = status else {
        let advice =
            msg!("This game has no link to {}. Click their seat to play on without them.", friend);
        return game.is_live().then_some(advice);
    };
    Some(match status {
        Status {
            end: Some(End::Left(Party::Friend)), offers_rematch: Some(Party::Player), ..
        } => {
            msg!("{} has declined the rematch.", friend)
        }
        Status { end: Some(End::Left(Party::Friend)), .. } => msg!("{} has left.", friend),
        Status { end: Some(_), .. } => return None,
        Status { save_failure: Some(_), .. } => {
            msg!("The game goes on as soon as it can be saved.")
        }
        Status { is_connected: false, .. } if game.is_live() => {
            msg!(
                "There is no connection to {}. The game goes on when you both have it open.",
                friend
            )
        }
        Status { is_connected: false, is_delivered: false, .. } => {
            msg!("{} will hear from you when you both have this game open.", friend)
        }
        Status { is_connected: false, .. } => msg!("{} is not connected.", friend),
        Status { asks_take_back: Some(Party::Player), .. } => {
            msg!("You have asked {} for a take-back. Esc withdraws that.", friend)
        }
        _ => return None,
    })
}

/// What waits for the player's answer on this link.
pub fn offer<G: Duel>(status: &Status<G>, language: Language) -> Option<(OfferKind, Message)> {
    let Some(game) = status.record() else {
        let asking = match status.visitor.as_deref()? {
            "" => msg!("Someone nearby asks to join."),
            name => msg!("{} asks to join.", isolated(name)),
        };
        return Some((OfferKind::Visitor, asking));
    };
    let friend = friends_name(game.players(), language)?;
    Some(match status {
        Status { end: Some(_), .. } if game.is_live() => {
            (OfferKind::Retry, msg!("The link to {} has broken.", friend))
        }
        Status { end: Some(_), .. } => return None,
        Status { asks_take_back: Some(Party::Friend), .. } => {
            (OfferKind::TakeBack, msg!("{} asks to take a move back.", friend))
        }
        Status { offers_rematch: Some(Party::Friend), .. } => {
            (OfferKind::Rematch, msg!("{} offers a rematch.", friend))
        }
        _ => return None,
    })
}

/// Whether the friend waits for the player's move or answer.
pub fn calls_player<G: Duel>(status: &Status<G>) -> bool {
    let has_turn = status.record().is_some_and(|game| {
        game.is_live() && game.players().remote_seat() != Some(game.now().mover())
    });
    has_turn || offer(status, Language::ENGLISH).is_some()
}

/// The news of a change in a link. While the game `is_seen`, most changes need none, since the
/// table shows them.
pub fn news<G: Duel>(
    before: &Status<G>,
    now: &Status<G>,
    is_seen: bool,
    language: Language,
) -> Option<Message> {
    let new_offer =
        offer(now, language).filter(|new| Some(new) != offer(before, language).as_ref());
    if let Some((_, words)) = new_offer {
        return (!is_seen).then_some(words);
    }
    let (old, game) = before.record().zip(now.record())?;
    let friend = friends_name(game.players(), language)?;
    let is_answered = before.asks_take_back == Some(Party::Player)
        && now.asks_take_back.is_none()
        && !now.has_withdrawn;
    let is_own_doing = game.resigned.is_some() && game.resigned != game.players().remote_seat();
    Some(match game.line().len().cmp(&old.line().len()) {
        _ if game.has_ended() && !old.has_ended() && !is_seen && !is_own_doing => {
            msg!("Your game with {} is over.", friend)
        }
        _ if game.has_ended() => return None,
        Ordering::Less if is_answered => msg!("{} lets you take your move back.", friend),
        _ if is_answered => msg!("{} says that the move stands.", friend),
        Ordering::Greater if !is_seen => msg!("{} has moved.", friend),
        _ => return None,
    })
}
