//! Drawing in the program that interprets `.slint` files.

use std::ffi::OsString;
use std::rc::Rc;
use std::time::Duration;

use brav_core::settings::Settings;
use brav_core::settings::general::ChosenLayout;
use brav_core::words::{Message, Result};
use brav_slint_support::interpreter::{Definition, written_into};
use brav_store::layout::{Changes, Gallery};
use slint::{ComponentHandle, LogicalPosition, PlatformError, Timer};

use super::choice::{BUILT_IN, Custom, Layout, Part, Redrawn, Wanted};
use super::loading::{self, Loaded};
use super::{pointing, portrait, watchdog};
use crate::ui::AppWindow;

/// The crash mark stays on a new layout for this long, which covers its first frame.
const TRIAL: Duration = Duration::from_millis(50);

/// Call this before there is any window. `arguments` start the program again after a crash.
pub fn prepare(layout: &Layout, _: &Settings, arguments: &[OsString]) -> Result<()> {
    watchdog::start(&layout.mark, arguments);
    layout.gallery.cache.remove_old_files();
    layout.gallery.own.upgrade()
}

/// The layout that the window has, which is the last one that worked.
#[derive(Default)]
pub struct Drawing {
    /// `None` for the built-in layout.
    custom: Option<Rc<Custom>>,
    definition: Option<Definition>,
    /// The games that have not been compiled, to save time and memory.
    left_out: Vec<&'static str>,
    /// How many doubts there were about the player's files when they last counted as working.
    doubt_count: usize,
}

impl Drawing {
    /// Opens the window on a game. The inner result says which layout it has, or why it lacks the wanted one.
    pub fn open_window(
        &mut self,
        layout: &Layout,
        wanted: &Wanted,
        game: &str,
    ) -> Result<(AppWindow, Result<Redrawn>), PlatformError> {
        let (definition, outcome) = match self.load(layout, wanted, Some(game)) {
            Ok((definition, drawn)) => (definition, Ok(drawn)),
            Err(problem) => {
                let built_in = self.load(layout, &Wanted::BuiltIn, Some(game));
                (built_in.map_err(|cause| cause.to_string())?.0, Err(problem))
            }
        };
        Ok((AppWindow::with_layout(definition)?, outcome))
    }

    /// Gives the window another layout. After an error it has the one that it had.
    pub fn redraw(
        &mut self,
        layout: &Layout,
        wanted: &Wanted,
        game: &str,
        window: &AppWindow,
    ) -> Result<Redrawn> {
        let (definition, drawn) = self.load(layout, wanted, Some(game))?;
        window.replace_layout(definition).map_err(Message::verbatim)?;
        Ok(drawn)
    }

    pub fn has_game(&self, game: &str) -> bool {
        !self.left_out.contains(&game)
    }

    /// Compiles the layout again with every game. After an error the window has the built-in layout.
    pub fn add_other_games(&mut self, layout: &Layout, window: &AppWindow) -> Result<()> {
        let wanted = self.custom.clone().map_or(Wanted::BuiltIn, Wanted::Custom);
        let (definition, outcome) = match self.load(layout, &wanted, None) {
            Ok((definition, _)) => (definition, Ok(())),
            Err(problem) => (self.load(layout, &Wanted::BuiltIn, None)?.0, Err(problem)),
        };
        window.replace_layout(definition).map_err(Message::verbatim).and(outcome)
    }

    pub fn custom(&self) -> Option<&Rc<Custom>> {
        self.custom.as_ref()
    }

    /// The changes of the layout in use, for the player to go on from. An example is written into the
    /// whole files, where the guide's recipes find their text.
    pub fn starting_point(&self) -> Changes {
        let Some(custom) = self.custom.as_ref().filter(|custom| custom.chosen != ChosenLayout::Own)
        else {
            return Changes::default();
        };
        let mut changes = custom.changes.clone();
        if matches!(custom.chosen, ChosenLayout::Example(_)) {
            for (name, text) in &mut changes.sources {
                if let Some(whole) =
                    BUILT_IN.text(name).and_then(|release| written_into(text, release))
                {
                    *text = whole;
                }
            }
        }
        changes
    }

    fn load(
        &mut self,
        layout: &Layout,
        wanted: &Wanted,
        game: Option<&str>,
    ) -> Result<(Definition, Redrawn)> {
        let custom = match wanted {
            Wanted::BuiltIn => None,
            Wanted::Custom(custom) => Some(custom.clone()),
            Wanted::Refused(problem) => return Err(problem.clone()),
        };
        let suspect = |custom: Option<&Rc<Custom>>| {
            layout.mark.suspect(custom.map(|own| own.fingerprint.clone()))
        };
        // Running out of memory leaves no time to set the mark, so it is set beforehand.
        suspect(custom.as_ref());
        if layout.mark.set() {
            let mark = layout.mark.clone();
            Timer::single_shot(TRIAL, move || mark.clear());
        }
        let Loaded { definition, left_out, doubts } =
            loading::load(custom.as_deref(), game, &layout.gallery)
                .inspect_err(|_| suspect(self.custom.as_ref()))?;
        if let Some(own) = custom.as_ref().filter(|custom| custom.chosen == ChosenLayout::Own) {
            self.note_working(own, doubts.len(), &layout.gallery);
        }
        let drawn = if custom.is_some() { Redrawn::Custom(doubts) } else { Redrawn::BuiltIn };
        (self.custom, self.definition, self.left_out) =
            (custom, Some(definition.clone()), left_out);
        Ok((definition, drawn))
    }

    /// Files that raise a new doubt do not count as working, so that they can be undone as a mistake can.
    fn note_working(&mut self, own: &Custom, doubt_count: usize, gallery: &Gallery) {
        let sources = &own.changes.sources;
        if doubt_count <= self.doubt_count || gallery.last_working().as_ref() == Some(sources) {
            self.doubt_count = doubt_count;
            gallery.cache.keep_working(gallery.own.path(), sources).ok();
        }
    }

    pub fn part_at(&self, window: &AppWindow, point: LogicalPosition) -> Part {
        let parts =
            self.definition.as_ref().map(|definition| definition.parts_at(window.window(), point));
        pointing::topmost(parts.unwrap_or_default())
    }

    /// A PNG picture of the table. `set_up` gives the unseen window what it needs.
    pub fn portrait(&self, set_up: impl FnOnce(&AppWindow)) -> Option<Vec<u8>> {
        portrait::take(self.definition.as_ref()?, set_up)
    }
}
