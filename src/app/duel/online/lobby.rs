//! The dialog in which a player invites a friend, or joins one.

use slint::SharedString;

use super::friends::{self, Friends};
use crate::app::duel::seats::friends_name;
use crate::app::shell::{Context, Rows, View};
use crate::app::ui::{self, LobbyStage, Screen};
use crate::online::{End, Invitation, Link, Lookout, NearbyGame, Status};
use crate::play::Duel;
use crate::settings::Settings;
use crate::settings::online::{ADDRESS, NAME, Name, RELAY, Relay};
use crate::store::GameId;
use crate::words::{Message, Result, msg};

/// The dialog has room for so many games under way. The list of games has them all.
const SHOWN_GAMES: usize = 2;

/// All of it goes when the dialog closes. An invitation that is open stays so, among the `Friends`.
#[derive(Default)]
pub struct Lobby {
    /// What was pasted or clicked.
    received: String,
    lookout: Option<Lookout>,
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
        let invitation: Invitation = text.parse()?;
        check_not_own(&invitation, friends)?;
        self.received = invitation.to_string();
        Ok(())
    }

    /// Gives the game that the player has with this host already, if they have one.
    pub fn join<G: Duel>(
        &mut self,
        name: &str,
        invitation: Invitation,
        friends: &mut Friends<G>,
        context: &mut Context,
    ) -> Result<Option<GameId>> {
        check_not_own(&invitation, friends)?;
        let game = match friends.of_host(&invitation) {
            Some(link) => link.status().id().cloned(),
            None => friends.join(name, invitation, context).map(|()| None)?,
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
        self.lookout = Some(Lookout::start(G::NAME, &friends::route(context)?, context.waker)?);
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

    pub fn update(&mut self, context: &mut Context) {
        if context.screen != Some(Screen::Online) {
            (self.received, self.lookout) = (String::new(), None);
        }
        match self.lookout.as_ref().map(Lookout::games).transpose() {
            Ok(games) => self.nearby = games.unwrap_or_default(),
            Err(problem) => {
                self.lookout = None;
                context.refuse(problem);
            }
        }
    }

    pub fn draw<G: Duel>(&self, friends: &Friends<G>, on_table: &GameId, view: &View) {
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
        let host = |game: &NearbyGame| match game.host_name.as_str() {
            "" => view.say(&msg!("A player with no name")),
            name => name.into(),
        };
        adapter.set_is_looking(self.lookout.is_some());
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
    let direct = msg!("It works only where your friend can reach you directly, as on one network.");
    let reach = match (&invitation.host.relay, settings.get(&RELAY)) {
        (Some(_), _) => msg!("It works from anywhere."),
        (None, Relay::None) => msg!("You use no relay.").then(direct),
        (None, _) => msg!("No relay answered.").then(direct),
    };
    let nearby = settings
        .get(&ADDRESS)
        .0
        .is_none()
        .then(|| msg!("Players on your network can also ask to join."));
    nearby.into_iter().fold(reach.then(msg!("The first to use it gets the seat.")), Message::then)
}
