//! The dialog in which a player invites a friend, or joins one.

use brav_core::play::Duel;
use brav_core::settings::Settings;
use brav_core::settings::online::{ADDRESS, NAME, Name, RELAY, Relay};
use brav_core::words::{Message, Result, msg};
use brav_online::{Discovery, End, Invitation, Link, NearbyGame, Status};
use brav_store::{SaveId, Session};
use slint::SharedString;

use super::friends::{self, Friends};
use crate::duel::seats::friends_name;
use crate::shell::{Context, Rows, View};
use crate::ui::{self, LobbyStage, Screen};

/// The dialog has room for so many games under way. The list of games has them all.
const SHOWN_GAMES: usize = 2;

/// The dialog's state, which is cleared when it closes. An open invitation outlasts it, since
/// `Friends` holds that.
#[derive(Default)]
pub struct Lobby {
    /// The invitation that was pasted or clicked.
    received: String,
    discovery: Option<Discovery>,
    nearby: Vec<NearbyGame>,
    hosts: Rows<SharedString>,
    friends: Rows<SharedString>,
}

impl Lobby {
    pub fn invite<G: Duel>(
        &mut self,
        name: &str,
        friends: &mut Friends<G>,
        context: &mut Context,
    ) -> Result<()> {
        friends.invite(name, context)?;
        self.leave_choices(name, context);
        Ok(())
    }

    pub fn receive<G: Duel>(&mut self, text: &str, friends: &Friends<G>) -> Result<()> {
        let invitation = Invitation::read(text, brav_games::PLAYED_ONLINE)?;
        check_not_own(&invitation, friends)?;
        self.received = invitation.to_string();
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
            None => friends.join(name, invitation, session, context).map(|()| None)?,
        };
        self.leave_choices(name, context);
        Ok(game)
    }

    fn leave_choices(&mut self, name: &str, context: &mut Context) {
        *self = Self::default();
        if context.settings.get(&NAME).0 != name.trim() {
            context.set(&NAME, &Name(name.trim().to_owned()));
        }
    }

    pub fn look_nearby<G: Duel>(&mut self, context: &Context) -> Result<()> {
        self.discovery = Some(Discovery::start(G::NAME, &friends::route(context)?, context.waker)?);
        Ok(())
    }

    pub fn nearby(&self, index: i32) -> Option<Invitation> {
        Some(self.nearby.get(usize::try_from(index).ok()?)?.invitation.clone())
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
            (self.received, self.discovery) = (String::new(), None);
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

    pub fn draw<G: Duel>(&self, friends: &Friends<G>, on_table: &SaveId, view: &View) {
        let (adapter, awaited) =
            (view.adapter::<ui::Online>(), friends.awaited().map(Link::status));
        let games = friends.games_besides(on_table);
        let names = games.filter_map(|(_, game)| friends_name(game.players(), view.language));
        adapter.set_friends(self.friends.showing(names.take(SHOWN_GAMES).map(SharedString::from)));
        adapter.set_stage(
            awaited.filter(|_| self.received.is_empty()).map_or(LobbyStage::Choosing, stage),
        );
        adapter.set_name(view.settings.get(&NAME).0.into());
        adapter.set_received(self.received.as_str().into());
        if let Some(invitation) = awaited.and_then(|status| status.invitation.as_ref()) {
            adapter.set_invitation(invitation.to_string().into());
            adapter.set_reach(view.say(&reach(invitation, view.settings)));
        }
        adapter.set_can_offer_nearby(view.settings.get(&ADDRESS).0.is_none());
        adapter.set_is_offered_nearby(awaited.is_some_and(|status| status.is_offered_nearby));
        let host = |game: &NearbyGame| match game.host_name.as_str() {
            "" => view.say(&msg!("A player with no name")),
            name => name.into(),
        };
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
        "It holds your IP addresses, and works only where your friend can reach you directly, as on one network."
    );
    let reach = match (&invitation.host.relay, settings.get(&RELAY)) {
        (Some(_), _) => msg!("It works from anywhere."),
        (None, Relay::None) => msg!("You use no relay.").then(direct),
        (None, _) => msg!("No relay answered.").then(direct),
    };
    reach.then(msg!("The first to use it within a day gets the seat."))
}
