//! Reading the settings file, and changing it without disturbing what a person wrote there.

use std::path::{Path, PathBuf};

use brav_core::settings::{Declaration, Settings};
use brav_core::words::{Message, Result, excerpt, msg};
use toml_edit::{Item, Table, TableLike, Value};

use super::disk;
use super::document::{Document, canonical_key, check_format, unknown_key};

const FORMAT: u32 = 1;

#[derive(Clone)]
pub struct SettingsFile {
    path: PathBuf,
    declared: Vec<Declaration>,
}

impl SettingsFile {
    pub fn new(path: PathBuf, declared: Vec<Declaration>) -> Self {
        Self { path, declared }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The paths to watch for a change of settings: the file, and every link on the way to it.
    pub fn paths(&self) -> Vec<PathBuf> {
        const MOST_LINKS: usize = 40;
        let (mut paths, mut path) =
            (Vec::new(), std::path::absolute(&self.path).unwrap_or_default());
        // The link that is nearest to the root is followed first, as the system does.
        while paths.len() < MOST_LINKS
            && let Some(link) = path.ancestors().filter(|part| part.is_symlink()).last()
            && let (Ok(target), Ok(rest)) = (link.read_link(), path.strip_prefix(link))
        {
            let mut followed = disk::folder_of(link).join(target);
            followed.extend(rest);
            paths.push(link.to_owned());
            path = followed;
        }
        paths.push(path);
        paths
    }

    pub fn create_folder(&self) {
        std::fs::create_dir_all(disk::folder_of(&self.path)).ok();
    }

    /// Writes the commented file, unless there is one.
    pub fn create(&self) -> Result<()> {
        if self.path.exists() {
            return Ok(());
        }
        disk::write(&self.path, self.template().as_bytes())
            .map_err(|cause| cause.in_file(&self.path))
    }

    /// Every setting at its default, with its comment.
    fn template(&self) -> String {
        let mut text = format!(
            "# Dominó BRAV settings. Changes take effect as soon as this file is saved.\nformat = {FORMAT}\n"
        );
        let split =
            |setting: &Declaration| setting.key.rsplit_once('.').unwrap_or(("", setting.key));
        let mut tables: Vec<&str> = Vec::new();
        for (table, _) in self.declared.iter().map(split) {
            if !tables.contains(&table) {
                tables.push(table);
            }
        }
        for table in tables {
            text += &if table.is_empty() { "\n".to_owned() } else { format!("\n[{table}]\n") };
            for setting in self.declared.iter().filter(|setting| split(setting).0 == table) {
                let line =
                    format!("{} = {}", split(setting).1, Settings::default().written(setting));
                text += &match setting.comment {
                    "" => format!("{line}\n"),
                    comment => format!("{line:19}   # {comment}\n"),
                };
            }
        }
        text
    }

    pub fn declared(&self) -> &[Declaration] {
        &self.declared
    }

    /// The setting that a typed key names.
    pub fn find(&self, typed: &str) -> Result<Declaration> {
        let key = canonical_key(typed);
        self.declared.iter().copied().find(|setting| setting.key == key).ok_or_else(|| {
            unknown_key(&key, &self.declared.iter().map(|setting| setting.key).collect::<Vec<_>>())
        })
    }

    /// Changes a setting in memory, from a key and a value as a person would type them.
    pub fn change(&self, settings: &mut Settings, key: &str, text: &str) -> Result<Declaration> {
        let changed =
            self.find(key).and_then(|setting| settings.set(&setting, text).map(|()| setting));
        changed.map_err(|cause| cause.at(Message::verbatim(excerpt(key))))
    }

    fn document(&self) -> Result<Document> {
        let bytes = disk::read(&self.path, disk::Limit::Small)
            .map(|bytes| bytes.unwrap_or_else(|| self.template().into()));
        bytes.and_then(|bytes| Document::parse(&bytes)).map_err(|cause| cause.in_file(&self.path))
    }

    /// The settings, and a warning for each key that had to be passed over or is in doubt.
    pub fn read(&self) -> Result<(Settings, Vec<Message>)> {
        let mut settings = Settings::default();
        let mut seen: Vec<&str> = Vec::new();
        let mut warnings = Vec::new();
        let entries = self.document()?.entries;
        for entry in &entries {
            let mut apply = || {
                if entry.key == "format" {
                    return check_format(&entry.text, FORMAT);
                }
                let setting = self.find(&entry.key)?;
                settings.set(&setting, &entry.text)?;
                if seen.contains(&setting.key) {
                    return Err(msg!("this key is given twice").and(msg!("the last one is used")));
                }
                seen.push(setting.key);
                Ok(())
            };
            warnings.extend(apply().err().map(|cause| entry.blame(cause).in_file(&self.path)));
        }
        for setting in &self.declared {
            let entry = entries.iter().rfind(|entry| entry.key == setting.key);
            let doubt = entry.and_then(|entry| Some(entry.blame((setting.doubt)(&settings)?)));
            warnings.extend(doubt.map(|doubt| doubt.in_file(&self.path)));
        }
        Ok((settings, warnings))
    }

    /// Stores one key's value. A file that does not parse is left as it is.
    pub fn write(&self, setting: &Declaration, settings: &Settings) -> Result<()> {
        let mut file = self.document()?;
        let spelt = file.entries.iter().rfind(|entry| entry.key == setting.key);
        let path: Vec<&str> = match spelt {
            Some(entry) => entry.path.iter().map(String::as_str).collect(),
            None => setting.key.split('.').collect(),
        };
        put(file.toml.as_table_mut(), &path, settings.written(setting))
            .and_then(|()| disk::write(&self.path, &file.style.encode(&file.toml.to_string())))
            .map_err(|cause| cause.in_file(&self.path))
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
