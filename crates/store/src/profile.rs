//! One player: a name and a face, and the folder that holds all that is theirs.

use std::path::PathBuf;

use brav_core::play::{Avatar, Controller, Fields, PersonId, Player};
use brav_core::words::{Choice, Language, Result, msg};
use serde::Serialize;
use tempfile::TempDir;

use super::disk;
use super::document::Document;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub id: PersonId,
    /// The name is empty for a guest, and for a first player who has given none.
    pub name: String,
    pub face: Avatar,
    /// A removed player is not offered, but keeps all their files.
    pub is_removed: bool,
    pub folder: PathBuf,
}

/// A guest plays in a temporary folder, which goes when this is dropped.
pub struct Guest(TempDir);

impl Guest {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(Self(builder.prefix("brav-guest-").tempdir()?))
    }

    pub fn profile(&self) -> Profile {
        Profile::unnamed(PersonId::GUEST, self.0.path().into())
    }
}

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    name: &'a str,
    face: Avatar,
    removed: bool,
}

impl Profile {
    pub(super) fn unnamed(id: PersonId, folder: PathBuf) -> Self {
        let face = if id == PersonId::GUEST { Avatar::default() } else { Avatar::FIRST };
        Self { id, name: String::new(), face, is_removed: false, folder }
    }

    /// The name, or what stands in for it.
    pub fn called(&self, language: Language) -> String {
        match self.id {
            _ if !self.name.is_empty() => self.name.clone(),
            PersonId::GUEST => msg!("Guest").text(language),
            PersonId::FIRST => msg!("Player {}", 1).text(language),
            id => msg!("Player {}", id).text(language),
        }
    }

    /// This player in a game that another player keeps.
    pub fn as_partner(&self) -> Player {
        Player::shortening(&self.name, Controller::Person).known(self.id, self.face)
    }

    fn path(&self) -> PathBuf {
        self.folder.join("player.toml")
    }

    /// Takes in what the player's file says, if there is one.
    pub(super) fn read(&mut self) -> Result<()> {
        let path = self.path();
        let mut read = || {
            let Some(bytes) = disk::read(&path, disk::Limit::Small)? else { return Ok(()) };
            let mut file = Document::parse(&bytes)?;
            file.check_format(FORMAT)?;
            let player = file.required("name", |name| Player::new(name, Controller::Person))?;
            self.name = player.name().to_owned();
            self.face = file.optional("face", str::parse)?.unwrap_or(self.face);
            self.is_removed = file.optional("removed", bool::from_name)?.unwrap_or(false);
            file.finish()
        };
        read().map_err(|cause| cause.in_file(&path))
    }

    /// Writes the player's file. One that cannot be read is kept beside it, since it may be a newer version's.
    pub(super) fn write(&self) -> Result<()> {
        if let Err(cause) = self.clone().read() {
            let problem = disk::set_aside(&self.path(), cause);
            log::warn!("{problem}");
        }
        let written =
            Written { format: FORMAT, name: &self.name, face: self.face, removed: self.is_removed };
        let text = toml::to_string(&written).expect("a player is plain values");
        disk::write(&self.path(), text.as_bytes()).map_err(|cause| cause.in_file(&self.path()))
    }
}
