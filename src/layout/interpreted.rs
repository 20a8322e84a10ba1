//! Drawing in the program that interprets `.slint` files.

use std::ffi::OsString;
use std::rc::Rc;
use std::time::Duration;

use brav_core::settings::Settings;
use brav_core::words::{Message, Result};
use brav_slint_support::interpreter::Definition;
use brav_slint_support::picture_file::png_of;
use slint::{ComponentHandle, LogicalPosition, LogicalSize, PlatformError, Timer};

use super::choice::{Custom, Layout, Part, Redrawn, Wanted};
use super::loading::{self, Loaded};
use super::watchdog;
use crate::ui::AppWindow;

/// The crash mark stays on a new layout for this long, which covers its first frame.
const TRIAL: Duration = Duration::from_millis(50);
/// The file that draws the frame round the part that is pointed at.
const POINTER_FILE: &str = "layouts/pointer.slint";
const MOST_PLACES: usize = 5;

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

    /// With a `game`, the other games are left out unless the layout changes them.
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
            loading::load(custom.as_deref(), self.custom.as_deref(), game, &layout.gallery.cache)
                .inspect_err(|_| suspect(self.custom.as_ref()))?;
        let drawn = if custom.is_some() { Redrawn::Custom(doubts) } else { Redrawn::BuiltIn };
        *self = Self { custom, definition: Some(definition.clone()), left_out };
        Ok((definition, drawn))
    }

    /// The topmost part at a point, with one place for each file, from the part's own outward.
    pub fn part_at(&self, window: &AppWindow, point: LogicalPosition) -> Part {
        let parts = self
            .definition
            .iter()
            .flat_map(|definition| definition.parts_at(window.window(), point));
        let mut parts =
            parts.filter(|part| part.places.iter().all(|place| place.file != POINTER_FILE));
        let Some(part) = parts.next() else { return Part::default() };
        // A change to a widget would show everywhere, so the place that uses it matters more.
        let mut places: Vec<(String, usize)> = Vec::new();
        for place in part.places.into_iter().filter(|place| !place.file.starts_with("widgets/")) {
            if places.len() < MOST_PLACES && places.iter().all(|(file, _)| *file != place.file) {
                places.push((place.file, place.line));
            }
        }
        Part { corner: part.corner, size: part.size, places }
    }

    /// A PNG picture of the middle of the table. It is drawn from sample data, so it holds
    /// nothing of the player's. `set_up` gives the unseen window what it needs.
    pub fn portrait(&self, set_up: impl FnOnce(&AppWindow)) -> Option<Vec<u8>> {
        let (definition, offscreen) = self.definition.as_ref()?.offscreen();
        let window = AppWindow::with_layout(definition).ok()?;
        set_up(&window);
        png_of(&offscreen.draw(LogicalSize::new(800.0, 560.0), 2.0), [620, 420], [360, 252])
    }
}
