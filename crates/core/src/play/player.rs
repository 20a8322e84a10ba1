//! Who sits in a seat.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Avatar, BySeat, Fields, PersonId, Seat};
use crate::words::{Message, Result, excerpt, joined, msg};

/// The strength of a computer player, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub const WEAKEST: Self = Self(1);
    pub const THIRD: Self = Self(3);
    pub const STRONGEST: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    pub fn new(number: i32) -> Option<Self> {
        Self::all().find(|level| i32::from(level.0) == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The name of the character who plays at this level.
    pub fn character(self) -> Message {
        match self.0 {
            1 => msg!("Chick"),
            2 => msg!("Rabbit"),
            3 => msg!("Fox"),
            4 => msg!("Bear"),
            5 => msg!("Owl"),
            _ => msg!("Dragon"),
        }
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Level {
    type Error = Message;

    fn try_from(number: u8) -> Result<Self> {
        number.to_string().parse()
    }
}

impl FromStr for Level {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let level = text.parse().ok().and_then(Self::new);
        level.ok_or_else(|| msg!("“{}” is not a level from 1 to 6", excerpt(text)))
    }
}

/// Where a seat's moves come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    /// Someone at this mouse and keyboard.
    #[default]
    Person,
    Computer(Level),
    /// Someone at another machine. The table takes no input for them, and waits for their move.
    Remote,
}

impl Controller {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person | Self::Remote => None,
        }
    }
}

/// Files give a level only where the computer plays.
impl From<Option<Level>> for Controller {
    fn from(level: Option<Level>) -> Self {
        level.map_or(Self::Person, Self::Computer)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    name: String,
    pub controller: Controller,
    /// Who this is, unless it is the *owner*: the player among whose games this one is kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known_as: Option<(PersonId, Avatar)>,
}

/// The keys under which a save holds one seat's player.
pub struct SeatKeys {
    pub name: &'static str,
    pub level: &'static str,
    pub id: &'static str,
    pub face: &'static str,
}

impl Player {
    pub const LONGEST_NAME: usize = 40;

    pub fn new(name: &str, controller: Controller) -> Result<Self> {
        let name = one_line(name);
        if name.chars().count() > Self::LONGEST_NAME {
            return Err(msg!("a name has {} characters at most", Self::LONGEST_NAME));
        }
        Ok(Self { name, controller, known_as: None })
    }

    /// Cuts a name that is too long instead of refusing it, for names that nobody here can correct.
    pub fn shortening(name: &str, controller: Controller) -> Self {
        let start: String = one_line(name).chars().take(Self::LONGEST_NAME).collect();
        Self { name: start.trim_end().to_owned(), controller, known_as: None }
    }

    pub fn computer(level: Level) -> Self {
        Self { controller: Controller::Computer(level), ..Self::default() }
    }

    /// Someone at this table who is not one of the players, and has given no name.
    pub fn guest() -> Self {
        Self::default().known(PersonId::GUEST, Avatar::default())
    }

    pub fn known(self, id: PersonId, face: Avatar) -> Self {
        Self { known_as: Some((id, face)), ..self }
    }

    pub fn id(&self) -> Option<PersonId> {
        self.known_as.map(|(id, _)| id)
    }

    pub fn face(&self) -> Option<Avatar> {
        self.known_as.map(|(_, face)| face)
    }

    /// Whether this is a person at this table who may be the owner.
    pub fn may_be_owner(&self) -> bool {
        self.controller == Controller::Person && self.known_as.is_none()
    }

    /// The player's name, which is empty if none was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn read(fields: &mut impl Fields, keys: SeatKeys) -> Result<Self> {
        let controller: Controller = fields.optional(keys.level, str::parse::<Level>)?.into();
        let named = fields.optional(keys.name, |name| Self::new(name, controller))?;
        let face = fields.optional(keys.face, str::parse)?.unwrap_or_default();
        let known_as = fields.optional(keys.id, str::parse)?.map(|id| (id, face));
        Ok(Self { controller, known_as, ..named.unwrap_or_default() })
    }
}

impl BySeat<Player> {
    /// The owner's seat. Where nothing tells two people apart, it is the first.
    pub fn owners_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self[*seat].may_be_owner())
    }

    /// The same players, but told apart, so that the owner is still known when they change seats.
    pub fn told_apart(mut self) -> Self {
        if self.0.iter().all(Player::may_be_owner) {
            self[Seat::Second].known_as = Player::guest().known_as;
        }
        self
    }

    pub fn remote_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self[*seat].controller == Controller::Remote)
    }

    pub fn with_remote(mut self, seat: Option<Seat>) -> Self {
        if let Some(seat) = seat {
            self[seat].controller = Controller::Remote;
        }
        self
    }
}

fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    joined(words.filter(|word| !word.is_empty()), " ")
}
