//! The conditions of a game in words, and as the dialogs have them.

use brav_core::play::{Allowance, BySeat, Conditions, Duel, Seat};
use brav_core::settings::Settings;
use brav_core::words::{Language, Message, Result, msg};

use super::board::DuelBoard;
use crate::ui::{self, Party};

/// A sentence for each choice that was made, if any was.
pub fn described<B: DuelBoard>(
    conditions: Conditions,
    names: &BySeat<String>,
    language: Language,
) -> Option<Message> {
    let favoured = Seat::BOTH.into_iter().find(|seat| conditions.head_start_of(*seat) > 0);
    let head_start = favoured.map(|seat| {
        let size = B::head_start_words(conditions.head_start_of(seat).into());
        msg!("Head start: {}, {}.", names[seat], size.text(language))
    });
    let length = conditions.length.map(|length| msg!("{} moves each.", length));
    let help = conditions.helped.map(|seat| msg!("Sees the best moves: {}.", names[seat]));
    let clock = match (conditions.minutes, conditions.increment) {
        (0, _) => None,
        (minutes, 0) => Some(msg!("{} min each.", minutes)),
        (minutes, seconds) => Some(msg!("{} min + {} s each.", minutes, seconds)),
    };
    [head_start, length, help, clock].into_iter().flatten().reduce(Message::then)
}

/// Like `described`, for a game that is offered online. In its conditions the player counts as the first seat.
pub fn offered<B: DuelBoard>(
    conditions: Conditions,
    friend: &str,
    language: Language,
) -> Option<Message> {
    described::<B>(conditions, &BySeat([msg!("You").text(language), friend.to_owned()]), language)
}

pub fn usual<B: DuelBoard>(settings: &Settings) -> Conditions {
    B::Game::ALLOWANCE.check(B::usual_conditions(settings)).unwrap_or_default()
}

/// The conditions of a dialog, in which the player counts as the first seat.
pub fn from_form<G: Duel>(form: &ui::Conditions) -> Result<Conditions> {
    let small = |number: i32| u8::try_from(number).unwrap_or(u8::MAX);
    G::ALLOWANCE.check(Conditions {
        length: (form.length != 0).then(|| small(form.length)),
        head_start: i8::try_from(form.head_start).unwrap_or(i8::MAX),
        helped: match form.helped {
            Party::Nobody => None,
            Party::You => Some(Seat::First),
            Party::Opponent => Some(Seat::Second),
        },
        minutes: small(form.minutes),
        increment: small(form.increment),
    })
}

/// These conditions, in which the player counts as the first seat, for a dialog to start from.
pub fn form(conditions: Conditions, allowance: Allowance) -> ui::Conditions {
    ui::Conditions {
        length: conditions.length.map_or(allowance_view(allowance).most_length, i32::from),
        minutes: conditions.minutes.into(),
        increment: conditions.increment.into(),
        head_start: conditions.head_start.into(),
        helped: match conditions.helped {
            None => Party::Nobody,
            Some(Seat::First) => Party::You,
            Some(Seat::Second) => Party::Opponent,
        },
    }
}

pub fn allowance_view(allowance: Allowance) -> ui::Allowance {
    let [least_length, most_length] = allowance.lengths.unwrap_or_default().map(i32::from);
    ui::Allowance { least_length, most_length, most_head_start: allowance.most_head_start.into() }
}
