//! Which layout the player wants, and what can come of asking for it.

// Only a program that interprets draws another layout.
#![cfg_attr(not(feature = "interpreter"), allow(dead_code))]

use std::path::{self, Path};
use std::rc::Rc;

use brav_core::settings::Settings;
use brav_core::settings::general::{CUSTOM_LAYOUT, ChosenLayout};
use brav_core::words::{Message, msg};
use brav_store::Folders;
use brav_store::layout::{BuiltIn, Changes, Gallery, is_archive};
use slint::{LogicalPosition, LogicalSize};

use super::crash_mark::CrashMark;

pub static BUILT_IN: BuiltIn =
    BuiltIn { files: crate::ui::FILES, is_interpreted: cfg!(feature = "interpreter") };

/// A layout that has been read.
pub struct Custom {
    pub chosen: ChosenLayout,
    pub changes: Changes,
    pub fingerprint: String,
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        (&self.chosen, &self.fingerprint, &self.changes.misnamed)
            == (&other.chosen, &other.fingerprint, &other.changes.misnamed)
    }
}

#[derive(Clone, PartialEq)]
pub enum Wanted {
    BuiltIn,
    Custom(Rc<Custom>),
    /// The layout cannot be read, or has crashed the program and has not been changed since.
    Refused(Message),
}

/// The outcome of asking for another layout.
#[derive(PartialEq)]
pub enum Redrawn {
    BuiltIn,
    /// The layout is drawn, with these doubts about whether it does what was meant.
    Custom(Vec<Message>),
    /// Only the program that interprets can draw the layout.
    #[cfg_attr(feature = "interpreter", allow(dead_code))]
    NeedsRestart,
}

/// Something that the window draws.
#[derive(Default, PartialEq)]
pub struct Part {
    pub corner: LogicalPosition,
    pub size: LogicalSize,
    /// The file and the line where it is written, then those of the parts round it, and then the
    /// files with its colours and sizes.
    pub places: Vec<(String, Option<usize>)>,
}

#[derive(Clone)]
pub struct Layout {
    pub gallery: Gallery,
    /// Set by `--layout` or `--default-layout`, which win over the setting until another layout is chosen.
    pub forced: Option<ChosenLayout>,
    pub mark: CrashMark,
}

impl Layout {
    /// `named` is a folder or a `.zip` file.
    pub fn new(folders: &Folders, named: Option<&Path>, is_refused: bool) -> Self {
        let choose = |path: &Path| match is_archive(path) {
            true => {
                ChosenLayout::Shared(path::absolute(path).unwrap_or_default().display().to_string())
            }
            false => ChosenLayout::Own,
        };
        Self {
            gallery: Gallery::new(folders, named.filter(|path| !is_archive(path)), BUILT_IN),
            forced: if is_refused { Some(ChosenLayout::Standard) } else { named.map(choose) },
            mark: CrashMark::new(&folders.data),
        }
    }

    pub fn chosen(&self, settings: &Settings) -> ChosenLayout {
        self.forced.clone().unwrap_or_else(|| settings.get(&CUSTOM_LAYOUT))
    }

    /// A crash mark on the layout that is `in_use` is ignored, since loading sets one as a precaution.
    pub fn wanted(&self, settings: &Settings, in_use: Option<&Wanted>) -> Wanted {
        let chosen = self.chosen(settings);
        // A folder that was asked for by name is reported if it is missing.
        let has_own = self.forced.is_some() || self.gallery.own.path().is_dir();
        if chosen == ChosenLayout::Standard || (chosen == ChosenLayout::Own && !has_own) {
            return Wanted::BuiltIn;
        }
        let changes = match self.gallery.read(&chosen) {
            Ok(changes) => changes,
            Err(problem) => return Wanted::Refused(problem),
        };
        let fingerprint = changes.fingerprint();
        let notice =
            self.mark.is_on(&fingerprint).then(|| msg!("this layout crashed or froze the program"));
        let custom = Wanted::Custom(Rc::new(Custom { chosen, changes, fingerprint }));
        notice.filter(|_| in_use != Some(&custom)).map_or(custom, Wanted::Refused)
    }
}
