//! `progress.json`, which lies beside a game's saves.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Writer, disk, json};
use crate::play::{Progress, Waker};
use crate::words::{Message, Result, msg};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Written {
    format: u32,
    progress: Progress,
}

type Change = Box<dyn Fn(&mut Progress) + Send>;

/// Each change is made twice: at once to the copy in memory, and in the background to the file as
/// it then stands. So two running copies of the program do not undo each other's.
pub struct ProgressFile {
    progress: Progress,
    path: PathBuf,
    writer: Writer,
    /// The changes that are not on disk yet. They are tried again with the next.
    unsaved: Arc<Mutex<Vec<Change>>>,
    problems: Arc<Mutex<Vec<Message>>>,
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ProgressFile {
    /// A file that cannot be read is set aside and reported.
    pub fn open(folder: &Path) -> Self {
        let path = folder.join("progress.json");
        let (progress, problems) = match read(&path) {
            Ok(progress) => (progress, Vec::new()),
            Err(cause) => (Progress::default(), vec![disk::set_aside(&path, cause)]),
        };
        let problems = Arc::new(Mutex::new(problems));
        Self { progress, path, writer: Writer::start(), unsaved: Arc::default(), problems }
    }

    pub fn get(&self) -> &Progress {
        &self.progress
    }

    pub fn change(&mut self, waker: &Waker, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.progress);
        let (path, waker) = (self.path.clone(), waker.clone());
        let (unsaved, problems) = (self.unsaved.clone(), self.problems.clone());
        self.writer.run(move || {
            let mut changes = locked(&unsaved);
            changes.push(Box::new(change));
            match write(&path, &changes) {
                Ok(()) => changes.clear(),
                Err(cause) => {
                    locked(&problems)
                        .push(cause.in_file(&path).at(msg!("Your progress cannot be saved")));
                    waker.wake();
                }
            }
        });
    }

    /// What the player has not yet been told.
    pub fn take_problems(&self) -> Vec<Message> {
        std::mem::take(&mut locked(&self.problems))
    }

    pub fn flush(&self, patience: Duration) {
        self.writer.flush(patience);
    }
}

fn read(path: &Path) -> Result<Progress> {
    Ok(json::read::<Written>(path, FORMAT)?.map(|file| file.progress).unwrap_or_default())
}

fn write(path: &Path, changes: &[Change]) -> Result<()> {
    let _lock = disk::lock(disk::folder_of(path))?;
    let mut progress = read(path)?;
    changes.iter().for_each(|change| change(&mut progress));
    let text = serde_json::to_string_pretty(&Written { format: FORMAT, progress });
    disk::write(path, text.expect("progress is plain values").as_bytes())
}
