//! Reading the settings file, and changing it without disturbing what a person wrote there.

use std::path::{Path, PathBuf};

use toml_edit::{Item, Table, TableLike, Value};

use super::{Key, Settings};
use crate::store::disk;
use crate::store::document::{Document, canonical_key, check_format};
use crate::words::{Message, Result, excerpt, msg};

const FORMAT: u32 = 1;
const TEMPLATE: &str = include_str!("template.toml");

#[derive(Clone)]
pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's own path and, if that is a link, the path it leads to.
    pub fn paths(&self) -> [PathBuf; 2] {
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        [disk::link_target(&path), path]
    }

    /// Writes the commented file, unless there is one.
    pub fn create(&self) -> Result<()> {
        if self.path.exists() {
            return Ok(());
        }
        disk::write(&self.path, TEMPLATE.as_bytes()).map_err(|cause| cause.in_file(&self.path))
    }

    fn document(&self) -> Result<Document> {
        let bytes = disk::read(&self.path, disk::Limit::Small)
            .map(|bytes| bytes.unwrap_or_else(|| TEMPLATE.into()));
        bytes.and_then(|bytes| Document::parse(&bytes)).map_err(|cause| cause.in_file(&self.path))
    }

    /// The settings, and a warning for each key that had to be passed over.
    pub fn read(&self) -> Result<(Settings, Vec<Message>)> {
        let mut settings = Settings::default();
        let mut seen: Vec<&str> = Vec::new();
        let mut warnings = Vec::new();
        for entry in self.document()?.entries {
            let mut apply = || {
                if entry.key == "format" {
                    return check_format(&entry.text, FORMAT);
                }
                let key = Key::find(&entry.key)?;
                (key.set)(&mut settings, &entry.text)?;
                if seen.contains(&key.name) {
                    return Err(msg!("this key is given twice").and(msg!("the last one is used")));
                }
                seen.push(key.name);
                Ok(())
            };
            warnings.extend(apply().err().map(|cause| entry.blame(cause).in_file(&self.path)));
        }
        Ok((settings, warnings))
    }

    /// Stores one key's value. A file that does not parse is left as it is.
    pub fn write(&self, key: &Key, settings: &Settings) -> Result<()> {
        let mut file = self.document()?;
        let spelt = file.entries.iter().rfind(|entry| entry.key == key.name);
        let path: Vec<&str> = match spelt {
            Some(entry) => entry.path.iter().map(String::as_str).collect(),
            None => key.name.split('.').collect(),
        };
        put(file.toml.as_table_mut(), &path, (key.stored)(settings))
            .and_then(|()| disk::write(&self.path, &file.style.encode(&file.toml.to_string())))
            .map_err(|cause| cause.in_file(&self.path))
    }
}

impl Settings {
    /// Changes a setting in memory, from a key and a value as a person would type them.
    pub fn change(&mut self, name: &str, text: &str) -> Result<&'static Key> {
        let here = |cause: Message| cause.at(Message::verbatim(excerpt(name)));
        let key = Key::find(name).map_err(here)?;
        (key.set)(self, text.trim()).map_err(here)?;
        Ok(key)
    }
}

/// Sets the value at `path`, keeping its comments and the file's spelling of each name.
fn put(table: &mut dyn TableLike, path: &[&str], mut value: Value) -> Result<()> {
    let Some((first, rest)) = path.split_first() else { return Ok(()) };
    let alike = table.iter().map(|(name, _)| name).find(|name| canonical_key(name) == *first);
    let name = alike.filter(|_| !table.contains_key(first)).unwrap_or(first).to_owned();
    let item = table.entry(&name).or_insert(Item::None);
    if rest.is_empty() && !item.is_table_like() {
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = value.into();
        return Ok(());
    }
    if item.is_none() {
        let mut heading = Table::new();
        heading.set_implicit(true);
        *item = heading.into();
    }
    match item.as_table_like_mut().filter(|_| !rest.is_empty()) {
        Some(inner) => put(inner, rest, value),
        None => Err(msg!("“{}” is used for something else in this file", name)),
    }
}
