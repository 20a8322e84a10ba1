//! The folder that holds every game of one kind, one file each.
//!
//! A file is only ever replaced by the copy of the program that last read or wrote it. That one
//! rule keeps damaged files, newer files and the games of another running copy safe.

use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use super::disk::{self, Draft, Limit};
use super::{GameId, save};
use crate::play::{Game, Record, fingerprint};
use crate::words::Result;

/// Stands for what a file held when this copy of the program last saw it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Version(u64);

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

    pub fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(format!("{}.{}", id.name(), save::EXTENSION))
    }

    pub fn files(&self) -> impl Iterator<Item = (GameId, DirEntry)> + use<> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(|file| {
            let name = file.file_name();
            let stem = name.to_str()?.strip_suffix(save::EXTENSION)?.strip_suffix('.')?;
            Some((GameId::from_name(stem)?, file))
        })
    }

    pub fn read<G: Game>(&self, id: &GameId) -> Result<(Record<G>, Version)> {
        let path = self.path(id);
        let read = |bytes: Vec<u8>| Ok((save::from_bytes(&bytes)?, Version(fingerprint(&bytes))));
        save::read_bytes(&path).and_then(read).map_err(|cause| cause.in_file(&path))
    }

    /// Gives `None`, and writes nothing, if somebody else has changed the file.
    pub fn write<G: Game>(
        &self,
        id: &GameId,
        record: &Record<G>,
        known: Option<Version>,
    ) -> Result<Option<Version>> {
        let text = save::to_text(record);
        // The slow part comes before the lock, so that other copies hardly ever wait.
        let draft = Draft::of_bytes(&self.path(id), text.as_bytes())?;
        let _lock = disk::lock(&self.folder)?;
        if !self.is_unchanged(id, known) {
            return Ok(None);
        }
        draft.commit()?;
        Ok(Some(Version(fingerprint(text))))
    }

    /// Removes a game that holds nothing worth keeping, so failing to is harmless.
    pub fn discard(&self, id: &GameId, known: Option<Version>) {
        if let Ok(_lock) = disk::lock(&self.folder)
            && self.is_unchanged(id, known)
        {
            fs::remove_file(self.path(id)).ok();
        }
    }

    fn is_unchanged(&self, id: &GameId, known: Option<Version>) -> bool {
        disk::read(&self.path(id), Limit::Large)
            .is_ok_and(|bytes| bytes.is_none_or(|bytes| Some(Version(fingerprint(bytes))) == known))
    }
}
