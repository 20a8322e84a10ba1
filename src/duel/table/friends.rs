//! The list of friends: playing one again, going online, and greetings.

use brav_core::play::{Conditions, Duel, Edge, Mode, Seat};
use brav_core::words::{Result, msg};
use brav_online::{Greeting, Intent, Party, Status};
use brav_store::SaveId;
use slint::ComponentHandle;

use super::{DuelGame, DuelTable};
use crate::duel::next_step::NextStep;
use crate::duel::online::{calls_player, state_of};
use crate::duel::seats::{called, friends_face};
use crate::duel::{conditions, statistics};
use crate::shell::{Context, Dispatcher, View, action};
use crate::ui::{self, AppWindow, FriendState, Screen};

/// The conditions of a meeting's newest game, in which the player counts as the first seat.
fn last_conditions<G: Duel>(status: &Status<G>) -> Conditions {
    let of_game = status.record().map(|game| {
        game.conditions().seen_from(game.players().owners_seat().unwrap_or(Seat::First))
    });
    of_game.unwrap_or_default()
}

impl<B: DuelGame> DuelTable<B> {
    pub(super) fn connect_friends(window: &AppWindow, on: &Dispatcher<Self>) {
        let online: ui::Online = window.global();
        online.on_go_back(action!(on, |table, context, row| table.with_friend(
            row,
            context,
            |table, id, context| {
                table.bring_to_table(id, context);
                Ok(())
            }
        )));
        online.on_play_again(action!(on, |table, context, row| table.with_friend(
            row,
            context,
            Self::play_again
        )));
        online.on_challenge(action!(on, |table, context, row, form| table.with_friend(
            row,
            context,
            |table, id, context| {
                context.show(Screen::Online);
                table.challenge(id, conditions::from_form::<B::Game>(&form)?, context)
            }
        )));
        online.on_call_off(action!(on, |table, context, row| {
            table.with_friend(row, context, |table, id, context| {
                table.friends.submit(id, Intent::CallOff, context)
            })
        }));
        online.on_forget(action!(on, |table, context, row| table.with_friend(
            row,
            context,
            |table, id, _| table.friends.forget(id)
        )));
        online.on_go_online(action!(on, |table, context, is_online| {
            context.attempt(|context| table.friends.go_online(is_online, context));
        }));
        online.on_greet(action!(on, |table, context, index| table.greet(index, context)));
    }

    /// Does some work on the newest game with the friend in a row of the list.
    fn with_friend(
        &mut self,
        row: i32,
        context: &mut Context,
        work: impl FnOnce(&mut Self, &SaveId, &mut Context) -> Result<()>,
    ) {
        if let Some(id) =
            self.friends.all().get(row as usize).and_then(|status| status.id()).cloned()
        {
            context.attempt(|context| work(self, &id, context));
        }
    }

    /// Accepts the friend's challenge, or else offers a game like the last, with any head start brought up to date.
    fn play_again(&mut self, id: &SaveId, context: &mut Context) -> Result<()> {
        let Some(status) = self.friends.status_of(id) else { return Ok(()) };
        let conditions = match (status.offer, last_conditions(status), status.friend()) {
            (Some((_, offered)), ..) => offered,
            (None, last, Some(friend)) if last.head_start != 0 => {
                let games = statistics::of_mode(
                    &statistics::finished(&self.top.session),
                    Mode::with_friend(friend),
                );
                Edge::of(&games, B::Game::ALLOWANCE).evened(last, B::Game::ALLOWANCE)
            }
            (None, last, _) => last,
        };
        self.challenge(id, conditions, context)
    }

    fn challenge(
        &mut self,
        id: &SaveId,
        conditions: Conditions,
        context: &mut Context,
    ) -> Result<()> {
        match self.friends.status_of(id) {
            Some(status) if !status.has_ended() => {
                Err(msg!("Finish your game with this friend first."))
            }
            Some(Status { offer: Some((party, offered)), .. }) if *offered != conditions => {
                Err(match party {
                    Party::Player => {
                        msg!("You have challenged this friend already. Withdraw that first.")
                    }
                    Party::Friend => {
                        msg!("This friend has just challenged you. Accept or decline that first.")
                    }
                })
            }
            _ => self.friends.submit(id, Intent::Offer(conditions), context),
        }
    }

    /// Offers or accepts a rematch of the game on the table, or opens the dialog if its friend is not in the list.
    pub(super) fn offer_rematch(&mut self, step: NextStep, context: &mut Context) {
        let id = self.top.session.id().clone();
        let Some(status) = self.friends.status_of(&id) else { return context.show(Screen::Online) };
        let conditions =
            status.offer.map_or(step.conditions(last_conditions(status)), |(_, offered)| offered);
        context.attempt(|context| self.challenge(&id, conditions, context));
    }

    fn greet(&mut self, index: i32, context: &mut Context) {
        if let Some((link, greeting)) = self.link().zip(Greeting::ALL.get(index as usize)) {
            link.greet(*greeting);
            context.announce(greeting.words().at(msg!("You")));
        }
        context.show(Screen::Table);
    }

    pub(super) fn draw_friends(&self, view: &View) {
        let adapter: ui::Online = view.adapter();
        if view.screen == Screen::Greetings {
            adapter.set_greetings(
                self.lobby
                    .greetings
                    .showing(Greeting::ALL.map(|greeting| view.say(&greeting.words()))),
            );
        }
        if !matches!(view.screen, Screen::Online | Screen::NewGame) {
            return;
        }
        let (all, games) = (self.friends.all(), statistics::finished(&self.top.session));
        let friends = || all.iter().filter_map(|status| Some((*status, status.friend()?)));
        let views = friends().map(|(status, friend)| ui::FriendView {
            face: friends_face(friend.face().unwrap_or_default(), &self.top.people).number().into(),
            standing: statistics::standing::<B::Game>(&games, Mode::with_friend(friend)),
            state: match status.offerer() {
                _ if !status.has_ended() => FriendState::Playing,
                Some(Party::Player) => FriendState::Challenging,
                Some(Party::Friend) => FriendState::Challenged,
                None => FriendState::Idle,
            },
            news: view
                .sentence(state_of::<B>(status, self.friends.is_online(), view.language).as_ref()),
            waits: calls_player(status),
            is_connected: status.is_connected,
            can_call_off: status.can_call_off,
        });
        adapter.set_friend_views(self.lobby.friend_views.showing(views));
        adapter.set_friends(
            self.lobby
                .friends
                .showing(friends().map(|(_, friend)| called(friend.name(), view.language).into())),
        );
        adapter.set_is_online(self.friends.is_online());
        adapter.set_has_unheard(self.friends.has_unheard());
    }
}
