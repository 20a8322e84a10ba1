//! What the table says of a friend.

use std::cmp::Ordering;

use brav_core::play::{Duel, Record, calendar};
use brav_core::settings::online::GREETINGS;
use brav_core::words::{Language, Message, isolated, msg, written_date};
use brav_online::{End, Party, Status, network_down};

use crate::duel::board::DuelBoard;
use crate::duel::conditions;
use crate::duel::seats::friends_name;
use crate::shell::Context;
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
        Status { end: Some(End::Left(Party::Friend)), .. } => {
            msg!("{} has left.", friend).then(msg!("Another game needs a new invitation."))
        }
        Status { end: Some(_), .. } => return None,
        Status { save_failure: Some(_), .. } => {
            msg!("The game goes on as soon as it can be saved.")
        }
        Status { is_network_down: true, .. } => network_down(),
        Status { is_connected: false, offer: Some((Party::Player, _)), .. } => {
            msg!("Your challenge waits until {} goes online.", friend)
        }
        Status { called_off_by: Some(Party::Friend), .. } => {
            msg!("{} has called the next game off.", friend)
        }
        Status { is_connected: false, .. } if game.is_live() && game.conditions().minutes > 0 => {
            msg!("{} is away from this game. Both clocks wait.", friend)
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
pub fn offer<B: DuelBoard>(
    status: &Status<B::Game>,
    language: Language,
) -> Option<(OfferKind, Message)> {
    let Some(game) = status.record() else {
        let asking = match status.visitor.as_deref()? {
            "" => msg!("Someone nearby asks to join."),
            name => msg!("{} asks to join.", isolated(name)),
        };
        return Some((OfferKind::Visitor, asking));
    };
    let friend = friends_name(game.players(), language)?;
    Some(match status {
        Status { end: Some(End::Failed(_)), .. } if game.is_live() => {
            (OfferKind::Retry, msg!("The link to {} has broken.", friend))
        }
        Status { end: Some(_), .. } => return None,
        Status { asks_take_back: Some(Party::Friend), .. } => {
            (OfferKind::TakeBack, msg!("{} asks to take a move back.", friend))
        }
        Status { offer: Some((Party::Friend, offered)), .. } => {
            let terms = conditions::offered::<B>(*offered, &friend, language);
            (
                OfferKind::Rematch,
                msg!("{} offers another game.", friend)
                    .then(terms.unwrap_or(msg!("It is a standard one."))),
            )
        }
        _ => return None,
    })
}

/// How things stand with a friend in the list. `is_listening` says that the player would know if they were online.
pub fn state_of<B: DuelBoard>(
    status: &Status<B::Game>,
    is_listening: bool,
    language: Language,
) -> Option<Message> {
    let game = status.record()?;
    let friend = friends_name(game.players(), language)?;
    let state = match status.offerer() {
        _ if game.is_live() && !status.is_connected && game.conditions().minutes > 0 => {
            msg!("Unfinished game: both clocks wait.")
        }
        _ if game.is_live() && game.players().remote_seat() == Some(game.now().mover()) => {
            msg!("Unfinished game: their turn.")
        }
        _ if game.is_live() => msg!("Unfinished game: your turn."),
        Some(Party::Friend) => msg!("Challenges you."),
        Some(Party::Player) if status.is_connected => msg!("Waiting for an answer…"),
        Some(Party::Player) => msg!("Your challenge waits until {} goes online.", friend),
        None if status.is_connected && status.called_off_by == Some(Party::Friend) => {
            msg!("Online now.").then(msg!("{} has called the next game off.", friend))
        }
        None if status.is_connected => msg!("Online now."),
        None if is_listening => msg!("Not online."),
        None if status.id()?.begun()?.date() == calendar::today() => msg!("You played today."),
        None => {
            msg!("Last played on {}.", written_date(status.id()?.begun()?.date()).text(language))
        }
    };
    let terms =
        status.offer.and_then(|(_, offered)| conditions::offered::<B>(offered, &friend, language));
    Some(terms.into_iter().fold(state, Message::then))
}

/// Whether the friend waits for the player's move or answer.
pub fn calls_player<G: Duel>(status: &Status<G>) -> bool {
    let has_turn = status.record().is_some_and(|game| {
        game.is_live() && game.players().remote_seat() != Some(game.now().mover())
    });
    let asks = [status.asks_take_back, status.offerer()].contains(&Some(Party::Friend));
    has_turn || asks || status.visitor.is_some()
}

/// The news of a change in a link. While the game `is_seen`, most changes need none, since the
/// table shows them.
pub fn news<B: DuelBoard>(
    before: &Status<B::Game>,
    now: &Status<B::Game>,
    is_seen: bool,
    context: &Context,
) -> Option<Message> {
    let (language, offer) = (context.language, offer::<B>);
    let new_offer =
        offer(now, language).filter(|new| Some(new) != offer(before, language).as_ref());
    if let Some((_, words)) = new_offer {
        return (!is_seen).then_some(words);
    }
    let (old, game) = before.record().zip(now.record())?;
    let friend = friends_name(game.players(), language)?;
    if let Some((_, greeting)) =
        now.greeting.filter(|_| now.greeting != before.greeting && context.settings.get(&GREETINGS))
    {
        return Some(greeting.words().at(Message::verbatim(friend)));
    }
    let is_answered = before.asks_take_back == Some(Party::Player)
        && now.asks_take_back.is_none()
        && !now.has_withdrawn;
    let is_own_doing = game.resigned.is_some() && game.resigned != game.players().remote_seat();
    Some(match game.line().len().cmp(&old.line().len()) {
        _ if game.has_ended() && !old.has_ended() && !is_seen && !is_own_doing => {
            msg!("Your game with {} is over.", friend)
        }
        _ if now.called_off_by == Some(Party::Friend) && before.offer.is_some() && !is_seen => {
            msg!("{} has called the next game off.", friend)
        }
        _ if game.has_ended() => return None,
        Ordering::Less if is_answered => msg!("{} lets you take your move back.", friend),
        _ if is_answered => msg!("{} says that the move stands.", friend),
        Ordering::Greater if !is_seen && game.conditions().minutes > 0 => {
            msg!("{} has moved.", friend).then(msg!("Your clock is running."))
        }
        Ordering::Greater if !is_seen => msg!("{} has moved.", friend),
        _ => return None,
    })
}
