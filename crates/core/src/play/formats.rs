//! How a game reads and writes other programs' files.

use std::borrow::Cow;

use super::{Database, Exploration, Game, Record, SearchResult};
use crate::words::Result;

/// A callback that a long reading gives the number of bytes just read. An error stops the reading.
pub type Reading<'a> = &'a dyn Fn(usize) -> SearchResult<()>;

/// The ending of a kind of file, and what writes a game as one.
pub type Export<G> = (&'static str, fn(&Record<G>) -> String);

/// A file, or pasted text, that is not one of our saves.
pub struct Imported<'a> {
    pub bytes: &'a [u8],
    /// The bytes as text, or the reason why they are not text.
    pub text: Result<Cow<'a, str>>,
    /// The file's ending in lower case. Pasted text has none.
    pub extension: Option<String>,
    /// The seed for dealing whatever the file leaves open.
    pub seed: u64,
    /// Reads the file of this name in the same folder.
    pub beside: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    pub progress: Reading<'a>,
    /// Turns a name within a binary file into text, as a file of text would be.
    pub decode: fn(&[u8]) -> Option<String>,
}

/// Reads and writes other programs' files. A game that has none implements this with no items.
pub trait Formats: Game {
    /// The endings of the files that `import` reads.
    const EXTENSIONS: &[&str] = &[];
    /// The endings of the files that may hold many games, and so may be large or fill a folder.
    const DATABASES: &[&str] = &[];
    /// The kinds of file, beside a save, that a copy of a game can be. `import` reads each.
    const EXPORTS: &[Export<Self>] = &[];

    /// The games in a file. `None` if this game reads only saves.
    fn import(_file: Imported) -> Option<Result<Database<Self>>> {
        None
    }

    /// The games that reach a position, and what was played there.
    fn explore(_database: &Database<Self>, _position: &Self) -> Exploration<Self::Move> {
        Exploration::default()
    }

    /// The game as text for other programs. `None` copies it as a save.
    fn export(_record: &Record<Self>) -> Option<String> {
        None
    }
}
