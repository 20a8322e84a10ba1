//! The shell's side of layouts: following the chosen one, and the gallery.

mod reloader;
mod tiles;

pub use reloader::{FirstLayout, LayoutReloader, Outcome};
pub use tiles::Tiles;
