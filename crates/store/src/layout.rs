//! The player's copy of the `.slint` files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, io};

use brav_core::words::{Message, Result, msg};
use serde::{Deserialize, Serialize};
use sha1_smol::Sha1;
use walkdir::WalkDir;

use super::disk::{self, Limit};
use super::encoding;

/// The file that imports all the others.
pub const MAIN_FILE: &str = "app.slint";
const RECORD: &str = ".exported.json";
const FORMAT: u32 = 1;
/// Files of these names only gain items from release to release, so a player's changes to them
/// carry over.
const PROMISED: [&str; 6] = ["adapter", "metrics", "paints", "settings", "shell", "theme"];
const DRAWN_FROM: [&str; 7] = ["slint", "svg", "png", "jpg", "jpeg", "ttf", "otf"];
/// This limit, far above any real layout, bounds the search of a folder that was named by mistake.
const MOST_FILES: usize = 10_000;

/// The layout that a program was built with.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// Each file with its path, such as `domino/table.slint`.
    pub files: &'static [(&'static str, &'static [u8])],
    /// Whether this program reads `.slint` files as it runs, and so can draw a player's layout by
    /// itself.
    pub is_interpreted: bool,
}

impl BuiltIn {
    /// The program that draws from a layout folder. A package has it beside the others.
    pub fn find_interpreter(self) -> Result<PathBuf> {
        let this = disk::link_target(&env::current_exe()?);
        if self.is_interpreted {
            return Ok(this);
        }
        let beside = this.with_file_name(format!("brav-layout{}", env::consts::EXE_SUFFIX));
        beside.is_file().then_some(beside).ok_or_else(|| {
            msg!("to see your own layout, install a package, or add “--features interpreter” to “cargo install”")
        })
    }
}

/// What each file held when the program wrote it, by which a player's changes are known.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Originals {
    format: u32,
    files: BTreeMap<String, Original>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Original {
    sha1: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl Original {
    fn of(name: &str, bytes: &[u8]) -> Self {
        let stem = name.strip_suffix(".slint").and_then(|path| path.rsplit('/').next());
        let is_promised = stem.is_some_and(|stem| PROMISED.contains(&stem));
        let text = is_promised.then(|| String::from_utf8_lossy(bytes).into());
        Self { sha1: sha1(bytes), text }
    }
}

impl Originals {
    /// For a promised file that an earlier release wrote, its text then and now.
    pub fn then_and_now(&self, path: &Path, built_in: BuiltIn) -> Option<(&str, &'static str)> {
        let (name, bytes) = built_in.files.iter().find(|(name, _)| Path::new(name) == path)?;
        let (then, now) = (self.files.get(*name)?.text.as_deref()?, str::from_utf8(bytes).ok()?);
        (then != now).then_some((then, now))
    }
}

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

    /// The folder that was named, or else the one beside the settings file.
    pub fn choose(named: Option<&Path>, settings_file: &Path, built_in: BuiltIn) -> Self {
        Self::new(named.unwrap_or(&settings_file.with_file_name("layout")), built_in)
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
        let mut files = self.built_in.files.to_vec();
        // Write the main file last, since a running window takes it as the sign that all files are
        // there.
        files.sort_by_key(|(name, _)| *name == MAIN_FILE);
        for (name, bytes) in files {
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
                disk::write(&path, bytes).map_err(|cause| cause.in_file(&path))?;
                export.written.push(name);
            }
            after.files.insert(name.into(), new);
        }
        after.format = FORMAT;
        if after != before {
            let (path, text) = (self.path.join(RECORD), serde_json::json!(after).to_string());
            disk::write(&path, text.as_bytes()).map_err(|cause| cause.in_file(&path))?;
        }
        Ok(export)
    }

    /// The record of what was exported, or `None` for a folder that the program did not write.
    pub fn originals(&self) -> Result<Option<Originals>> {
        let path = self.path.join(RECORD);
        let bytes = disk::read(&path, Limit::Small).map_err(|cause| cause.in_file(&path))?;
        let originals = bytes.map(|bytes| serde_json::from_slice(&bytes)).transpose();
        originals.map_err(|cause| {
            let advice = msg!("delete it, and your own files stay as they are");
            Message::verbatim(cause).in_file(&path).and(advice)
        })
    }

    /// A `.slint` file that is missing, or else the one that the player changed last.
    pub fn last_changed(&self) -> Option<&'static str> {
        let sources = self.built_in.files.iter().filter(|(name, _)| name.ends_with(".slint"));
        let changed = sources.filter(|(name, bytes)| {
            !disk::read(&self.path.join(name), Limit::Small)
                .is_ok_and(|own| own.as_deref() == Some(bytes))
        });
        let time =
            |name: &str| self.path.join(name).metadata().and_then(|file| file.modified()).ok();
        changed.map(|(name, _)| *name).max_by_key(|name| (time(name).is_none(), time(name)))
    }

    /// A fingerprint that changes with any file that a layout can use, and with each release.
    pub fn fingerprint(&self) -> String {
        let mut hash = Sha1::from(env!("CARGO_PKG_VERSION"));
        let entries = WalkDir::new(&self.path).follow_links(true).sort_by_file_name().into_iter();
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        for entry in entries.filter_entry(is_shown).take(MOST_FILES).flatten() {
            let kind = entry.path().extension().unwrap_or_default();
            if DRAWN_FROM.iter().any(|known| kind.eq_ignore_ascii_case(known))
                && let Ok(file) = entry.metadata()
            {
                let facts = (entry.path(), file.len(), file.modified().ok());
                hash.update(format!("{facts:?}").as_bytes());
            }
        }
        hash.digest().to_string()
    }
}

fn sha1(bytes: &[u8]) -> String {
    Sha1::from(bytes).digest().to_string()
}

/// The text of a `.slint` file, however an editor saved it.
pub fn read_source(path: &Path) -> Result<String> {
    let bytes = disk::read(path, Limit::Small)?.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
    Ok(encoding::decode(&bytes)?.0.into_owned())
}
