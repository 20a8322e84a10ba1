//! A folder of mazes or drawings that the player has made, one text file each.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use brav_core::play::Waker;
use brav_core::words::{Message, Result, msg};

use super::autosave::{Autosave, Queue, Unsaved, UnsavedKind, locked, try_all};
use super::disk::{self, Draft, Version};
use super::{SaveId, Source};

/// Identifies an item as it was read or put. If its file has changed since, that is a different
/// item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemKey(usize);

#[derive(Clone, PartialEq)]
enum Change {
    Write(String),
    Remove,
}

#[derive(Clone, Default)]
struct Item {
    path: Option<PathBuf>,
    version: Option<Version>,
    waiting: Option<Change>,
}

struct ItemQueue {
    folder: PathBuf,
    extension: &'static str,
    /// The items, indexed by their keys.
    items: Mutex<Vec<Item>>,
}

pub struct Collection {
    queue: Arc<ItemQueue>,
    autosave: Autosave,
}

impl Collection {
    pub fn new(folder: PathBuf, extension: &'static str, autosave: &Autosave) -> Self {
        let queue = autosave.add(ItemQueue { folder, extension, items: Mutex::default() });
        Self { queue, autosave: autosave.clone() }
    }

    pub fn folder(&self) -> &Path {
        &self.queue.folder
    }

    /// The files in the order of their names, and then the items that wait for the disk. A file
    /// that is refused does not keep the others from loading.
    pub fn read_all<T>(&self, parse: impl Fn(&str) -> Result<T>) -> Vec<Result<(ItemKey, T)>> {
        let (mut items, mut all) = (locked(&self.queue.items), Vec::new());
        for path in self.queue.paths() {
            let is_here = |item: &Item| item.path.as_ref() == Some(&path);
            if items.iter().any(|item| is_here(item) && item.waiting.is_some()) {
                continue;
            }
            let version = Version::of_file(&path);
            let known = items.iter().position(|item| is_here(item) && item.version == version);
            let key = known.unwrap_or_else(|| {
                items.push(Item { path: Some(path.clone()), version, waiting: None });
                items.len() - 1
            });
            all.push(Source::File(&path).text(&parse).map(|item| (ItemKey(key), item)));
        }
        for (key, item) in items.iter().enumerate() {
            if let Some(Change::Write(text)) = &item.waiting {
                all.push(parse(text).map(|item| (ItemKey(key), item)));
            }
        }
        all
    }

    /// Saves the text in the place of an item, or with `None` as a new one.
    pub fn put(&self, key: Option<ItemKey>, text: String) -> ItemKey {
        let key = key.unwrap_or_else(|| {
            let mut items = locked(&self.queue.items);
            items.push(Item::default());
            ItemKey(items.len() - 1)
        });
        self.submit(key, Change::Write(text));
        key
    }

    pub fn remove(&self, key: ItemKey) {
        self.submit(key, Change::Remove);
    }

    fn submit(&self, ItemKey(key): ItemKey, change: Change) {
        locked(&self.queue.items)[key].waiting = Some(change);
        self.autosave.notify();
    }
}

impl ItemQueue {
    fn paths(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = files.map(|file| file.path()).collect();
        paths.retain(|path| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(self.extension))
        });
        paths.sort();
        paths
    }

    fn first_free_path(&self) -> PathBuf {
        let mut paths =
            (0..).map(|number| self.folder.join(format!("{number:04}.{}", self.extension)));
        paths.find(|path| !path.exists()).unwrap_or_default()
    }

    /// Writes one change. A file that something else has changed is left alone, and the item gets a
    /// new file.
    fn apply(&self, key: usize, item: Item, change: &Change) -> Result<()> {
        let _lock = disk::lock(&self.folder)?;
        let own_path = item
            .path
            .filter(|path| item.version.is_some() && Version::of_file(path) == item.version);
        let version = match (change, own_path) {
            (Change::Remove, None) => None,
            (Change::Remove, Some(path)) => fs::remove_file(path).map(|()| None)?,
            (Change::Write(text), own_path) => {
                let path = own_path.unwrap_or_else(|| self.first_free_path());
                let draft = Draft::of_bytes(&path, text.as_bytes())?;
                // Record the path before the file appears, or a reader would take the file for
                // another item.
                locked(&self.items)[key].path = Some(path);
                draft.commit()?;
                Some(Version::of(text.as_bytes()))
            }
        };
        let item = &mut locked(&self.items)[key];
        item.version = version;
        item.waiting.take_if(|newest| newest == change);
        Ok(())
    }
}

impl Queue for ItemQueue {
    fn write(&self, _: &Waker) -> Result<()> {
        let waiting =
            |(key, item): (usize, &Item)| Some((key, item.waiting.clone()?, item.clone()));
        let changes: Vec<(usize, Change, Item)> =
            locked(&self.items).iter().enumerate().filter_map(waiting).collect();
        let blame =
            |cause: Message| cause.at(msg!("Mazes cannot be saved in {}", self.folder.display()));
        try_all(changes.into_iter().map(|(key, change, item)| self.apply(key, item, &change)))
            .map_err(blame)
    }

    fn unsaved(&self) -> Vec<Unsaved> {
        let unsaved = |item: &Item| {
            let Some(Change::Write(text)) = item.waiting.clone() else { return None };
            let file_name = format!("maze-{}.{}", SaveId::generate().name(), self.extension);
            Some(Unsaved { kind: UnsavedKind::Maze, file_name, text })
        };
        locked(&self.items).iter().filter_map(unsaved).collect()
    }
}
