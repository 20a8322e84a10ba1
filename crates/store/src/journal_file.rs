//! The file from which an online game goes on after a break. See `docs/online-protocol.md`.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use brav_core::words::{Message, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{SaveId, disk, json};

const FORMAT: u32 = 2;
const EXTENSION: &str = "journal";
/// A journal holds the key to a seat, which is not for the machine's other users.
const FOLDER_MODE: u32 = 0o700;
const FILE_MODE: u32 = 0o600;

#[derive(Serialize, Deserialize)]
struct Written<T> {
    format: u32,
    journal: T,
}

/// Only one link can hold a journal, or two would speak for one seat.
pub struct JournalFile {
    path: PathBuf,
    /// The journal itself is replaced at every write, so the lock is on a file beside it.
    lock: Option<File>,
    is_taken: bool,
}

impl JournalFile {
    /// The window and `brav-cli` each keep their journals in their own part of a game's folder, so
    /// that the window does not take over the computer's games.
    pub const WINDOW_FOLDER: &str = "online";
    pub const CLI_FOLDER: &str = "online-cli";

    pub fn create(folder: &Path) -> Result<Self> {
        create_private_folder(folder)?;
        Ok(Self::claim(folder.join(format!("{}.{EXTENSION}", SaveId::generate().name()))))
    }

    /// The journals in a folder, oldest first.
    pub fn all(folder: &Path) -> Vec<Self> {
        protect(folder);
        journals_in(folder).into_iter().map(Self::claim).collect()
    }

    /// Protects the journals of every game under `data`, whether or not its table is ever opened.
    pub fn protect_all(data: &Path) {
        for game in entries(data) {
            [Self::WINDOW_FOLDER, Self::CLI_FOLDER]
                .iter()
                .for_each(|name| protect(&game.join(name)));
        }
    }

    /// Some network drives have no locks, and a journal on one counts as free.
    fn claim(path: PathBuf) -> Self {
        let lock = File::options().create(true).append(true).read(true).open(lock_of(&path)).ok();
        let attempt = lock.as_ref().map(File::try_lock);
        Self { path, lock, is_taken: matches!(attempt, Some(Err(TryLockError::WouldBlock))) }
    }

    /// Whether a running link holds the journal, in this copy of the program or another. A taken
    /// journal may only be read.
    pub fn is_taken(&self) -> bool {
        self.is_taken
    }

    pub fn modified(&self) -> Option<SystemTime> {
        fs::metadata(&self.path).and_then(|metadata| metadata.modified()).ok()
    }

    /// The journal's contents, or `None` if there is no such file.
    pub fn read<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        Ok(json::read::<Written<T>>(&self.path, FORMAT)?.map(|file| file.journal))
    }

    pub fn write(&self, journal: &impl Serialize) -> Result<()> {
        let text = serde_json::to_string(&Written { format: FORMAT, journal });
        // The folder hides a new file until that has its own mode, which later writes keep.
        create_private_folder(disk::folder_of(&self.path))?;
        disk::write(&self.path, text.expect("a journal is plain values").as_bytes())
            .map_err(|cause| cause.in_file(&self.path))?;
        restrict(&self.path, FILE_MODE);
        Ok(())
    }

    /// Keeps the file under a name that is not read again, and adds that name to the problem with it.
    pub fn set_aside(self, cause: Message) -> Message {
        let problem = disk::set_aside_as(&self.path, "json", cause);
        self.remove_lock();
        problem
    }

    pub fn remove(self) {
        fs::remove_file(&self.path).ok();
        self.remove_lock();
    }

    fn remove_lock(self) {
        drop(self.lock);
        fs::remove_file(lock_of(&self.path)).ok();
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn journals_in(folder: &Path) -> Vec<PathBuf> {
    let is_journal = |path: &PathBuf| path.extension().is_some_and(|end| end == EXTENSION);
    let mut paths: Vec<PathBuf> = entries(folder).filter(is_journal).collect();
    paths.sort();
    paths
}

/// A restore or a sync may have opened the journals to other users, and a kill may have left a draft of one.
fn protect(folder: &Path) {
    if folder.is_dir() {
        restrict(folder, FOLDER_MODE);
        journals_in(folder).iter().for_each(|path| restrict(path, FILE_MODE));
        disk::remove_abandoned_drafts(folder);
    }
}

fn lock_of(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

fn create_private_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|cause| Message::from(cause).in_file(folder))?;
    restrict(folder, FOLDER_MODE);
    Ok(())
}

/// Sets a file's mode. A failure is ignored, so that a game can go on where the file system has no
/// modes.
#[cfg(unix)]
fn restrict(path: &Path, mode: u32) {
    use std::os::unix::fs::PermissionsExt;
    if fs::metadata(path).is_ok_and(|metadata| metadata.permissions().mode() & 0o777 != mode) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).ok();
    }
}

/// Windows closes a user's own folders to the others.
#[cfg(not(unix))]
fn restrict(_: &Path, _: u32) {}
