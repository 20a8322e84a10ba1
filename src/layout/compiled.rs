//! Drawing in the program whose layout is compiled in. For any other layout, that program hands over
//! to the one that interprets.

use std::env;
use std::ffi::OsString;

use brav_core::settings::Settings;
use brav_core::words::Result;
use brav_store::layout::MAIN_FILE;
use slint::PlatformError;

use super::choice::{BUILT_IN, Layout, Wanted, crash_notice};
use super::restart::{Redrawn, replace_program};
use crate::ui::AppWindow;

/// Call this before there is any window.
pub fn prepare(layout: &Layout, settings: &Settings, _: &[OsString]) -> Result<()> {
    match layout.wanted(settings, None) {
        Wanted::Custom(_) => Err(replace_program(&Vec::from_iter(env::args_os().skip(1)))),
        _ => Ok(()),
    }
}

/// Opens the window. The inner result says which layout it has, or why it lacks the wanted one.
pub fn open_window(
    _: &Layout,
    wanted: &Wanted,
) -> Result<(AppWindow, Result<Redrawn>), PlatformError> {
    let drawn = if *wanted == Wanted::Crashed { Err(crash_notice()) } else { Ok(Redrawn::BuiltIn) };
    Ok((AppWindow::new()?, drawn))
}

pub fn redraw(layout: &Layout, wanted: &Wanted, _: &AppWindow) -> Result<Redrawn> {
    match wanted {
        Wanted::Crashed => Err(crash_notice()),
        // An export may still be writing the folder, and writes the main file last.
        Wanted::Custom(_) if layout.folder.path().join(MAIN_FILE).exists() => {
            BUILT_IN.find_interpreter().map(|_| Redrawn::NeedsRestart)
        }
        _ => Ok(Redrawn::BuiltIn),
    }
}
