//! All that one side keeps of its games with one friend, so that they can go on after any break.

use std::net::SocketAddr;
use std::path::Path;

use brav_core::play::{Controller, Duel, Player, Record, calendar};
use brav_core::words::{Message, Result, msg};
use brav_store::{JournalFile, SaveId};
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::invitation::{Invitation, Key, PeerAddress};
use super::protocol::{Exchange, Role, Transcript};

/// A meeting whose first game has not begun in this time is given up.
const INVITATION_LIFE: TimeDelta = TimeDelta::days(1);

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
    /// When the invitation was made or accepted. Format 1 lacks it.
    pub invited: Option<DateTime<Utc>>,
    /// The friend who has taken the seat, which is then theirs for good.
    pub friend: Option<Friend>,
    /// The names under which the games are saved.
    pub games: Vec<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub meeting: Meeting,
    pub transcript: Transcript,
}

/// Why a journal was not written.
#[derive(Debug)]
pub enum Unsaved {
    /// Another try may succeed.
    Failed(Message),
    /// The file has actions that this journal lacks, as when a synced folder brings them.
    Overtaken,
}

pub struct Journal<G: Duel> {
    pub(super) meeting: Meeting,
    pub(super) exchange: Exchange<G>,
    pub(super) file: JournalFile,
    on_disk: Option<Contents>,
}

impl<G: Duel> Journal<G> {
    pub fn hosting(folder: &Path, name: &str) -> Result<Self> {
        let (game, host) = (G::NAME.to_owned(), PeerAddress::default());
        Self::new(folder, Role::Host, name, Invitation { game, host, ticket: Some(rand::random()) })
    }

    pub(super) fn new(
        folder: &Path,
        role: Role,
        name: &str,
        invitation: Invitation,
    ) -> Result<Self> {
        let meeting = Meeting {
            name: Player::new(name, Controller::Person)?.name().to_owned(),
            secret_key: rand::random(),
            sockets: Vec::new(),
            invitation,
            invited: Some(calendar::now().to_utc()),
            friend: None,
            games: Vec::new(),
        };
        let exchange = Exchange::new(role, rand::random());
        Ok(Self { meeting, exchange, file: JournalFile::create(folder)?, on_disk: None })
    }

    /// Goes on from a file's `contents`. The file is set aside if they break the rules.
    pub(super) fn restore(file: JournalFile, contents: Contents) -> Result<Self> {
        let Ok(exchange) = Exchange::restore(contents.transcript.clone()) else {
            return Err(file.set_aside(msg!("its moves break the rules")));
        };
        let mut meeting = contents.meeting.clone();
        meeting.invited = meeting.invited.or_else(|| file.modified().map(DateTime::from));
        Ok(Self { meeting, exchange, file, on_disk: Some(contents) })
    }

    pub fn is_host(&self) -> bool {
        self.exchange.role() == Role::Host
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.meeting.games.is_empty()
    }

    /// Why the meeting is off, once its invitation has gone unused for too long. A wrong clock can
    /// date the invitation in the future, which counts as age too.
    pub(super) fn expiry(&self) -> Option<Message> {
        let age = (calendar::now().to_utc() - self.meeting.invited?).abs();
        (!self.has_begun() && age > INVITATION_LIFE)
            .then(|| msg!("The invitation was not used within a day, so it has expired."))
    }

    /// The newest game.
    pub fn game(&self) -> Option<(SaveId, Record<G>)> {
        let Meeting { name, friend, games, .. } = &self.meeting;
        SaveId::from_name(games.last()?).zip(self.exchange.record(name, &friend.as_ref()?.name))
    }

    /// The game before the newest, as it ended.
    pub fn previous_game(&self) -> Option<(SaveId, Record<G>)> {
        let Meeting { name, friend, games, .. } = &self.meeting;
        let record = self.exchange.previous_record(name, &friend.as_ref()?.name);
        SaveId::from_name(games.iter().nth_back(1)?).zip(record)
    }

    /// Whether the game with this id has stood as it is `saved`, at any time that the journal knows of.
    /// If not, the save has gone on without this journal.
    pub fn has_reached(&self, id: &SaveId, saved: &Record<G>) -> bool {
        let index = self.meeting.games.iter().position(|name| name == id.name());
        index.is_some_and(|index| self.exchange.has_reached(index + 1, saved))
    }

    /// Whether the last game has ended, the friend has all of it, and no rematch is offered.
    pub fn is_settled(&self) -> bool {
        let is_offered = [Role::Host, Role::Guest].map(|role| self.exchange.offers_rematch(role));
        self.exchange.has_ended() && self.exchange.is_delivered() && is_offered == [false; 2]
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.on_disk.is_some()
    }

    fn is_overtaken(&self) -> bool {
        let found = self.file.read::<Contents>().ok().flatten();
        found.is_some_and(|found| !self.exchange.transcript().includes(&found.transcript))
    }

    /// Writes whatever has changed.
    pub(super) fn save(&mut self) -> Result<(), Unsaved> {
        let new_name = || SaveId::generate().name().to_owned();
        self.meeting.games.resize_with(self.exchange.games_begun(), new_name);
        let contents = Contents {
            meeting: self.meeting.clone(),
            transcript: self.exchange.transcript().clone(),
        };
        if self.on_disk.as_ref() != Some(&contents) {
            if self.is_overtaken() {
                return Err(Unsaved::Overtaken);
            }
            self.file.write(&contents).map_err(Unsaved::Failed)?;
            self.on_disk = Some(contents);
        }
        Ok(())
    }

    pub fn remove(self) {
        if !self.is_overtaken() {
            self.file.remove();
        }
    }
}
