//! A summary of every saved game of one kind.
//!
//! Reading a game replays it, so the summaries are kept in `index.jsonl` beside the games. The games
//! are the truth: a line counts only while its file is unchanged, and the index can be deleted.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use brav_core::play::{Duel, Finished, Game, Record, SearchContext, Summary};
use brav_core::words::{Message, Result};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::disk::{self, Draft};
use super::game_queue::Change;
use super::library::Library;
use super::{SaveId, copies};

/// The index's first line. Another version's index is rebuilt, since its summaries may mean
/// something else.
const HEADER: &str = concat!(r#"{"format":5,"version":""#, env!("CARGO_PKG_VERSION"), r#""}"#);
/// The largest index that is read, which has room for a million games.
const MOST_BYTES: u64 = 256 << 20;
/// FAT keeps times to two seconds, so a file this young could change and keep its stamp.
const SETTLING: Duration = Duration::from_secs(2);

/// When a file was last written, in microseconds since 1970, and its length.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp(i64, u64);

impl Stamp {
    fn of(file: &DirEntry) -> Option<Self> {
        let is_link = file.file_type().ok()?.is_symlink();
        let metadata = if is_link { fs::metadata(file.path()) } else { file.metadata() }.ok()?;
        let written = metadata.modified().ok()?;
        let microseconds = DateTime::<Utc>::from(written).timestamp_micros();
        (disk::distance_from_now(written) > SETTLING).then_some(Self(microseconds, metadata.len()))
    }
}

struct Entry<G: Game> {
    id: SaveId,
    /// The file's stamp, or `None` if the summary must be made again next time.
    stamp: Option<Stamp>,
    summary: Summary<G>,
}

/// The saved games as they stood at one moment, oldest first.
pub struct History<G: Game> {
    entries: Vec<Arc<Entry<G>>>,
    /// Files that add nothing to those games.
    superseded: Vec<Arc<Entry<G>>>,
    /// The number of files that could not be read, and the reason for one of them.
    pub unreadable: Option<(usize, Message)>,
}

impl<G: Game> History<G> {
    /// Reads the games in a folder, on this thread.
    pub fn of_folder(folder: PathBuf) -> Result<Self> {
        Self::read(&Library::new(folder), None, &BTreeMap::new(), &SearchContext::new(None, 0))
    }

    pub fn games(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&SaveId, &Summary<G>)> + ExactSizeIterator {
        self.entries.iter().map(|entry| (&entry.id, &entry.summary))
    }

    /// The newest game after leaving out `skipped` newer ones.
    pub fn newest(&self, skipped: usize) -> Option<(&SaveId, &Summary<G>)> {
        let entry = self.entries.iter().nth_back(skipped)?;
        Some((&entry.id, &entry.summary))
    }

    /// The games that were played to their end here, leaving out `except`.
    pub fn results(&self, except: Option<&SaveId>) -> impl Iterator<Item = &Summary<G>> {
        self.named_results(except).map(|(_, game)| game)
    }

    pub fn named_results(
        &self,
        except: Option<&SaveId>,
    ) -> impl Iterator<Item = (&SaveId, &Summary<G>)> {
        self.games().filter(move |(id, game)| game.is_result() && Some(*id) != except)
    }

    /// Looks at every file, and replays those that `earlier`, or else the index, does not know.
    /// The `unsaved` changes count in the place of their files.
    pub(super) fn read(
        library: &Library,
        earlier: Option<&Self>,
        unsaved: &BTreeMap<SaveId, Change<G>>,
        context: &SearchContext,
    ) -> Result<Self> {
        let mut known = earlier.map_or_else(
            || load(&index_path(library)),
            |earlier| [&earlier.entries[..], &earlier.superseded].concat(),
        );
        known.sort_by(|a, b| a.id.cmp(&b.id));
        let entries = Vec::with_capacity(known.len());
        let mut history = Self { entries, superseded: Vec::new(), unreadable: None };
        let mut has_learnt = false;
        for (id, file) in library.files().filter(|(id, _)| !unsaved.contains_key(id)) {
            context.check()?;
            let stamp = Stamp::of(&file);
            let found = known.binary_search_by(|entry| entry.id.cmp(&id)).ok().map(|at| &known[at]);
            if let Some(entry) = found.filter(|entry| stamp.is_some() && entry.stamp == stamp) {
                history.entries.push(entry.clone());
                continue;
            }
            match library.read(&id) {
                Ok((record, _)) => {
                    has_learnt |= stamp.is_some();
                    history.entries.push(Entry { id, stamp, summary: Summary::of(&record) }.into());
                }
                // The file was removed after the folder was listed.
                Err(_) if !file.path().exists() => {}
                Err(cause) => history.unreadable.get_or_insert((0, cause)).0 += 1,
            }
        }
        history.entries.extend(unsaved.iter().filter_map(|(id, change)| {
            Some(
                Entry { id: id.clone(), stamp: None, summary: Summary::of(change.as_ref()?) }
                    .into(),
            )
        }));
        history.entries.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        if has_learnt && let Err(cause) = history.store(&index_path(library)) {
            log::warn!("the index in {} was not saved: {cause}", library.folder().display());
        }
        history.set_copies_aside(|id| match unsaved.get(id) {
            Some(change) => change.as_deref().cloned(),
            None => library.read(id).ok().map(|(record, _)| record),
        });
        Ok(history)
    }

    fn set_copies_aside(&mut self, read: impl Fn(&SaveId) -> Option<Record<G>>) {
        let games: Vec<(&SaveId, &Summary<G>)> = self.games().collect();
        let mut verdicts = copies::are_superseded(&games, read).into_iter();
        self.superseded = self.entries.extract_if(.., |_| verdicts.next() == Some(true)).collect();
    }

    fn store(&self, path: &Path) -> Result<()> {
        let draft = Draft::new(path, |file| {
            writeln!(file, "{HEADER}")?;
            for entry in self.entries.iter().filter(|entry| entry.stamp.is_some()) {
                serde_json::to_writer(&mut *file, &(entry.id.name(), entry.stamp, &entry.summary))?;
                writeln!(file)?;
            }
            Ok(())
        });
        draft?.commit()
    }
}

impl<G: Duel> History<G> {
    pub fn finished(&self, except: Option<&SaveId>) -> Vec<Finished> {
        self.results(except).filter_map(Finished::of).collect()
    }
}

fn index_path(library: &Library) -> PathBuf {
    library.folder().join("index.jsonl")
}

/// Reads the index. Whatever is missing or damaged in it is simply made again from the games.
fn load<G: Game>(path: &Path) -> Vec<Arc<Entry<G>>> {
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    let Some(file) = file else { return Vec::new() };
    let mut lines = BufReader::new(file.take(MOST_BYTES)).lines().map_while(Result::ok);
    if lines.next().as_deref() != Some(HEADER) {
        return Vec::new();
    }
    let entry = |line: String| {
        let (name, stamp, summary): (String, _, _) = serde_json::from_str(&line).ok()?;
        Some(Arc::new(Entry { id: SaveId::from_name(&name)?, stamp, summary }))
    };
    lines.filter_map(entry).collect()
}
