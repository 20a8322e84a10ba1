//! The dialog in which a player invites a friend, or joins one.

use brav_core::play::{Conditions, Duel};
use brav_core::settings::Settings;
use brav_core::settings::online::{ADDRESS, RELAY, Relay};
use brav_core::words::{Message, Result, isolated, msg};
use brav_online::{Discovery, End, Invitation, Link, Status, network_down};
use brav_store::{SaveId, Session};
use slint::SharedString;

use super::friends::{self, Friends};
use super::identity;
use crate::duel::board::DuelBoard;
use crate::duel::conditions;
use crate::duel::seats::{called, friends_face};
use crate::shell::{Context, People, Rows, View};
use crate::ui::{self, LobbyStage, Screen};

/// The dialog's state, which is cleared when it closes. An open invitation outlasts it, since
/// `Friends` holds that.
#[derive(Default)]
pub struct Lobby {
    /// The invitation that was pasted or clicked.
    received: Option<Invitation>,
    discovery: Option<Discovery>,
    nearby: Vec<Invitation>,
    hosts: Rows<SharedString>,
    terms: Rows<SharedString>,
    pub friends: Rows<SharedString>,
    pub friend_views: Rows<ui::FriendView>,
    pub greetings: Rows<SharedString>,
}

impl Lobby {
    pub fn invite<G: Duel>(
        &mut self,
        name: &str,
        conditions: Conditions,
        friends: &mut Friends<G>,
        context: &mut Context,
    ) -> Result<()> {
        friends.invite(identity::called(name, context.people), conditions, context)?;
        self.leave_choices();
        Ok(())
    }

    pub fn receive<G: Duel>(&mut self, text: &str, friends: &Friends<G>) -> Result<()> {
        let invitation = Invitation::read(text, brav_games::PLAYED_ONLINE)?;
        check_not_own(&invitation, friends)?;
        self.received = Some(invitation);
        Ok(())
    }

    /// Joins the host of an invitation. If the player already has a game with that host, gives its
    /// id instead.
    pub fn join<G: Duel>(
        &mut self,
        name: &str,
        invitation: Invitation,
        friends: &mut Friends<G>,
        session: &mut Session<G>,
        context: &mut Context,
    ) -> Result<Option<SaveId>> {
        check_not_own(&invitation, friends)?;
        let game = match friends.of_host(&invitation) {
            Some(link) => link.status().id().cloned(),
            None => friends
                .join(identity::called(name, context.people), invitation, session, context)
                .map(|()| None)?,
        };
        self.leave_choices();
        Ok(game)
    }

    fn leave_choices(&mut self) {
        (self.received, self.discovery, self.nearby) = (None, None, Vec::new());
    }

    pub fn look_nearby<G: Duel>(&mut self, context: &Context) -> Result<()> {
        self.discovery = Some(Discovery::start(G::NAME, &friends::route(context)?, context.waker)?);
        Ok(())
    }

    pub fn nearby(&self, index: i32) -> Option<Invitation> {
        self.nearby.get(usize::try_from(index).ok()?).cloned()
    }

    pub fn copy<G: Duel>(status: &Status<G>, context: &mut Context) {
        if let Some(invitation) = status.invitation.as_ref().filter(|_| status.is_host) {
            let news = msg!("The invitation is copied. Paste it to a friend.");
            context.copy(invitation.to_string(), news);
        }
    }

    /// Follows a link whose first game has yet to begin.
    pub fn follow<G: Duel>(before: Option<&Status<G>>, now: &Status<G>, context: &mut Context) {
        let is_open = context.screen == Some(Screen::Online);
        let is_new = now.invitation.is_some() && before.is_some_and(|old| old.invitation.is_none());
        let problem = match &now.end {
            Some(End::Failed(cause)) => cause.clone(),
            Some(End::Left(_)) => msg!("Your friend has left."),
            None if is_new && is_open => return Self::copy(now, context),
            None if is_new => {
                return context.announce(msg!("Your invitation is open, under “Online”."));
            }
            None => return,
        };
        if is_open { context.refuse(problem) } else { context.report(problem) }
    }

    /// Collects the games nearby. Closing the dialog stops the looking, and stops offering the
    /// player's name to the network.
    pub fn update<G: Duel>(&mut self, friends: &Friends<G>, context: &mut Context) {
        if context.screen != Some(Screen::Online) {
            (self.received, self.discovery) = (None, None);
            if let Some(link) = friends.awaited().filter(|link| link.status().is_offered_nearby) {
                link.offer_nearby(false);
            }
        }
        match self.discovery.as_ref().map(Discovery::games).transpose() {
            Ok(games) => self.nearby = games.unwrap_or_default(),
            Err(problem) => {
                self.discovery = None;
                context.refuse(problem);
            }
        }
    }

    pub fn draw<B: DuelBoard>(&self, friends: &Friends<B::Game>, people: &People, view: &View) {
        let (adapter, awaited) =
            (view.adapter::<ui::Online>(), friends.awaited().map(Link::status));
        let terms = |invitation: &Invitation| {
            let host = called(&invitation.inviter.name, view.language);
            view.sentence(
                conditions::offered::<B>(invitation.conditions.swapped(), &host, view.language)
                    .as_ref(),
            )
        };
        adapter.set_stage(
            awaited.filter(|_| self.received.is_none()).map_or(LobbyStage::Choosing, stage),
        );
        adapter.set_name(identity::usual(people, view.settings).name.into());
        adapter.set_keeps_name(identity::is_named_by_setting(people));
        adapter.set_received(
            self.received.as_ref().map(Invitation::to_string).unwrap_or_default().into(),
        );
        if let Some(invitation) = &self.received {
            let title = B::title().text(view.language);
            adapter.set_inviter(view.say(&match invitation.inviter.name.as_str() {
                "" => msg!("A friend invites you to {}.", title),
                name => msg!("{} invites you to {}.", isolated(name), title),
            }));
            adapter
                .set_inviters_face(friends_face(invitation.inviter.face, people).number().into());
            adapter.set_terms(terms(invitation));
        }
        let is_down = friends.statuses().any(|status| status.is_network_down);
        adapter.set_trouble(view.sentence(is_down.then(network_down).as_ref()));
        if let Some(invitation) = awaited.and_then(|status| status.invitation.as_ref()) {
            adapter.set_invitation(invitation.to_string().into());
            adapter.set_reach(view.say(&reach(invitation, view.settings)));
            if self.received.is_none() {
                let friend = msg!("Friend").text(view.language);
                adapter.set_terms(
                    view.sentence(
                        conditions::offered::<B>(invitation.conditions, &friend, view.language)
                            .as_ref(),
                    ),
                );
            }
        }
        adapter.set_can_offer_nearby(view.settings.get(&ADDRESS).0.is_none());
        adapter.set_is_offered_nearby(awaited.is_some_and(|status| status.is_offered_nearby));
        let host = |game: &Invitation| match game.inviter.name.as_str() {
            "" => view.say(&msg!("A player with no name")),
            name => name.into(),
        };
        adapter.set_nearby_terms(self.terms.showing(self.nearby.iter().map(terms)));
        adapter.set_is_looking(self.discovery.is_some());
        adapter.set_nearby(self.hosts.showing(self.nearby.iter().map(host)));
    }
}

fn check_not_own<G: Duel>(invitation: &Invitation, friends: &Friends<G>) -> Result<()> {
    match friends.of_host(invitation).is_some_and(|link| link.status().is_host) {
        true => Err(msg!("This is your own invitation. Send it to your friend.")),
        false => Ok(()),
    }
}

fn stage<G: Duel>(status: &Status<G>) -> LobbyStage {
    match &status.invitation {
        None => LobbyStage::Preparing,
        Some(_) if status.is_host => LobbyStage::Inviting,
        Some(Invitation { ticket: None, .. }) if status.is_connected => LobbyStage::Knocking,
        Some(_) => LobbyStage::Joining,
    }
}

fn reach(invitation: &Invitation, settings: &Settings) -> Message {
    let direct = msg!(
        "The invitation holds your IP addresses, and works only where your friend can reach you directly, as on one network."
    );
    let reach = match (&invitation.host.relay, settings.get(&RELAY)) {
        (Some(_), _) => msg!("It works from anywhere."),
        (None, Relay::None) => msg!("You use no relay.").then(direct),
        (None, _) => msg!("No relay answered.").then(direct),
    };
    reach.then(msg!("The first to use it within a day gets the seat."))
}
