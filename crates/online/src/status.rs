//! How things stand with a friend, as the window and the command line see it.

use brav_core::play::{Conditions, Duel, Player, Record};
use brav_core::words::{Message, msg};
use brav_store::SaveId;

use super::invitation::Invitation;
use super::protocol::Greeting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Player,
    Friend,
}

/// Why a link has stopped.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Left(Party),
    Failed(Message),
}

/// A link's state at one moment. All that it says of the games is already on disk.
#[derive(Clone, Debug, PartialEq)]
pub struct Status<G: Duel> {
    /// A guest has the invitation from the start, and a host once it can be reached.
    pub invitation: Option<Invitation>,
    pub is_host: bool,
    pub is_connected: bool,
    /// This machine is on no network.
    pub is_network_down: bool,
    /// The host's name and game are announced to the local network.
    pub is_offered_nearby: bool,
    /// The name of someone nearby who asks for the seat.
    pub visitor: Option<String>,
    /// The newest game.
    pub game: Option<(SaveId, Record<G>)>,
    /// The game before it, as that ended.
    pub previous_game: Option<(SaveId, Record<G>)>,
    pub can_take_back: bool,
    pub asks_take_back: Option<Party>,
    /// The player has withdrawn a request for a take-back, and the friend has not moved since.
    pub has_withdrawn: bool,
    /// Who offers another game, and its conditions, in which the player counts as the first seat.
    pub offer: Option<(Party, Conditions)>,
    pub can_call_off: bool,
    /// Who called the last offer off, until there is another.
    pub called_off_by: Option<Party>,
    /// The friend's latest greeting, with a number that tells it from the one before.
    pub greeting: Option<(u32, Greeting)>,
    /// The milliseconds on the friend's clock, as they last told it.
    pub friends_time: Option<u32>,
    /// The friend has all of the player's moves.
    pub is_delivered: bool,
    /// Why the journal cannot be written, while that is so. The game stands still meanwhile.
    pub save_failure: Option<Message>,
    pub end: Option<End>,
}

impl<G: Duel> Status<G> {
    pub fn id(&self) -> Option<&SaveId> {
        self.game.as_ref().map(|(id, _)| id)
    }

    pub fn record(&self) -> Option<&Record<G>> {
        self.game.as_ref().map(|(_, record)| record)
    }

    /// Whether the invitation, which is the player's own or was accepted, is to this host.
    pub fn has_host_of(&self, invitation: &Invitation) -> bool {
        self.invitation.as_ref().is_some_and(|own| own.host.key == invitation.host.key)
    }

    pub fn friend(&self) -> Option<&Player> {
        let players = self.record()?.players();
        Some(&players[players.remote_seat()?])
    }

    pub fn offerer(&self) -> Option<Party> {
        self.offer.map(|(party, _)| party)
    }

    pub fn has_ended(&self) -> bool {
        self.record().is_some_and(Record::has_ended)
    }
}

pub fn network_down() -> Message {
    msg!("This computer is not connected to a network. Check its Wi-Fi or its cable.")
}
