//! Reading with a size limit, and writing that a crash cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::words::{Result, msg};

/// The most that a file may hold, in megabytes.
#[derive(Clone, Copy)]
pub enum Limit {
    /// For what every start parses. Broken TOML can take fifty times its size in memory.
    Small = 1,
    /// Room for the longest games of Blocks, or for years of Reversi tournaments.
    Large = 8,
}

impl Limit {
    pub fn bytes(self) -> usize {
        (self as usize) << 20
    }

    pub fn check(self, bytes: &[u8]) -> Result<()> {
        if bytes.len() > self.bytes() {
            return Err(msg!("the file is too large: the limit is {} MB", self as usize));
        }
        Ok(())
    }
}

/// The file's bytes, or `None` if there is no such file.
pub fn read(path: &Path, limit: Limit) -> Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
        Err(error) => return Err(error.into()),
        // A pipe or a device could block for ever.
        Ok(metadata) if !metadata.is_file() => return Err(msg!("this is not a file")),
        Ok(_) => {}
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.bytes() as u64 + 1).read_to_end(&mut bytes)?;
    limit.check(&bytes)?;
    Ok(Some(bytes))
}

/// Replaces the file in one step, through any symbolic links and keeping its permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    // What could not be read back must not take the place of what can.
    Limit::Large.check(bytes)?;
    let target = link_target(path);
    let folder = folder_of(&target);
    create_folder(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.prefix(".draft-").tempfile_in(folder)?;
    if let Ok(old) = fs::metadata(&target) {
        if old.permissions().readonly() || !old.is_file() {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(&target).map_err(|failure| failure.error)?;
    Ok(())
}

/// Makes other copies of the program wait for `folder` until the returned file is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    create_folder(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
    // Some network drives have no locks, and saving without one beats not saving.
    file.lock().ok();
    Ok(file)
}

fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
pub fn link_target(path: &Path) -> PathBuf {
    const LONGEST_CHAIN: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(LONGEST_CHAIN).last().unwrap_or_default()
}
