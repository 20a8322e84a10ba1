//! Showing a file or a folder on the desktop.

use std::path::Path;

use brav_core::words::{Result, msg};

pub fn open_path(path: &Path) -> Result<()> {
    open::that_detached(path)
        .map_err(|_| msg!("this desktop has no program to open it with").in_file(path))
}
