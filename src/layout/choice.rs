//! Which layout the player wants.

use std::path::Path;

use brav_core::settings::Settings;
use brav_core::settings::general::CUSTOM_LAYOUT;
use brav_core::words::{Message, msg};
use brav_store::Folders;
use brav_store::layout::{BuiltIn, LayoutFolder};

use super::crash_mark::CrashMark;

pub static BUILT_IN: BuiltIn =
    BuiltIn { files: crate::ui::FILES, is_interpreted: cfg!(feature = "interpreter") };

#[derive(Clone, PartialEq)]
pub enum Wanted {
    BuiltIn,
    /// The folder's files, with their fingerprint.
    Custom(String),
    /// The folder's files have crashed or hung the program, and have not been changed since.
    Crashed,
}

#[derive(Clone)]
pub struct Layout {
    pub folder: LayoutFolder,
    /// Set by `--layout` or `--default-layout`, which win over the setting until a button is used.
    pub is_forced_on: Option<bool>,
    pub mark: CrashMark,
}

impl Layout {
    pub fn new(folders: &Folders, named: Option<&Path>, is_refused: bool) -> Self {
        Self {
            folder: LayoutFolder::choose(named, &folders.settings_file, BUILT_IN),
            is_forced_on: if is_refused { Some(false) } else { named.map(|_| true) },
            mark: CrashMark::new(&folders.data),
        }
    }

    pub fn is_on(&self, settings: &Settings) -> bool {
        self.is_forced_on.unwrap_or_else(|| settings.get(&CUSTOM_LAYOUT))
    }

    /// A crash mark on the layout that is `in_use` is ignored, since loading sets one as a precaution.
    pub fn wanted(&self, settings: &Settings, in_use: Option<&Wanted>) -> Wanted {
        // A folder that was asked for by name is reported if it is missing.
        let is_expected = self.is_forced_on == Some(true) || self.folder.path().is_dir();
        if !self.is_on(settings) || !is_expected {
            return Wanted::BuiltIn;
        }
        let fingerprint = self.folder.fingerprint();
        let (is_marked, custom) = (self.mark.is_on(&fingerprint), Wanted::Custom(fingerprint));
        if is_marked && in_use != Some(&custom) { Wanted::Crashed } else { custom }
    }
}

pub fn crash_notice() -> Message {
    msg!("your layout crashed or froze the program, so this is the built-in one")
        .and(msg!("yours is tried again when you save a change to it"))
}
