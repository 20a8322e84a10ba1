//! The database that a table has open. It is read in the background, and remembered by its path.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use brav_core::play::{Database, Formats, Game, Task, Waker};
use brav_core::words::Result;

use super::{Saves, Source};

struct Loading<G: Game> {
    path: PathBuf,
    task: Task<Database<G>>,
    per_cent: Arc<AtomicU64>,
}

const MEMORY_KEY: &str = "database";

pub struct OpenDatabase<G: Game> {
    saves: Saves<G>,
    /// The file, which need not have been read yet. Pasted games have none.
    pub path: Option<PathBuf>,
    pub games: Option<Arc<Database<G>>>,
    loading: Option<Loading<G>>,
}

impl<G: Game> OpenDatabase<G> {
    /// The database of last time, which is not read until it is wanted.
    pub fn remembered(saves: &Saves<G>) -> Self {
        let path = saves.remembered(MEMORY_KEY).map(PathBuf::from).filter(|path| path.exists());
        Self { saves: saves.clone(), path, games: None, loading: None }
    }

    /// Takes these games as the database. Those from a file are offered again at the next start.
    pub fn replace(&mut self, path: Option<&Path>, games: Database<G>) {
        self.path = path.and_then(|path| std::path::absolute(path).ok());
        if let Some(path) = self.path.as_deref().and_then(Path::to_str) {
            self.saves.remember(MEMORY_KEY, path.into());
        }
        (self.games, self.loading) = (Some(games.into()), None);
    }

    /// How much has been read, while reading goes on.
    pub fn per_cent(&self) -> Option<u64> {
        Some(self.loading.as_ref()?.per_cent.load(Relaxed))
    }

    /// The name of the file that is being read, or else of the database.
    pub fn name(&self) -> Option<String> {
        let path = self.loading.as_ref().map(|loading| &loading.path).or(self.path.as_ref())?;
        Some(path.file_name().unwrap_or(path.as_os_str()).display().to_string())
    }

    /// The file that has just been read, with its games. A file of only one game is no database.
    pub fn arrival(&mut self) -> Option<(PathBuf, Result<Database<G>>)> {
        let games = self.loading.as_ref()?.task.poll()?;
        Some((self.loading.take()?.path, games))
    }
}

impl<G: Formats> OpenDatabase<G> {
    pub fn load(&mut self, path: &Path, waker: &Waker) {
        let per_cent = Arc::new(AtomicU64::new(0));
        let (file, shown, wake) = (path.to_owned(), per_cent.clone(), waker.clone());
        let task = Task::spawn(waker, move |context| {
            let (size, read) = (Source::File(&file).size::<G>().max(1), Cell::new(0));
            Source::File(&file).games_telling(&|bytes| {
                read.set(read.get() + bytes as u64);
                let share = (100 * read.get() / size).min(100);
                if shown.swap(share, Relaxed) != share {
                    wake.wake();
                }
                context.check()
            })
        });
        // Two databases at once would take twice the memory.
        (self.games, self.loading) = (None, Some(Loading { path: path.into(), task, per_cent }));
    }

    /// Reads the database that was open last time, unless that is done or under way.
    pub fn want(&mut self, waker: &Waker) {
        if let Some(path) =
            self.path.clone().filter(|_| self.games.is_none() && self.loading.is_none())
        {
            self.load(&path, waker);
        }
    }
}
