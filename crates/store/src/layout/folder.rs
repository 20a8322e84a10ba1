//! The folder in which a player edits a layout.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use brav_core::words::{Message, Result, msg};
use walkdir::{DirEntry, WalkDir};

use super::originals::{Original, Originals, RECORD, sha1};
use super::{BuiltIn, Changes, Sources};
use crate::disk::{self, Limit};

/// This limit, far above any real layout, bounds the search of a folder that was named by mistake.
const MOST_FILES: usize = 10_000;

/// The names of the files that an export wrote, and of those that it left as the player had them.
#[derive(Default)]
pub struct Export {
    pub written: Vec<&'static str>,
    pub kept: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub struct LayoutFolder {
    path: PathBuf,
    built_in: BuiltIn,
}

impl LayoutFolder {
    pub fn new(path: &Path, built_in: BuiltIn) -> Self {
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.into()), built_in }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes each file that is missing or out of date, and none that the player has changed.
    pub fn export(&self) -> Result<Export> {
        self.write_files(self.originals()?.unwrap_or_default(), true)
    }

    /// Brings an earlier release's export up to date. A file that the player removed stays away.
    pub fn upgrade(&self) -> Result<()> {
        self.originals()?.map_or(Ok(()), |originals| self.write_files(originals, false).map(drop))
    }

    fn write_files(&self, before: Originals, restores: bool) -> Result<Export> {
        let (mut export, mut after) = (Export::default(), before.clone());
        for &(name, bytes) in self.built_in.files {
            let (path, known, new) =
                (self.path.join(name), before.files.get(name), Original::of(name, bytes));
            if !restores && known == Some(&new) {
                continue;
            }
            let found = disk::read(&path, Limit::Large).map(|found| found.as_deref().map(sha1));
            let is_due = match found {
                Ok(None) => restores || known.is_none(),
                Ok(Some(found)) if found == new.sha1 => false,
                Ok(Some(found)) if known.is_some_and(|known| known.sha1 == found) => true,
                _ => {
                    export.kept.push(name);
                    after.files.entry(name.into()).or_insert(new);
                    continue;
                }
            };
            if is_due {
                self.write(name, bytes)?;
                export.written.push(name);
            }
            after.files.insert(name.into(), new);
        }
        if after != before {
            self.write(RECORD, after.to_json().as_bytes())?;
        }
        Ok(export)
    }

    /// The record of what was exported, or `None` for a folder that the program did not write.
    fn originals(&self) -> Result<Option<Originals>> {
        let path = self.path.join(RECORD);
        let read =
            || disk::read(&path, Limit::Small)?.map(|bytes| Originals::parse(&bytes)).transpose();
        read().map_err(|cause| cause.in_file(&path))
    }

    pub fn changes(&self) -> Result<Changes> {
        fs::read_dir(&self.path).map_err(|cause| Message::from(cause).in_file(&self.path))?;
        let is_hidden_folder = |entry: &DirEntry| {
            entry.file_type().is_dir() && entry.file_name().to_string_lossy().starts_with('.')
        };
        // Links are not followed, since they could lead outside the layout.
        let walk = WalkDir::new(&self.path).min_depth(1).sort_by_file_name().into_iter();
        let entries =
            walk.filter_entry(|entry| !is_hidden_folder(entry)).take(MOST_FILES).flatten();
        let name_of = |entry: DirEntry| {
            Some(entry.path().strip_prefix(&self.path).ok()?.to_str()?.replace('\\', "/"))
        };
        let names = Vec::from_iter(entries.filter_map(name_of));
        let link = |name: &str| msg!("“{}” is a link, and a layout may hold none", name);
        let is_linked_folder =
            |name: &&String| self.path.join(name).is_symlink() && self.path.join(name).is_dir();
        if let Some(name) = names.iter().find(is_linked_folder) {
            return Err(link(name));
        }
        Changes::select(&names, self.built_in, |name, limit| {
            let path = self.path.join(name);
            if path.is_symlink() {
                return Err(link(name));
            }
            Ok(disk::read(&path, limit)?.ok_or(io::Error::from(io::ErrorKind::NotFound))?)
        })
    }

    /// The path of a file to edit. If the folder lacks the file, it gets the built-in one.
    pub fn file_to_edit(&self, name: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        if let Some(bytes) = self.built_in.file(name).filter(|_| !path.exists()) {
            self.write(name, bytes)?;
        }
        Ok(path)
    }

    /// Gives each `.slint` file the text that it has in `good`, or else the built-in one. What it held
    /// is kept in the folder `undone`. Gives the names of those copies.
    pub fn go_back_to(&self, good: &Sources) -> Result<Vec<String>> {
        let (now, mut kept) = (self.changes()?.sources, Vec::new());
        for name in BTreeSet::from_iter(good.keys().chain(now.keys())) {
            let earlier = good.get(name).map(String::as_str).or(self.built_in.text(name));
            let Some(earlier) = earlier.filter(|_| good.get(name) != now.get(name)) else {
                continue;
            };
            if let Some(undone) = now.get(name) {
                let stem = name.trim_end_matches(".slint").replace('/', "-");
                let mut names = (1..).map(|number| format!("undone/{stem}-{number}.slint"));
                let free = names.find(|name| !self.path.join(name).exists()).unwrap_or_default();
                self.write(&free, undone.as_bytes())?;
                kept.push(free);
            }
            self.write(name, earlier.as_bytes())?;
        }
        Ok(kept)
    }

    /// Makes another layout's changes the player's own, and says whether that could be done. It
    /// cannot if the player has made changes already.
    pub fn start_from(&self, other: &Changes) -> Result<bool> {
        if !other.is_empty() && !self.changes().is_ok_and(|own| own.is_empty()) {
            return Ok(false);
        }
        let is_free = |name: &str| self.built_in.draws_from(name) || !self.path.join(name).exists();
        for (name, bytes) in other.files().filter(|(name, _)| is_free(name)) {
            self.write(name, bytes)?;
        }
        Ok(true)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path.join(name);
        disk::write(&path, bytes).map_err(|cause| cause.in_file(&path))
    }
}
