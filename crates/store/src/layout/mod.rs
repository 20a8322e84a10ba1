//! Layouts: the files that a player or a friend has changed, to be laid over the built-in ones.

mod archive;
mod built_in;
mod cache;
mod changes;
mod folder;
mod gallery;
mod originals;

pub use archive::{is_archive, pack};
pub use built_in::BuiltIn;
pub use cache::Cache;
pub use changes::{Changes, Sources};
pub use folder::{Export, LayoutFolder};
pub use gallery::Gallery;
pub use originals::is_promised;
