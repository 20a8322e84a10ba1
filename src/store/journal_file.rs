//! The file from which an online game goes on after a break. See `docs/online-protocol.md`.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{GameId, disk, json};
use crate::words::{Message, Result};

const FORMAT: u32 = 1;
const EXTENSION: &str = "journal";

#[derive(Serialize, Deserialize)]
struct Written<T> {
    format: u32,
    journal: T,
}

/// Only one running copy of the program can hold a journal, or two would speak for one seat.
pub struct JournalFile {
    path: PathBuf,
    /// The journal itself is replaced at every write, so the lock is on a file beside it.
    lock: File,
}

impl JournalFile {
    pub fn create(folder: &Path) -> Result<Self> {
        let mut builder = DirBuilder::new();
        // A journal holds the key to a seat, which is not for the machine's other users.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let path = folder.join(format!("{}.{EXTENSION}", GameId::new().name()));
        let file = builder.recursive(true).create(folder).and_then(|()| Self::claim(path));
        file.map_err(|cause| Message::from(cause).in_file(folder))
    }

    /// Those that nobody holds, oldest first.
    pub fn all(folder: &Path) -> Vec<Self> {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
        let is_journal = |path: &PathBuf| path.extension().is_some_and(|end| end == EXTENSION);
        let mut paths: Vec<PathBuf> = files.filter(is_journal).collect();
        paths.sort();
        paths.into_iter().filter_map(|path| Self::claim(path).ok()).collect()
    }

    fn claim(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::options().create(true).append(true).read(true).open(lock_of(&path))?;
        match lock.try_lock() {
            Err(held @ TryLockError::WouldBlock) => Err(held.into()),
            // Some network drives have no locks.
            _ => Ok(Self { path, lock }),
        }
    }

    /// A file that cannot be read, or that `check` refuses, is set aside.
    pub fn read<T: DeserializeOwned, U>(
        &self,
        check: impl FnOnce(T) -> Result<U>,
    ) -> Result<Option<U>> {
        let written = json::read::<Written<T>>(&self.path, FORMAT);
        let checked = written.and_then(|file| file.map(|file| check(file.journal)).transpose());
        checked.map_err(|cause| disk::set_aside_as(&self.path, "json", cause))
    }

    pub fn write(&self, journal: &impl Serialize) -> Result<()> {
        let text = serde_json::to_string(&Written { format: FORMAT, journal });
        disk::write(&self.path, text.expect("a journal is plain values").as_bytes())
            .map_err(|cause| cause.in_file(&self.path))
    }

    pub fn remove(self) {
        fs::remove_file(&self.path).ok();
        drop(self.lock);
        fs::remove_file(lock_of(&self.path)).ok();
    }
}

fn lock_of(path: &Path) -> PathBuf {
    path.with_extension("lock")
}
