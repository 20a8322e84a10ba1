//! Everything that is kept on disk.

mod disk;
mod document;
mod encoding;
mod folders;
mod library;
pub mod mazes;
mod memory;
pub mod save;
mod session;
pub mod settings;
mod shelf;
mod source;
#[cfg(test)]
mod tests;

pub use folders::Folders;
pub use library::GameId;
pub use memory::Memory;
pub use session::Session;
pub use source::Source;
