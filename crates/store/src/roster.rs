//! All who play on this machine.
//!
//! The first player's folder is the data folder itself, so what an earlier release stored is theirs without
//! a file being moved. Each other player has a folder like it under `players`, which is named by their id.

use std::fs;
use std::path::{Path, PathBuf};

use brav_core::play::{Avatar, Controller, PersonId, Player};
use brav_core::words::{Language, Message, Result, excerpt, joined, msg, name_key};

use super::{Profile, disk};

const FOLDER: &str = "players";

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    data: PathBuf,
    /// The oldest first. At least one is not removed.
    all: Vec<Profile>,
}

impl Roster {
    /// A player whose file cannot be read keeps their place and their games, and the problem is returned.
    pub fn read(data: &Path) -> (Self, Vec<Message>) {
        let folders = fs::read_dir(data.join(FOLDER)).into_iter().flatten().flatten();
        let others = folders.filter_map(|folder| {
            let id: PersonId = folder.file_name().to_str()?.parse().ok()?;
            (id > PersonId::FIRST && folder.path().is_dir())
                .then(|| Profile::unnamed(id, folder.path()))
        });
        let mut all: Vec<Profile> =
            others.chain([Profile::unnamed(PersonId::FIRST, data.into())]).collect();
        all.sort_by_key(|player| player.id);
        let problems = all.iter_mut().filter_map(|player| player.read().err()).collect();
        // Two running copies may each have removed one of the last two.
        all[0].is_removed &= all.iter().any(|player| !player.is_removed);
        (Self { data: data.into(), all }, problems)
    }

    pub fn players(&self) -> impl Iterator<Item = &Profile> {
        self.all.iter().filter(|player| !player.is_removed)
    }

    pub fn removed(&self) -> impl Iterator<Item = &Profile> {
        self.all.iter().filter(|player| player.is_removed)
    }

    pub fn first(&self) -> &Profile {
        self.players().next().expect("one player is never removed")
    }

    /// The player with this id, removed or not.
    pub fn get(&self, id: PersonId) -> Option<&Profile> {
        self.all.iter().find(|player| player.id == id)
    }

    /// The player with this name, however it is capitalised.
    pub fn named(&self, name: &str) -> Result<&Profile> {
        self.players().find(|player| answers_to(player, name)).ok_or_else(|| {
            let names = joined(self.players().map(|player| player.called(Language::ENGLISH)), ", ");
            msg!("there is no player called “{}”", excerpt(name))
                .and(msg!("the players are {}", names))
        })
    }

    /// A face that as few players have as can be.
    pub fn free_face(&self) -> Avatar {
        let wearers = |face: &Avatar| self.players().filter(|player| player.face == *face).count();
        Avatar::all().min_by_key(wearers).unwrap_or_default()
    }

    pub fn add(&mut self, name: &str, face: Avatar) -> Result<PersonId> {
        self.change(|roster| {
            let newest = roster.all.last().map_or(0, |player| player.id.0);
            let id = PersonId::generate().max(PersonId(newest.saturating_add(1)));
            let folder = roster.data.join(FOLDER).join(id.to_string());
            Ok(Profile { name: roster.checked(name, id)?, face, ..Profile::unnamed(id, folder) })
        })
    }

    /// Gives a player another name and face. One who has no name yet may stay without.
    pub fn edit(&mut self, id: PersonId, name: &str, face: Avatar) -> Result<PersonId> {
        self.change(|roster| {
            let player = roster.existing(id)?;
            let stays_unnamed = player.name.is_empty() && name.trim().is_empty();
            let name = if stays_unnamed { String::new() } else { roster.checked(name, id)? };
            Ok(Profile { name, face, ..player })
        })
    }

    pub fn set_removed(&mut self, id: PersonId, is_removed: bool) -> Result<PersonId> {
        self.change(|roster| match is_removed && roster.players().all(|player| player.id == id) {
            true => Err(msg!("the only player cannot be removed")),
            false => Ok(Profile { is_removed, ..roster.existing(id)? }),
        })
    }

    fn existing(&self, id: PersonId) -> Result<Profile> {
        self.get(id).cloned().ok_or_else(|| msg!("this player’s folder has gone"))
    }

    /// The name as it is kept, unless the player with this id cannot have it.
    fn checked(&self, name: &str, id: PersonId) -> Result<String> {
        let name = Player::new(name, Controller::Person)?.name().to_owned();
        match self.all.iter().find(|other| other.id != id && answers_to(other, &name)) {
            _ if name_key(&name).is_empty() => Err(msg!("a player needs a name")),
            Some(other) if other.is_removed => {
                Err(msg!("a removed player is called “{}”, and can be brought back", name))
            }
            Some(_) => Err(msg!("there is already a player called “{}”", name)),
            None => Ok(name),
        }
    }

    /// Writes the player that `change` gives. It is shown the files as they are now, since another copy may be running.
    fn change(&mut self, change: impl FnOnce(&Self) -> Result<Profile>) -> Result<PersonId> {
        let _lock = disk::lock(&self.data).map_err(|cause| cause.in_file(&self.data))?;
        *self = Self::read(&self.data).0;
        let player = change(self)?;
        player.write()?;
        *self = Self::read(&self.data).0;
        Ok(player.id)
    }
}

fn answers_to(player: &Profile, name: &str) -> bool {
    Language::all().any(|language| name_key(&player.called(language)) == name_key(name))
}
