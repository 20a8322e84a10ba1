//! Showing a folder on the desktop.

use std::path::Path;

use crate::words::{Result, msg};

pub fn open_folder(folder: &Path) -> Result<()> {
    open::that_detached(folder)
        .map_err(|_| msg!("this desktop has no program to open a folder with").in_file(folder))
}
