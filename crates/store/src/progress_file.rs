//! `progress.json`, which lies beside a game's saves.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, mem};

use brav_core::play::{Progress, Waker};
use brav_core::words::{Message, Result, msg};
use serde::{Deserialize, Serialize};

use super::autosave::{Autosave, Queue, Unsaved, UnsavedKind, locked};
use super::{SaveId, disk, json};

const FORMAT: u32 = 2;
const NAME: &str = "progress.json";

#[derive(Serialize, Deserialize)]
struct Written {
    format: u32,
    progress: Progress,
}

type Change = Arc<dyn Fn(&mut Progress) + Send + Sync>;

#[derive(Default)]
struct State {
    /// What the file held when it was last read or written.
    saved: Progress,
    waiting: Vec<Change>,
    /// The file is to be read again, even with no change to write.
    is_stale: bool,
    /// `saved` has changed since the table last looked.
    has_news: bool,
}

impl State {
    fn current(&self) -> Progress {
        let mut progress = self.saved.clone();
        self.waiting.iter().for_each(|change| change(&mut progress));
        progress
    }
}

struct ProgressQueue {
    path: PathBuf,
    state: Mutex<State>,
}

/// Each change is made twice: at once to the copy in memory, and in the background to the file as
/// it then stands. So two running copies of the program do not undo each other's changes.
pub struct ProgressFile {
    progress: Progress,
    queue: Arc<ProgressQueue>,
    autosave: Autosave,
    problem: Option<Message>,
}

impl ProgressFile {
    /// A file that cannot be read is set aside and reported.
    pub fn open(folder: &Path, autosave: &Autosave) -> Self {
        let path = folder.join(NAME);
        let (progress, problem) = match read(&path) {
            Ok(progress) => (progress, None),
            Err(cause) => (Progress::default(), Some(disk::set_aside(&path, cause))),
        };
        let state = State { saved: progress.clone(), is_stale: true, ..State::default() };
        let queue = autosave.add(ProgressQueue { path, state: state.into() });
        Self { progress, queue, autosave: autosave.clone(), problem }
    }

    /// The progress in a folder, for a program that only looks at it.
    pub fn peek(folder: &Path) -> Result<Progress> {
        let path = folder.join(NAME);
        let mut progress = read(&path).map_err(|cause| cause.in_file(&path))?;
        copies_in(folder).iter().for_each(|copy| progress.merge(copy));
        Ok(progress)
    }

    pub fn get(&self) -> &Progress {
        &self.progress
    }

    pub fn change(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        change(&mut self.progress);
        locked(&self.queue.state).waiting.push(Arc::new(change));
        self.autosave.notify();
    }

    /// Has the file read again in the background, for what other running copies have done.
    pub fn refresh(&self) {
        locked(&self.queue.state).is_stale = true;
        self.autosave.notify();
    }

    /// Takes in what the background has read, and gives any problem that the player has not been told.
    pub fn poll(&mut self) -> Option<Message> {
        let mut state = locked(&self.queue.state);
        if mem::take(&mut state.has_news) {
            self.progress = state.current();
        }
        self.problem.take()
    }
}

impl ProgressQueue {
    /// Joins the file, its conflict copies and what it held before, since a backup may have set it
    /// back. The changes are then made to the result.
    fn update(&self, earlier: &Progress, changes: &[Change]) -> Result<Progress> {
        let folder = disk::folder_of(&self.path);
        let copies = copies_in(folder);
        let _lock = disk::lock(folder)?;
        let on_disk = read(&self.path)?;
        let mut progress = on_disk.clone();
        copies.iter().chain([earlier]).for_each(|other| progress.merge(other));
        changes.iter().for_each(|change| change(&mut progress));
        if progress != on_disk || !changes.is_empty() {
            disk::write(&self.path, to_text(progress.clone()).as_bytes())?;
        }
        Ok(progress)
    }
}

impl Queue for ProgressQueue {
    fn write(&self, waker: &Waker) -> Result<()> {
        let mut state = locked(&self.state);
        if !mem::take(&mut state.is_stale) && state.waiting.is_empty() {
            return Ok(());
        }
        let (earlier, changes) = (state.saved.clone(), state.waiting.clone());
        drop(state);
        match self.update(&earlier, &changes) {
            Ok(saved) => {
                let mut state = locked(&self.state);
                state.waiting.drain(..changes.len());
                (state.saved, state.has_news) = (saved, true);
                waker.wake();
                Ok(())
            }
            // No change was waiting, so the failure loses nothing.
            Err(_) if changes.is_empty() => Ok(()),
            Err(cause) => Err(cause.in_file(&self.path).at(msg!("Your progress cannot be saved"))),
        }
    }

    fn unsaved(&self) -> Vec<Unsaved> {
        let state = locked(&self.state);
        if state.waiting.is_empty() {
            return Vec::new();
        }
        let game = disk::folder_of(&self.path).file_name().unwrap_or_default().display();
        let file_name = format!("progress-{game}-{}.json", SaveId::generate().name());
        vec![Unsaved { kind: UnsavedKind::Progress, file_name, text: to_text(state.current()) }]
    }
}

fn read(path: &Path) -> Result<Progress> {
    Ok(json::read::<Written>(path, FORMAT)?.map(|file| file.progress).unwrap_or_default())
}

/// Reads the copies of the file. Sync tools and file managers name a copy by adding words to the
/// name of its original.
fn copies_in(folder: &Path) -> Vec<Progress> {
    let is_copy = |name: &str| name.contains("progress") && name.ends_with(".json") && name != NAME;
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let copies = files.filter(|file| file.file_name().to_str().is_some_and(is_copy));
    copies.filter_map(|file| read(&file.path()).ok()).collect()
}

fn to_text(progress: Progress) -> String {
    serde_json::to_string_pretty(&Written { format: FORMAT, progress })
        .expect("progress is plain values")
}
