//! Notices when another program has changed some files or a folder, and has finished doing so.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use brav_core::play::Waker;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

#[derive(Clone, PartialEq)]
pub enum Watched {
    Files(Vec<PathBuf>),
    /// A folder with all that is in it. The folder need not exist yet.
    Folder(PathBuf),
}

impl Watched {
    fn paths(&self) -> &[PathBuf] {
        match self {
            Self::Files(paths) => paths,
            Self::Folder(path) => std::slice::from_ref(path),
        }
    }

    /// Editors save in several steps, so a change counts only after this long without another.
    /// A folder gets longer, because several of its files may be saved together.
    fn debounce(&self) -> Duration {
        Duration::from_millis(if matches!(self, Self::Files(_)) { 80 } else { 150 })
    }

    /// Says whether an event's path is watched. macOS reports real paths, in which a link on the
    /// way has been followed, so files are matched by name and a folder by each of its paths.
    fn filter(&self) -> Box<dyn Fn(&Path) -> bool + Send> {
        match self.clone() {
            Self::Files(files) => {
                Box::new(move |path| files.iter().any(|file| file.file_name() == path.file_name()))
            }
            Self::Folder(folder) => {
                let parent = folder.parent().and_then(|parent| parent.canonicalize().ok());
                let real = parent.zip(folder.file_name()).map(|(parent, name)| parent.join(name));
                let aliases = [real, folder.canonicalize().ok(), Some(folder)];
                Box::new(move |path| aliases.iter().flatten().any(|alias| path.starts_with(alias)))
            }
        }
    }
}

pub struct FileWatcher {
    watched: Watched,
    waker: Waker,
    /// `None` if the system has refused to watch.
    watcher: Option<RecommendedWatcher>,
    has_event: Arc<AtomicBool>,
    due: Option<Duration>,
}

impl FileWatcher {
    /// `waker` is woken when [`Self::poll`] should be called.
    pub fn new(watched: Watched, waker: Waker) -> Self {
        let mut this = Self { watched, waker, watcher: None, has_event: Arc::default(), due: None };
        this.start();
        this
    }

    /// Whether there has been a change that is now over. Each change is reported once.
    pub fn poll(&mut self, now: Duration) -> bool {
        if self.has_event.swap(false, Ordering::Relaxed) {
            self.due = Some(now + self.watched.debounce());
        }
        self.due.take_if(|time| *time <= now).is_some()
    }

    /// The time at which [`Self::poll`] will report a change that it has seen.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// Has the next poll report a change.
    pub fn mark_changed(&mut self) {
        self.due = Some(Duration::ZERO);
    }

    /// Call this after a change: a link may now lead elsewhere, or a folder may have been replaced.
    pub fn renew(&mut self, watched: Watched) {
        if watched == self.watched {
            self.watch_contents();
        } else {
            self.watched = watched;
            self.start();
        }
    }

    fn start(&mut self) {
        let (is_watched, has_event, waker) =
            (self.watched.filter(), self.has_event.clone(), self.waker.clone());
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Ok(Event { kind, paths, .. }) = event else { return };
            if !matches!(kind, EventKind::Access(_))
                && paths.iter().any(|path| is_watched(path))
                && !has_event.swap(true, Ordering::Relaxed)
            {
                waker.wake();
            }
        });
        self.watcher =
            watcher.inspect_err(|cause| log::warn!("files are not watched: {cause}")).ok();
        if let Some(watcher) = &mut self.watcher {
            // The parent folders are watched, because editors replace a file rather than change it.
            for parent in self.watched.paths().iter().filter_map(|path| path.parent()) {
                watcher.watch(parent, RecursiveMode::NonRecursive).ok();
            }
        }
        self.watch_contents();
    }

    fn watch_contents(&mut self) {
        if let (Some(watcher), Watched::Folder(folder)) = (&mut self.watcher, &self.watched) {
            watcher.unwatch(folder).ok();
            watcher.watch(folder, RecursiveMode::Recursive).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_change_is_reported_once_when_it_is_over() {
        let home = tempfile::tempdir().unwrap();
        let (file, folder) = (home.path().join("settings.toml"), home.path().join("layout"));
        fs::create_dir_all(folder.join("domino")).unwrap();
        let cases = [
            (Watched::Files(vec![file.clone()]), file),
            (Watched::Folder(folder.clone()), folder.join("domino/table.slint")),
        ];
        for (watched, changed) in cases {
            let (sender, woken) = mpsc::channel();
            let mut watcher = FileWatcher::new(watched, Waker::new(move || _ = sender.send(())));
            // Wine watches a subfolder only once the program has opened it.
            fs::read_dir(changed.parent().unwrap()).unwrap();
            fs::write(changed, "").unwrap();
            woken.recv_timeout(Duration::from_secs(30)).unwrap();
            assert!(!watcher.poll(Duration::ZERO));
            // A late event of the same save puts the report off.
            while !watcher.poll(watcher.due().unwrap()) {}
            assert_eq!(watcher.due(), None);
        }
    }
}
