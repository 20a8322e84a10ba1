//! How a player appears to a friend.

use brav_core::play::{Avatar, Controller, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub face: Avatar,
}

impl Identity {
    /// The identity with its name cut to one short line, since another machine may send anything.
    pub fn shortened(&self) -> Self {
        let name = Player::shortening(&self.name, Controller::Remote).name().to_owned();
        Self { name, face: self.face }
    }
}

impl From<&str> for Identity {
    fn from(name: &str) -> Self {
        Self { name: name.to_owned(), face: Avatar::default() }
    }
}
