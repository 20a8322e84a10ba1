//! How things stand with a friend, as the window and the command line see it.

use super::Invitation;
use crate::play::{Duel, Record};
use crate::store::GameId;
use crate::words::Message;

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

/// All that it tells of is on disk.
#[derive(Clone, Debug, PartialEq)]
pub struct Status<G: Duel> {
    /// A guest has it from the start, and a host once it can be reached.
    pub invitation: Option<Invitation>,
    pub is_host: bool,
    pub is_connected: bool,
    /// The name of someone nearby who asks for the seat.
    pub visitor: Option<String>,
    /// The newest game.
    pub game: Option<(GameId, Record<G>)>,
    pub can_take_back: bool,
    pub asks_take_back: Option<Party>,
    pub offers_rematch: Option<Party>,
    /// The friend has all of the player's moves.
    pub is_delivered: bool,
    pub end: Option<End>,
}

impl<G: Duel> Status<G> {
    pub fn id(&self) -> Option<&GameId> {
        self.game.as_ref().map(|(id, _)| id)
    }

    pub fn record(&self) -> Option<&Record<G>> {
        self.game.as_ref().map(|(_, record)| record)
    }

    /// Whether the invitation, which is the player's own or was accepted, is to this host.
    pub fn has_host_of(&self, invitation: &Invitation) -> bool {
        self.invitation.as_ref().is_some_and(|own| own.host.key == invitation.host.key)
    }

    pub fn has_ended(&self) -> bool {
        self.record().is_some_and(Record::has_ended)
    }
}
