//! The paths that games are opened from, and that copies are saved to.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use brav_core::play::calendar;
use brav_core::words::{Result, excerpt, joined, msg};
use brav_store::SaveId;
use rfd::{AsyncFileDialog, FileHandle};

use crate::ui::GameId;

/// A chooser that is not installed answers as a cancelled one does, but faster than any person.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// What the dialog that is open can save, in every format. The first is the usual one.
pub struct Copies {
    /// Each file's ending, and its contents.
    pub files: Vec<(&'static str, Vec<u8>)>,
    /// The game that becomes assisted once a copy is saved. It may have left the table by then.
    pub gives_away: Option<(GameId, SaveId)>,
}

impl Copies {
    pub fn endings(&self) -> Vec<&'static str> {
        self.files.iter().map(|(ending, _)| *ending).collect()
    }

    /// The contents in the format that the file's name says.
    pub fn contents_for(&self, file: &Path) -> Result<Vec<u8>> {
        let wanted = file.extension().unwrap_or_default();
        let copy = self.files.iter().find(|(ending, _)| wanted.eq_ignore_ascii_case(ending));
        copy.map(|(_, contents)| contents.clone()).ok_or_else(|| {
            let endings = joined(self.files.iter().map(|(ending, _)| format!(".{ending}")), ", ");
            let wanted = excerpt(&wanted.to_string_lossy());
            msg!("this cannot be saved as a .{} file", wanted).and(msg!("use {}", endings))
        })
    }
}

pub fn suggested_name(game: &str, ending: &str) -> String {
    format!("{game}-{}.{ending}", calendar::now().format("%Y-%m-%d-%H%M"))
}

/// Resolves a typed path. File managers put quotes round a copied path, and people write `~` for their home.
pub fn typed_path(typed: &str, documents: &Path) -> Result<PathBuf> {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    if path.as_os_str().is_empty() {
        return Err(msg!("Type the path of a file"));
    }
    Ok(match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => documents.join(path),
    })
}

/// The file for a copy of `game`, from a path that may be a folder or lack an ending.
pub fn file_to_save(path: &Path, game: &str, copies: &Copies) -> PathBuf {
    let usual = copies.endings()[0];
    let ending = path.extension().and_then(|ending| ending.to_str());
    if path.is_dir() {
        path.join(suggested_name(game, usual))
    } else if ending.is_some_and(|ending| ending.starts_with(char::is_alphabetic)) {
        path.to_owned()
    } else {
        path.with_added_extension(usual)
    }
}

/// The system's file chooser, as a dialog of our window.
pub fn chooser(window: &slint::Window, folder: &Path, extensions: &[&str]) -> AsyncFileDialog {
    let chooser = AsyncFileDialog::new().set_parent(&window.window_handle());
    chooser.set_directory(folder).add_filter("Dominó BRAV", extensions)
}

/// The chooser's answer. `None` if it was cancelled.
pub async fn chosen(answer: impl Future<Output = Option<FileHandle>>) -> Option<Result<PathBuf>> {
    let asked = Instant::now();
    match answer.await {
        Some(file) => Some(Ok(file.path().to_owned())),
        None if asked.elapsed() < QUICKEST_CANCEL => {
            Some(Err(msg!("This desktop has no file chooser. Type the path instead.")))
        }
        None => None,
    }
}
