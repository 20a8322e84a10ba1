//! What layouts need on disk, and can do without: copies of pictures and typefaces, which Slint reads
//! only from disk, each layout's portrait, and the text that last worked.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::Sources;
use super::originals::sha1;
use crate::disk;

const LIFETIME: Duration = Duration::from_secs(90 * 24 * 3600);

#[derive(Clone)]
pub struct Cache(PathBuf);

impl Cache {
    pub fn new(cache: &Path) -> Self {
        Self(std::path::absolute(cache.join("layouts")).unwrap_or_default())
    }

    /// The path of a copy. It is named for its content, so Slint can keep what it has drawn of it.
    pub fn keep(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        let path = self.0.join(sha1(bytes)).with_extension(ending);
        if !fs::read(&path).is_ok_and(|kept| kept == bytes) {
            self.write(&path, bytes)?;
        }
        Ok(path)
    }

    /// The picture that was taken of the layout with this fingerprint.
    pub fn portrait(&self, fingerprint: &str) -> Option<Vec<u8>> {
        fs::read(self.portrait_path(fingerprint)).ok()
    }

    pub fn keep_portrait(&self, fingerprint: &str, png: &[u8]) -> io::Result<()> {
        self.write(&self.portrait_path(fingerprint), png)
    }

    fn portrait_path(&self, fingerprint: &str) -> PathBuf {
        self.0.join(format!("portrait-{fingerprint}.png"))
    }

    /// The changed `.slint` files of a folder, as they were when they last worked.
    pub fn last_working(&self, folder: &Path) -> Option<Sources> {
        serde_json::from_slice(&fs::read(self.working_path(folder)).ok()?).ok()
    }

    pub fn keep_working(&self, folder: &Path, sources: &Sources) -> io::Result<()> {
        self.write(&self.working_path(folder), &serde_json::to_vec(sources)?)
    }

    fn working_path(&self, folder: &Path) -> PathBuf {
        self.0.join(format!("working-{}.json", sha1(folder.as_os_str().as_encoded_bytes())))
    }

    /// Unlike `disk::write`, this does not wait for the disk, since a start may copy a hundred files.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = NamedTempFile::new_in(&self.0)?;
        file.write_all(bytes)?;
        Ok(file.persist(path).map(drop)?)
    }

    /// Call this before a layout is loaded, which brings back whatever is still needed.
    pub fn remove_old_files(&self) {
        for file in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let written = file.metadata().and_then(|metadata| metadata.modified());
            if written.is_ok_and(|written| disk::distance_from_now(written) > LIFETIME) {
                fs::remove_file(file.path()).ok();
            }
        }
    }
}
