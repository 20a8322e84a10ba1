//! Everything that is kept on disk. Nothing here names a game.

mod autosave;
mod collection;
mod copies;
mod disk;
mod document;
mod encoding;
mod folders;
mod game_queue;
mod history_reader;
mod index;
mod journal_file;
mod json;
mod kinds;
pub mod layout;
mod library;
mod memory;
mod open_database;
mod progress_file;
pub mod save;
mod save_id;
mod saves;
mod session;
mod settings_file;
mod source;
pub mod testing;
#[cfg(test)]
mod tests;
mod writer;

pub use autosave::{Autosave, Unsaved, UnsavedKind};
pub use collection::{Collection, ItemKey};
pub use document::Document;
pub use folders::Folders;
pub use index::History;
pub use journal_file::JournalFile;
pub use library::Library;
pub use memory::Memory;
pub use open_database::OpenDatabase;
pub use progress_file::ProgressFile;
pub use save_id::SaveId;
pub use saves::Saves;
pub use session::Session;
pub use settings_file::SettingsFile;
pub use source::Source;
pub use writer::Writer;
