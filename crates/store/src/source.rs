//! Games that come from outside the program's own folder.

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use brav_core::play::{Database, Formats, Imported, Reading, Record};
use brav_core::words::{Message, Result, joined, msg};

use super::disk::{self, Limit};
use super::{encoding, kinds, save};

/// Where a game is read from. A refusal from any of the readers names the source.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A file or, for a game that has databases, a folder of them.
    File(&'a Path),
    Pasted(&'a str),
}

impl Source<'_> {
    /// The game in a save, or the games in a file of one of the game's own formats.
    pub fn games<G: Formats>(self) -> Result<Database<G>> {
        self.games_telling(&|_| Ok(()))
    }

    pub fn games_telling<G: Formats>(self, progress: Reading) -> Result<Database<G>> {
        if let Self::File(folder) = self
            && folder.is_dir()
            && !G::DATABASES.is_empty()
        {
            return read_folder(folder, progress);
        }
        let limit = if G::DATABASES.is_empty() { Limit::Large } else { Limit::Database };
        let mut database = self.read(limit, |bytes| {
            let import = |file: Imported| G::import(file).transpose();
            let imported = if self.is_save(bytes) {
                None
            } else {
                self.foreign::<G, _>(bytes, progress, import)?
            };
            imported.map_or_else(|| read_save(bytes).map(Database::from), Ok)
        })?;
        database.left_out = database.left_out.into_iter().map(|cause| self.blame(cause)).collect();
        database.skipped = database.skipped.within(|part| self.blame(part));
        Ok(database)
    }

    /// How many bytes `games` has to read.
    pub fn size<G: Formats>(self) -> u64 {
        match self {
            Self::File(folder) if folder.is_dir() => {
                files_in::<G>(folder).0.iter().map(|file| Source::File(file).size::<G>()).sum()
            }
            Self::File(path) => path.metadata().map_or(0, |file| file.len()),
            Self::Pasted(text) => text.len() as u64,
        }
    }

    /// Reads a save with `saved`, and any other file with `foreign`.
    pub fn either<G: Formats, T>(
        self,
        saved: impl FnOnce(Record<G>) -> Result<T>,
        foreign: impl FnOnce(Imported) -> Result<T>,
    ) -> Result<T> {
        self.read(Limit::Large, |bytes| match self.is_save(bytes) {
            true => saved(read_save(bytes)?),
            false => self.foreign::<G, T>(bytes, &|_| Ok(()), foreign),
        })
    }

    pub fn text<T>(self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.read(Limit::Large, |bytes| parse(&encoding::decode(bytes)?.0))
    }

    /// What `parse` makes of the text. `None` if it does not know the text, or there is none to read.
    pub fn recognised<T>(self, parse: impl FnOnce(&str) -> Option<Result<T>>) -> Result<Option<T>> {
        let parsed = self.text(|text| Ok(parse(text))).ok().flatten();
        parsed.transpose().map_err(|cause| self.blame(cause))
    }

    pub fn parsed<T: FromStr<Err = Message>>(self) -> Result<T> {
        self.text(str::parse)
    }

    /// Reads a file that is not a save. One that is not text and has an unknown ending is refused
    /// as another kind of file, not as damaged.
    fn foreign<G: Formats, T>(
        self,
        bytes: &[u8],
        progress: Reading,
        read: impl FnOnce(Imported) -> Result<T>,
    ) -> Result<T> {
        let (text, extension) = (encoding::decode(bytes).map(|(text, _)| text), self.extension());
        let strange = extension.as_deref().filter(|ending| !G::EXTENSIONS.contains(ending));
        let text = text
            .map_err(|cause| strange.map_or(cause, |ending| kinds::refusal(&format!(".{ending}"))));
        if G::EXTENSIONS.is_empty() {
            text.as_ref().map_err(Message::clone)?;
        }
        let beside = |name: &str| self.beside(name);
        let decode = |name: &[u8]| encoding::decode(name).ok().map(|(text, _)| text.into_owned());
        read(Imported {
            bytes,
            text,
            extension,
            seed: rand::random(),
            beside: &beside,
            progress,
            decode,
        })
    }

    /// Reads a file in the same folder. Case is ignored, since such files come from systems that
    /// ignore it.
    fn beside(self, name: &str) -> Option<Vec<u8>> {
        let Self::File(path) = self else { return None };
        let mut files = disk::folder_of(path).read_dir().ok()?.flatten();
        let file = files.find(|file| file.file_name().eq_ignore_ascii_case(name))?;
        disk::read(&file.path(), Limit::Large).ok()?
    }

    fn is_save(self, bytes: &[u8]) -> bool {
        self.extension().as_deref() == Some(save::EXTENSION) || save::game_in(bytes).is_some()
    }

    fn extension(self) -> Option<String> {
        let Self::File(path) = self else { return None };
        Some(path.extension()?.to_str()?.to_lowercase())
    }

    fn blame(self, cause: Message) -> Message {
        match self {
            Self::File(path) => cause.in_file(path),
            Self::Pasted(_) => cause.at(msg!("The pasted text")),
        }
    }

    fn read<T>(self, limit: Limit, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let read = match self {
            Self::File(path) => disk::read(path, limit).and_then(|bytes| {
                let bytes = bytes.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
                if let Some(kind) = self.extension().as_deref().and_then(kinds::of_ending) {
                    return Err(kinds::refusal(kind));
                }
                // Look at the start only after a refusal: a sound file may start as another kind
                // does, such as a maze named “%PDF”.
                parse(&bytes).map_err(|cause| kinds::of_start(&bytes).map_or(cause, kinds::refusal))
            }),
            Self::Pasted(text) if text.trim().is_empty() => {
                return Err(msg!("The clipboard holds no text."));
            }
            Self::Pasted(text) => {
                Limit::Large.check(text.as_bytes()).and_then(|()| parse(text.as_bytes()))
            }
        };
        read.map_err(|cause| self.blame(cause))
    }
}

fn read_save<G: Formats>(bytes: &[u8]) -> Result<Record<G>> {
    Limit::Large.check(bytes)?;
    save::from_bytes(bytes)
}

/// The databases in a folder, and its other files. Both are sorted by name, which usually sorts
/// them by year.
fn files_in<G: Formats>(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let is_database = |path: &PathBuf| {
        let name = path.to_string_lossy().to_lowercase();
        path.is_file() && G::DATABASES.iter().any(|ending| name.ends_with(&format!(".{ending}")))
    };
    let files = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = files.map(|file| file.path()).collect();
    files.sort();
    files.into_iter().partition(is_database)
}

fn read_folder<G: Formats>(folder: &Path, progress: Reading) -> Result<Database<G>> {
    let ((files, others), mut all) = (files_in::<G>(folder), Database::default());
    if files.is_empty() {
        let endings = joined(G::DATABASES.iter().map(|ending| format!(".{ending}")), " ");
        return Err(msg!("this folder holds no database: {}", endings).in_file(folder));
    }
    Limit::Database
        .check_size(Source::File(folder).size::<G>())
        .map_err(|cause| cause.in_file(folder))?;
    for file in files {
        if let Some(loss) = all.append(Source::File(&file).games_telling(progress)?) {
            all.skipped.push(loss.in_file(&file));
        }
        Database::<G>::check_count(all.games.len()).map_err(|cause| cause.in_file(folder))?;
    }
    for file in others {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let ending = Source::File(&file).extension().unwrap_or_default();
        if !name.starts_with('.') && !kinds::NAME_LISTS.contains(&ending.as_str()) {
            all.skipped.push_text(&name, Message::verbatim(folder.display()));
        }
    }
    Ok(all)
}
