//! What the new-game dialog starts from.

use brav_core::play::{Conditions, Duel, Finished, Mode, PersonId, Record, Seat, Start, daily};
use brav_core::words::msg;
use brav_store::Profile;

use super::board::DuelBoard;
use super::seats::player_view;
use super::{conditions, statistics};
use crate::shell::{People, View, index_or_none, model};
use crate::ui;

/// The dialog offers the opponent and the conditions of the `last` game again, unless the settings or its result have
/// given `newer` conditions.
pub fn draw<B: DuelBoard>(
    last: &Record<B::Game>,
    newer: Option<Conditions>,
    games: &[Finished],
    people: &People,
    view: &View,
) {
    let (adapter, allowance) = (view.adapter::<ui::Duel>(), B::Game::ALLOWANCE);
    let start = last.local_start();
    let players = B::Game::players(&start);
    let own = players.owners_seat().unwrap_or(Seat::First);
    let opponent = &players[own.other()];
    // A guest who has not played yet was only there for want of a choice.
    let keeps_guest = opponent.id() == Some(PersonId::GUEST) && !last.is_blank();
    let has_partner = people.others().any(|other| Some(other.id) == opponent.id());
    let is_offered =
        |other: &Profile| Some(other.id) == opponent.id() || !(has_partner || keeps_guest);
    let standing = |id| statistics::standing::<B::Game>(games, Mode::Partner(id));

    adapter.set_own_name(people.own_name(view.language).map_or(view.say(&msg!("You")), Into::into));
    adapter.set_own_side(if own == B::seating().left { ui::Side::Left } else { ui::Side::Right });
    adapter.set_last_opponent(player_view(opponent));
    adapter.set_last_partner(index_or_none(people.others().position(is_offered)));
    adapter.set_partners(model(people.others().map(|other| standing(other.id))));
    adapter.set_was_online(last.start().is_online() && last.has_ended());
    let offered = match daily::day_of(last) {
        Some(_) => conditions::usual::<B>(view.settings),
        None => newer.unwrap_or(last.conditions().seen_from(own)),
    };
    adapter.set_usual_conditions(conditions::form(offered, allowance));
    adapter.set_allowance(conditions::allowance_view(allowance));
}
