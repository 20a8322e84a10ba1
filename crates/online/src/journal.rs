//! All that one side keeps of its games with one friend, so that they can go on after any break.

use std::net::SocketAddr;
use std::path::Path;

use brav_core::play::{
    BySeat, Conditions, Controller, Duel, PersonId, Player, Record, calendar, fingerprint,
};
use brav_core::words::{Message, Result, msg};
use brav_store::{JournalFile, SaveId};
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::invitation::{Invitation, Key, PeerAddress};
use super::protocol::{Exchange, Identity, Intent, Role, Transcript};
use super::status::{Party, Status};

/// A meeting whose first game has not begun in this time is given up.
const INVITATION_LIFE: TimeDelta = TimeDelta::days(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub key: Key,
    #[serde(flatten)]
    pub identity: Identity,
}

impl Friend {
    /// The friend in a seat, where their key is what they are known by.
    fn as_player(&self) -> Player {
        let Identity { name, face } = &self.identity;
        Player::shortening(name, Controller::Remote).known(PersonId(fingerprint(self.key)), *face)
    }
}

/// Who plays, and where they find each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    #[serde(flatten)]
    pub own: Identity,
    /// A new key for each meeting, so that two friends cannot tell that they know the same person.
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

impl From<Unsaved> for Message {
    fn from(unsaved: Unsaved) -> Self {
        match unsaved {
            Unsaved::Failed(cause) => cause.at(msg!("The online game cannot be saved")),
            Unsaved::Overtaken => msg!("This game has gone on in another copy of the program."),
        }
    }
}

fn checked(own: Identity) -> Result<Identity> {
    Player::new(&own.name, Controller::Person).map(|_| own.shortened())
}

pub struct Journal<G: Duel> {
    pub(super) meeting: Meeting,
    pub(super) exchange: Exchange<G>,
    pub(super) file: JournalFile,
    on_disk: Option<Contents>,
}

impl<G: Duel> Journal<G> {
    /// In the `conditions` of the first game, the player counts as the first seat.
    pub fn hosting(folder: &Path, own: Identity, conditions: Conditions) -> Result<Self> {
        let invitation = Invitation {
            game: G::NAME.to_owned(),
            host: PeerAddress::default(),
            ticket: Some(rand::random()),
            inviter: own.shortened(),
            conditions,
        };
        Self::new(folder, Role::Host, own, invitation)
    }

    pub(super) fn new(
        folder: &Path,
        role: Role,
        own: Identity,
        invitation: Invitation,
    ) -> Result<Self> {
        let conditions = G::ALLOWANCE.check(invitation.conditions)?;
        let meeting = Meeting {
            own: checked(own)?,
            secret_key: rand::random(),
            sockets: Vec::new(),
            invitation,
            invited: Some(calendar::now().to_utc()),
            friend: None,
            games: Vec::new(),
        };
        let exchange = Exchange::new(role, rand::random(), conditions);
        Ok(Self { meeting, exchange, file: JournalFile::create(folder)?, on_disk: None })
    }

    /// Goes on from a file's `contents`. The file is set aside if they break the rules.
    pub(super) fn restore(file: JournalFile, contents: Contents) -> Result<Self> {
        let Some(exchange) = Exchange::restore(contents.transcript.clone()) else {
            return Err(file.set_aside(msg!("its moves break the rules")));
        };
        let mut meeting = contents.meeting.clone();
        meeting.invited = meeting.invited.or_else(|| file.modified().map(DateTime::from));
        Ok(Self { meeting, exchange, file, on_disk: Some(contents) })
    }

    /// Changes how the player appears to the friend.
    pub fn introduce(&mut self, own: &Identity) {
        self.meeting.own = own.shortened();
    }

    /// Does what the player asks while there is no link, if it is allowed. The friend hears of it over the next.
    pub fn submit(&mut self, intent: Intent<G::Move>) -> Result<()> {
        self.exchange.submit(intent).ok();
        Ok(self.save()?)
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

    /// The player and then the friend, once there is one.
    fn players(&self) -> Option<BySeat<Player>> {
        let own = Player::shortening(&self.meeting.own.name, Controller::Person);
        Some(BySeat([own, self.meeting.friend.as_ref()?.as_player()]))
    }

    /// The newest game.
    pub fn game(&self) -> Option<(SaveId, Record<G>)> {
        SaveId::from_name(self.meeting.games.last()?).zip(self.exchange.record(self.players()?))
    }

    /// The game before the newest, as it ended.
    pub fn previous_game(&self) -> Option<(SaveId, Record<G>)> {
        let record = self.exchange.previous_record(self.players()?);
        SaveId::from_name(self.meeting.games.iter().nth_back(1)?).zip(record)
    }

    /// Whether the game with this id has stood as it is `saved`, at any time that the journal knows of.
    /// If not, the save has gone on without this journal.
    pub fn has_reached(&self, id: &SaveId, saved: &Record<G>) -> bool {
        let index = self.meeting.games.iter().position(|name| name == id.name());
        index.is_some_and(|index| self.exchange.has_reached(index + 1, saved))
    }

    /// How things stand while there is no link.
    pub fn status(&self) -> Status<G> {
        let exchange = &self.exchange;
        let party =
            |role: Role| if role == exchange.role() { Party::Player } else { Party::Friend };
        Status {
            invitation: (!self.is_host()).then(|| self.meeting.invitation.clone()),
            is_host: self.is_host(),
            is_connected: false,
            is_network_down: false,
            is_offered_nearby: false,
            visitor: None,
            game: self.game(),
            previous_game: self.previous_game(),
            can_take_back: exchange.allows(Intent::TakeBack),
            asks_take_back: exchange.asker().map(party),
            has_withdrawn: exchange.has_withdrawn(),
            offer: exchange.offer().map(|(role, conditions)| (party(role), conditions)),
            called_off_by: exchange.called_off_by().map(party),
            can_call_off: exchange.allows(Intent::CallOff),
            greeting: None,
            friends_time: None,
            is_delivered: exchange.is_delivered(),
            save_failure: None,
            end: None,
        }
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
