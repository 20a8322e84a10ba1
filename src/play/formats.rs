//! How a game reads and writes other programs' files.

use super::{Game, Record};
use crate::words::Result;

/// A file, or pasted text, that is not one of our saves.
pub struct Imported<'a> {
    pub bytes: &'a [u8],
    /// The bytes as text, or the reason why they are not text.
    pub text: Result<String>,
    /// In lower case. Pasted text has none.
    pub extension: Option<String>,
    /// For dealing whatever the file leaves open.
    pub seed: u64,
}

/// A game with no formats of its own implements this with no items.
pub trait Formats: Game {
    /// The endings of the files that `import` reads.
    const EXTENSIONS: &[&str] = &[];

    /// The games in a file. `None` if this game reads only saves.
    fn import(_file: Imported) -> Option<Result<Vec<Record<Self>>>> {
        None
    }

    /// The game as text for other programs. `None` copies it as a save.
    fn export(_record: &Record<Self>) -> Option<String> {
        None
    }
}
