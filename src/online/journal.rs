//! All that one side keeps of its games with one friend, so that they can go on after any break.

use std::net::SocketAddr;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::invitation::{Invitation, Key, Whereabouts};
use super::protocol::{Exchange, Role, Transcript};
use crate::play::{Controller, Duel, Player, Record};
use crate::store::{GameId, JournalFile};
use crate::words::{Result, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub key: Key,
    pub name: String,
}

/// Who plays, and where they find each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    pub name: String,
    /// A new key for each meeting, so that nobody can follow a player from one to the next.
    pub secret_key: [u8; 32],
    pub sockets: Vec<SocketAddr>,
    pub invitation: Invitation,
    /// Once there is one, the seat is theirs for good.
    pub friend: Option<Friend>,
    /// The names under which the games are saved.
    pub games: Vec<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Contents {
    meeting: Meeting,
    transcript: Transcript,
}

pub struct Journal<G: Duel> {
    pub(super) meeting: Meeting,
    pub(super) exchange: Exchange<G>,
    file: JournalFile,
    on_disk: Option<Contents>,
}

impl<G: Duel> Journal<G> {
    pub fn hosting(folder: &Path, name: &str) -> Result<Self> {
        let (game, host) = (G::NAME.to_owned(), Whereabouts::default());
        Self::new(folder, Role::Host, name, Invitation { game, host, ticket: Some(rand::random()) })
    }

    /// An invitation that this player has used before takes them back to its game.
    pub fn joining(folder: &Path, name: &str, invitation: Invitation) -> Result<Self> {
        if invitation.game != G::NAME {
            return Err(msg!("this invitation is for {}, not for {}", invitation.game, G::NAME));
        }
        let is_same = |journal: &Self| !journal.is_host() && journal.host() == invitation.host.key;
        let earlier = Self::all(folder).into_iter().flatten().find(is_same);
        let Some(mut earlier) = earlier else {
            return Self::new(folder, Role::Guest, name, invitation);
        };
        earlier.meeting.invitation = invitation;
        Ok(earlier)
    }

    fn new(folder: &Path, role: Role, name: &str, invitation: Invitation) -> Result<Self> {
        let meeting = Meeting {
            name: Player::new(name, Controller::Person)?.name().to_owned(),
            secret_key: rand::random(),
            sockets: Vec::new(),
            invitation,
            friend: None,
            games: Vec::new(),
        };
        let exchange = Exchange::new(role, rand::random());
        Ok(Self { meeting, exchange, file: JournalFile::create(folder)?, on_disk: None })
    }

    /// Those that are not in use, oldest first.
    pub fn all(folder: &Path) -> Vec<Result<Self>> {
        let files = JournalFile::all(folder).into_iter();
        files.filter_map(|file| Self::read(file).transpose()).collect()
    }

    fn read(file: JournalFile) -> Result<Option<Self>> {
        let read = file.read(|contents: Contents| {
            let exchange = Exchange::restore(contents.transcript.clone());
            Ok((exchange.map_err(|_| msg!("its moves break the rules"))?, contents))
        });
        let read = read.map_err(|cause| cause.at(msg!("An online game cannot go on")))?;
        Ok(read.map(|(exchange, contents)| Self {
            meeting: contents.meeting.clone(),
            exchange,
            file,
            on_disk: Some(contents),
        }))
    }

    pub fn is_host(&self) -> bool {
        self.exchange.role() == Role::Host
    }

    fn host(&self) -> Key {
        self.meeting.invitation.host.key
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.meeting.games.is_empty()
    }

    /// The newest game.
    pub fn game(&self) -> Option<(GameId, Record<G>)> {
        let Meeting { name, friend, games, .. } = &self.meeting;
        GameId::from_name(games.last()?).zip(self.exchange.record(name, &friend.as_ref()?.name))
    }

    /// Whether the last game has ended, the friend has all of it, and no rematch is offered.
    pub fn is_settled(&self) -> bool {
        let is_offered = [Role::Host, Role::Guest].map(|role| self.exchange.offers_rematch(role));
        self.exchange.has_ended() && self.exchange.is_delivered() && is_offered == [false; 2]
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.on_disk.is_some()
    }

    /// Writes whatever has changed.
    pub(super) fn save(&mut self) -> Result<()> {
        let new_name = || GameId::new().name().to_owned();
        self.meeting.games.resize_with(self.exchange.games_begun(), new_name);
        let contents = Contents {
            meeting: self.meeting.clone(),
            transcript: self.exchange.transcript().clone(),
        };
        if self.on_disk.as_ref() != Some(&contents) {
            self.file.write(&contents)?;
            self.on_disk = Some(contents);
        }
        Ok(())
    }

    pub fn remove(self) {
        self.file.remove();
    }
}
