//! The folder that holds every game played, one file each.
//!
//! A file is only ever replaced by the copy of the program that last read or wrote it. That one
//! rule keeps damaged files, newer files and the games of another running copy safe.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use chrono::{Local, NaiveDateTime};

use super::{disk, save};
use crate::play::{Game, Record};
use crate::words::Result;

/// A game's file name without its ending. It starts with the time, so ids sort by age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

impl GameId {
    const TIME: &str = "%Y%m%d-%H%M%S";

    pub fn new() -> Self {
        let now = Local::now();
        let (time, millisecond) = (now.format(Self::TIME), now.timestamp_subsec_millis());
        Self(format!("{time}-{millisecond:03}{:04x}", rand::random::<u16>()))
    }

    /// `None` for a name that would lead out of the folder.
    pub fn from_name(name: &str) -> Option<Self> {
        (!name.is_empty() && !name.contains(['/', '\\', ':'])).then(|| Self(name.to_owned()))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// Chance that belongs to this game, so that neither undo nor a restart rolls it again.
    pub fn seed(&self) -> u64 {
        self.0.bytes().fold(0, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()))
    }

    pub fn begun(&self) -> Option<NaiveDateTime> {
        NaiveDateTime::parse_and_remainder(&self.0, Self::TIME).ok().map(|(time, _)| time)
    }
}

/// It gives the game and the bytes that it wrote, unless it failed.
type Writing = JoinHandle<Option<(GameId, Vec<u8>)>>;

pub struct Library {
    folder: PathBuf,
    /// What each file held when this copy last read or wrote it.
    known: HashMap<GameId, Vec<u8>>,
    writing: Option<Writing>,
}

impl Library {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, known: HashMap::new(), writing: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(format!("{}.{}", id.0, save::EXTENSION))
    }

    pub fn files(&self) -> Vec<(GameId, PathBuf)> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == save::EXTENSION))
            .filter_map(|path| Some((GameId::from_name(path.file_stem()?.to_str()?)?, path)))
            .collect()
    }

    /// Reads a game in order to go on with it.
    pub fn take<G: Game>(&mut self, id: &GameId) -> Result<Record<G>> {
        self.finish_writing();
        let path = self.path(id);
        let bytes = save::read_bytes(&path).map_err(|cause| cause.in_file(&path))?;
        let record = save::from_bytes(&bytes).map_err(|cause| cause.in_file(&path))?;
        self.known.insert(id.clone(), bytes);
        Ok(record)
    }

    /// Saves a game, under a new id if somebody else has changed its file.
    pub fn keep<G: Game>(&mut self, id: &mut GameId, record: &Record<G>) -> Result<()> {
        self.finish_writing();
        let _lock = disk::lock(&self.folder)?;
        let bytes = save::to_text(record).into_bytes();
        if !self.is_ours(id) {
            *id = GameId::new();
        }
        disk::write(&self.path(id), &bytes)?;
        self.known.insert(id.clone(), bytes);
        Ok(())
    }

    /// Removes a game that holds nothing worth keeping. Failing to is harmless.
    pub fn discard(&mut self, id: &GameId) {
        self.finish_writing();
        if let Ok(_lock) = disk::lock(&self.folder)
            && self.is_ours(id)
        {
            fs::remove_file(self.path(id)).ok();
        }
    }

    /// Saves a game on another thread, unless the last such save is still going. If that one
    /// failed it says false instead, and `keep` will tell why or find another name.
    pub fn keep_in_background<G: Game>(&mut self, id: &GameId, record: &Record<G>) -> bool {
        if self.writing.as_ref().is_some_and(|writing| !writing.is_finished()) {
            return true;
        }
        if !self.finish_writing() {
            return false;
        }
        let (id, path, known) = (id.clone(), self.path(id), self.known.get(id).cloned());
        let bytes = save::to_text(record).into_bytes();
        let write = move || {
            let _lock = disk::lock(disk::folder_of(&path)).ok()?;
            (holds(&path, known.as_ref()) && disk::write(&path, &bytes).is_ok())
                .then_some((id, bytes))
        };
        self.writing = thread::Builder::new().spawn(write).ok();
        self.writing.is_some()
    }

    fn finish_writing(&mut self) -> bool {
        let Some(writing) = self.writing.take() else { return true };
        let written = writing.join().ok().flatten();
        written.map(|(id, bytes)| self.known.insert(id, bytes)).is_some()
    }

    fn is_ours(&self, id: &GameId) -> bool {
        holds(&self.path(id), self.known.get(id))
    }
}

/// Whether the file holds the `known` bytes, or is not there.
fn holds(path: &Path, known: Option<&Vec<u8>>) -> bool {
    disk::read(path, disk::Limit::Large)
        .is_ok_and(|bytes| bytes.is_none() || bytes.as_ref() == known)
}
