//! The layout that a program was built with.

use std::env;
use std::path::PathBuf;

use brav_core::words::{Result, msg};

use crate::disk;

#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// Each file with its path, such as `domino/table.slint`.
    pub files: &'static [(&'static str, &'static [u8])],
    /// Whether this program reads `.slint` files as it runs, and so can draw a player's layout by
    /// itself.
    pub is_interpreted: bool,
}

impl BuiltIn {
    pub fn file(self, name: &str) -> Option<&'static [u8]> {
        self.files.iter().find(|(other, _)| *other == name).map(|(_, bytes)| *bytes)
    }

    pub fn text(self, name: &str) -> Option<&'static str> {
        str::from_utf8(self.file(name)?).ok()
    }

    /// Whether the window is drawn from this file. It is not drawn from the guide or the examples.
    pub fn draws_from(self, name: &str) -> bool {
        let is_drawn = name.ends_with(".slint") || name.ends_with(".svg");
        is_drawn && !name.starts_with("examples/") && self.file(name).is_some()
    }

    /// The program that draws other layouts. A package has it beside the others.
    pub fn find_interpreter(self) -> Result<PathBuf> {
        let this = disk::link_target(&env::current_exe()?);
        if self.is_interpreted {
            return Ok(this);
        }
        let beside = this.with_file_name(format!("brav-layout{}", env::consts::EXE_SUFFIX));
        beside.is_file().then_some(beside).ok_or_else(|| {
            msg!("to see another layout, install a package, or add “--features interpreter” to “cargo install”")
        })
    }
}
