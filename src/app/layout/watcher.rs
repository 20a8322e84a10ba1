//! Tells when the layout's folder comes, goes or changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::play::Waker;

pub struct FolderWatcher {
    folder: PathBuf,
    watcher: Option<RecommendedWatcher>,
    has_changed: Arc<AtomicBool>,
}

impl FolderWatcher {
    pub fn new(folder: &Path, waker: Waker) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        // macOS reports real paths, which a link on the way would hide.
        let real_parent = folder.parent().and_then(|parent| parent.canonicalize().ok());
        let real = real_parent.zip(folder.file_name()).map(|(parent, name)| parent.join(name));
        let names = [Some(folder.to_owned()), real, folder.canonicalize().ok()];
        let flag = has_changed.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_ours =
                |path: &PathBuf| names.iter().flatten().any(|ours| path.starts_with(ours));
            let matters = |event: Event| {
                !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_ours)
            };
            if event.is_ok_and(matters) && !flag.swap(true, Ordering::Relaxed) {
                waker.wake();
            }
        });
        let mut watcher =
            watcher.inspect_err(|cause| log::warn!("the layout is not watched: {cause}")).ok();
        if let Some((watcher, parent)) = watcher.as_mut().zip(folder.parent()) {
            watcher.watch(parent, RecursiveMode::NonRecursive).ok();
        }
        let mut this = Self { folder: folder.into(), watcher, has_changed };
        this.renew();
        this
    }

    /// The folder may be another one than before, or may only now be there.
    pub fn renew(&mut self) {
        if let Some(watcher) = &mut self.watcher {
            watcher.unwatch(&self.folder).ok();
            watcher.watch(&self.folder, RecursiveMode::Recursive).ok();
        }
    }

    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}
