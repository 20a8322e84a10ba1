//! Who plays on this machine, and whose games the window has.

use brav_core::play::PersonId;
use brav_core::words::{Language, Message, Result, isolated};
use brav_store::{Folders, Memory, Profile, Roster};

#[derive(Clone, PartialEq)]
pub struct People {
    pub roster: Roster,
    /// The owner of the games on the tables, who may be a guest.
    pub current: Profile,
}

impl People {
    /// The people at the start, with the problems of their files. The current player is the one
    /// who is `named`, or else the one who played last.
    pub fn find(folders: &Folders, named: Option<&str>) -> Result<(Self, Vec<Message>)> {
        let (roster, problems) = Roster::read(&folders.data);
        let last =
            Memory::new(&folders.data).get("window", "player").and_then(|id| id.parse().ok());
        let last =
            roster.players().find(|player| Some(player.id) == last).unwrap_or(roster.first());
        let current = named.map_or(Ok(last), |name| roster.named(name))?.clone();
        Ok((Self { roster, current }, problems))
    }

    pub fn others(&self) -> impl Iterator<Item = &Profile> {
        self.roster.players().filter(|player| player.id != self.current.id)
    }

    pub fn is_guest(&self) -> bool {
        self.current.id == PersonId::GUEST
    }

    /// What to call the current player, unless they are alone here and have given no name.
    pub fn own_name(&self, language: Language) -> Option<String> {
        let needs_name = !self.current.name.is_empty() || self.others().next().is_some();
        needs_name.then(|| isolated(&self.current.called(language)))
    }
}
