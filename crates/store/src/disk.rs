//! Reading with a size limit, and writing that a crash cannot leave half done.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use brav_core::play::fingerprint;
use brav_core::words::{Message, Result, msg};
use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".draft-";
/// A draft this old was left by a program that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);
/// A lock, or a file that Windows finds busy, is tried `TRIES` times, with `PAUSE` between the
/// tries.
const TRIES: usize = 25;
const PAUSE: Duration = Duration::from_millis(10);

/// The most that a file may hold, in megabytes.
#[derive(Clone, Copy)]
pub enum Limit {
    /// The limit for files that every start parses. Broken TOML can take fifty times its size in
    /// memory.
    Small = 1,
    /// Room for the longest games of Blocks.
    Large = 8,
    /// Room for a layout with a few photographs, whether it is packed or not.
    Layout = 32,
    /// Room for every Reversi tournament on record.
    Database = 64,
}

impl Limit {
    pub fn bytes(self) -> usize {
        (self as usize) << 20
    }

    pub fn check(self, bytes: &[u8]) -> Result<()> {
        self.check_size(bytes.len() as u64)
    }

    pub fn check_size(self, bytes: u64) -> Result<()> {
        if bytes > self.bytes() as u64 {
            return Err(msg!("the file is too large: the limit is {} MB", self as usize));
        }
        Ok(())
    }
}

/// A fingerprint of what a file held when this copy of the program last saw it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Version(u64);

impl Version {
    pub fn of(bytes: &[u8]) -> Self {
        Self(fingerprint(bytes))
    }

    /// The version that is on disk, or `None` if the file is not there or cannot be read.
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(Self::of(&read(path, Limit::Large).ok()??))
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

/// Replaces the file in one step.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::of_bytes(path, bytes)?.commit()
}

/// Moves an unreadable file out of the way, and adds its new name to the problem with it.
pub fn set_aside(path: &Path, cause: Message) -> Message {
    set_aside_as(path, &path.extension().unwrap_or_default().to_string_lossy(), cause)
}

/// Like `set_aside`, with a new ending, for folders in which every file with the old ending is
/// read.
pub fn set_aside_as(path: &Path, ending: &str, cause: Message) -> Message {
    let mut names = (1..).map(|number| path.with_extension(format!("kept-{number}.{ending}")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    let problem = cause.in_file(path);
    match fs::rename(path, &kept) {
        Ok(()) => problem.and(msg!("it is kept as {}", kept.display())),
        Err(_) => problem,
    }
}

/// A file's new content, safely on disk beside it. Dropping a draft removes it.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    pub fn of_bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
        // Refuse a file that is too large to read back, so that it never replaces one that can be
        // read.
        Limit::Large.check(bytes)?;
        Self::new(path, |file| file.write_all(bytes))
    }

    /// A draft follows any symbolic links, and keeps the old file's permissions.
    pub fn new(
        path: &Path,
        fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<Self> {
        let target = link_target(path);
        create_folder(folder_of(&target))?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let file = builder.prefix(DRAFT_PREFIX).tempfile_in(folder_of(&target))?;
        if let Ok(old) = fs::metadata(&target) {
            if old.permissions().readonly() || !old.is_file() {
                return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        let mut buffer = BufWriter::new(file.as_file());
        fill(&mut buffer)?;
        buffer.flush()?;
        drop(buffer);
        flush_to_disk(file.as_file())?;
        Ok(Self { file, target })
    }

    /// Swaps the draft in. This is tried several times on Windows, which refuses while a virus
    /// scanner holds either file.
    pub fn commit(self) -> Result<()> {
        let (mut file, mut tries) = (self.file, if cfg!(windows) { TRIES } else { 1 });
        while let Err(failure) = file.persist(&self.target) {
            tries -= 1;
            if tries == 0 {
                return Err(failure.error.into());
            }
            file = failure.file;
            thread::sleep(PAUSE);
        }
        Ok(())
    }
}

fn flush_to_disk(file: &File) -> io::Result<()> {
    let flushed = file.sync_data();
    // Fall back on `fsync`: the usual flush is `F_FULLFSYNC` on macOS, which network drives refuse.
    #[cfg(target_os = "macos")]
    let flushed = flushed.or_else(|_| rustix::fs::fsync(file).map_err(io::Error::from));
    flushed
}

/// Removes the drafts in `folder` that will never be swapped in.
pub fn remove_abandoned_drafts(folder: &Path) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in files.filter(|file| file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)) {
        let written = draft.metadata().and_then(|metadata| metadata.modified());
        if written.is_ok_and(|written| distance_from_now(written) > ABANDONED) {
            fs::remove_file(draft.path()).ok();
        }
    }
}

/// How far a time is from now, either way, since a wrong clock can date a file in the future.
pub fn distance_from_now(time: SystemTime) -> Duration {
    time.elapsed().unwrap_or_else(|ahead| ahead.duration())
}

/// Makes other copies of the program wait for `folder` until the returned file is dropped.
///
/// A copy that is suspended may never let go, and some network drives have no locks. Saving without
/// the lock beats not saving, so this gives up after a moment.
pub fn lock(folder: &Path) -> Result<File> {
    create_folder(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
    for _ in 0..TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
            _ => break,
        }
    }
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
