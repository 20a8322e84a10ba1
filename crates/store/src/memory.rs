//! What the program remembers between runs without being asked to.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use brav_core::words::Result;
use toml_edit::{Table, Value};

use super::disk;
use super::document::Document;

const FORMAT: u32 = 1;

/// The file `memory.toml`, which is read afresh each time, since another copy may be running.
#[derive(Clone)]
pub struct Memory {
    path: PathBuf,
}

impl Memory {
    pub fn new(data: &Path) -> Self {
        Self { path: data.join("memory.toml") }
    }

    fn read(&self) -> Result<Document> {
        let fresh = || format!("format = {FORMAT}\n").into_bytes();
        let mut file =
            Document::parse(&disk::read(&self.path, disk::Limit::Small)?.unwrap_or_else(fresh))?;
        file.check_format(FORMAT)?;
        Ok(file)
    }

    /// Moves an unreadable file out of the way, and says so.
    pub fn check(&self) -> Result<()> {
        self.read().map(drop).map_err(|cause| disk::set_aside(&self.path, cause))
    }

    pub fn get(&self, table: &str, key: &str) -> Option<String> {
        let key = format!("{table}.{key}");
        self.read().ok()?.entries.into_iter().find(|entry| entry.key == key).map(|entry| entry.text)
    }

    /// Stores values, each under its table and key.
    pub fn set<'a>(
        &self,
        values: impl IntoIterator<Item = (&'a str, &'a str, Value)>,
    ) -> Result<()> {
        // Our own threads also take a mutex, since waiting for the folder's lock gives up after a
        // moment.
        static WRITING: Mutex<()> = Mutex::new(());
        let _locks = (WRITING.lock(), disk::lock(disk::folder_of(&self.path))?);
        let mut file = self.read()?;
        let before = file.toml.to_string();
        for (table, key, value) in values {
            if !file.toml.contains_table(table) {
                file.toml.insert(table, Table::new().into());
            }
            file.toml[table][key] = value.into();
        }
        let text = file.toml.to_string();
        if text == before { Ok(()) } else { disk::write(&self.path, text.as_bytes()) }
    }
}
