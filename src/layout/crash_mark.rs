//! A file that names the layout with which the program crashed or hung.

// Only a program that interprets sets the mark. The compiled program only reads it.
#![cfg_attr(not(feature = "interpreter"), allow(dead_code))]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The window's thread holds this lock while it waits on purpose.
static WATCHDOG_PAUSE: Mutex<()> = Mutex::new(());

/// Until the guard is dropped, a window that does not answer is not taken to hang.
pub fn pause_watchdog() -> MutexGuard<'static, ()> {
    WATCHDOG_PAUSE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_watchdog_paused() -> bool {
    WATCHDOG_PAUSE.try_lock().is_err()
}

#[derive(Clone)]
pub struct CrashMark {
    path: PathBuf,
    /// The fingerprint of the player's layout, while that is in use.
    suspect: Arc<Mutex<Option<String>>>,
}

impl CrashMark {
    pub fn new(data: &Path) -> Self {
        Self { path: data.join("crashed-layout"), suspect: Arc::default() }
    }

    pub fn is_on(&self, fingerprint: &str) -> bool {
        fs::read_to_string(&self.path).is_ok_and(|marked| marked == fingerprint)
    }

    pub fn suspect(&self, fingerprint: Option<String>) {
        *self.lock() = fingerprint;
    }

    pub fn has_suspect(&self) -> bool {
        self.lock().is_some()
    }

    /// Marks the layout that is in use, and says whether that worked. A crash handler may call this.
    pub fn set(&self) -> bool {
        self.lock().as_ref().is_some_and(|suspect| fs::write(&self.path, suspect).is_ok())
    }

    pub fn clear(&self) {
        fs::remove_file(&self.path).ok();
    }

    fn lock(&self) -> MutexGuard<'_, Option<String>> {
        self.suspect.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
