//! The drawings that are not yet saved as mazes. Each is kept on disk as it is drawn.

use std::path::Path;

use brav_core::words::Message;
use brav_games::snake::Maze;
use brav_store::{Autosave, Collection, ItemKey};

use super::editor::Draft;

struct Drawing {
    draft: Draft,
    key: ItemKey,
}

pub struct Drawings {
    files: Collection,
    /// The drawings, with the one that was most recently changed last.
    all: Vec<Drawing>,
}

impl Drawings {
    pub fn new(data: &Path, autosave: &Autosave) -> Self {
        Self { files: Collection::new(data.join("drawings"), "toml", autosave), all: Vec::new() }
    }

    /// Reads the files afresh, and gives the reasons why any cannot be read.
    pub fn load(&mut self) -> Vec<Message> {
        let (latest, mut refused) = (self.all.last().map(|drawing| drawing.key), Vec::new());
        self.all.clear();
        for read in self.files.read_all(str::parse) {
            match read {
                Ok((key, draft)) => self.all.push(Drawing { draft, key }),
                Err(cause) => refused.push(cause),
            }
        }
        self.all.sort_by_key(|drawing| Some(drawing.key) == latest);
        refused
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Draft> {
        self.all.iter().map(|drawing| &drawing.draft)
    }

    fn place_of(&self, original: &Maze) -> Option<usize> {
        self.all.iter().rposition(|drawing| drawing.draft.original().plays_like(original))
    }

    pub fn of(&self, original: &Maze) -> Option<&Draft> {
        Some(&self.all[self.place_of(original)?].draft)
    }

    /// Changes the drawing of a maze, which is begun as `blank` if there is none.
    pub fn edit(&mut self, blank: Draft, change: impl FnOnce(&mut Draft)) {
        let kept = self.place_of(blank.original()).map(|place| self.all.remove(place));
        let (draft, key) = kept.map(|drawing| (drawing.draft, drawing.key)).unzip();
        let mut draft = draft.unwrap_or_else(|| blank.clone());
        change(&mut draft);
        if draft != blank {
            self.all.push(Drawing { key: self.files.put(key, draft.to_string()), draft });
        } else if let Some(key) = key {
            self.files.remove(key);
        }
    }

    pub fn discard(&mut self, original: &Maze) {
        if let Some(place) = self.place_of(original) {
            self.files.remove(self.all.remove(place).key);
        }
    }
}
