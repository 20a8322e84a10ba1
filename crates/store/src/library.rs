//! The folder that holds every game of one kind, one file each.
//!
//! A file is replaced only if it is as this copy of the program last saw it, or holds an earlier
//! stage of the same game. That keeps damaged files, newer files and another copy's games safe.

use std::collections::HashSet;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use brav_core::play::{Game, Record};
use brav_core::words::Result;

use super::disk::{self, Draft, Limit, Version};
use super::{SaveId, save};

pub enum Written {
    As(Version),
    /// Nothing was written, since something else has put more into the file.
    TakenOver {
        is_assisted: bool,
    },
}

#[derive(Clone)]
pub struct Library {
    folder: PathBuf,
}

impl Library {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The games that the player has deleted.
    pub fn deleted(&self) -> Self {
        Self::new(self.folder.join("deleted"))
    }

    /// A star is an empty file with its game's name, so neither two running copies nor a synced folder can lose one.
    fn stars_folder(&self) -> PathBuf {
        self.folder.join("starred")
    }

    pub fn stars(&self) -> HashSet<SaveId> {
        let files = fs::read_dir(self.stars_folder()).into_iter().flatten().flatten();
        files.filter_map(|file| SaveId::from_name(file.file_name().to_str()?)).collect()
    }

    pub fn set_star(&self, id: &SaveId, is_starred: bool) -> Result<()> {
        let path = self.stars_folder().join(id.name());
        let outcome = if is_starred {
            disk::write(&path, &[])
        } else {
            fs::remove_file(&path).map_err(Into::into)
        };
        outcome.map_err(|cause| cause.in_file(&path))
    }

    pub fn path(&self, id: &SaveId) -> PathBuf {
        self.folder.join(format!("{}.{}", id.name(), save::EXTENSION))
    }

    pub fn files(&self) -> impl Iterator<Item = (SaveId, DirEntry)> + use<> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(|file| {
            let name = file.file_name();
            let stem = name.to_str()?.strip_suffix(save::EXTENSION)?.strip_suffix('.')?;
            Some((SaveId::from_name(stem)?, file))
        })
    }

    pub fn read<G: Game>(&self, id: &SaveId) -> Result<(Record<G>, Version)> {
        let path = self.path(id);
        let read = |bytes: Vec<u8>| Ok((save::from_bytes(&bytes)?, Version::of(&bytes)));
        save::read_bytes(&path).and_then(read).map_err(|cause| cause.in_file(&path))
    }

    pub fn write<G: Game>(
        &self,
        id: &SaveId,
        record: &Record<G>,
        known: Option<Version>,
    ) -> Result<Written> {
        let text = save::to_text(record);
        // Write the draft before taking the lock, so that other copies hardly ever wait.
        let draft = Draft::of_bytes(&self.path(id), text.as_bytes())?;
        let _lock = disk::lock(&self.folder)?;
        if !self.is_unchanged(id, known) {
            let found = self.read::<G>(id).ok().map(|(found, _)| found);
            let is_assisted =
                found.as_ref().is_some_and(|found| found.assisted && !record.assisted);
            if is_assisted || !found.is_some_and(|found| found.leads_to(record)) {
                return Ok(Written::TakenOver { is_assisted });
            }
        }
        draft.commit()?;
        Ok(Written::As(Version::of(text.as_bytes())))
    }

    /// Removes a game that holds nothing worth keeping. A failure is harmless, and is ignored.
    pub fn discard(&self, id: &SaveId, known: Option<Version>) {
        if let Ok(_lock) = disk::lock(&self.folder)
            && self.is_unchanged(id, known)
        {
            fs::remove_file(self.path(id)).ok();
        }
    }

    fn is_unchanged(&self, id: &SaveId, known: Option<Version>) -> bool {
        disk::read(&self.path(id), Limit::Large)
            .is_ok_and(|bytes| bytes.is_none_or(|bytes| Some(Version::of(&bytes)) == known))
    }
}
