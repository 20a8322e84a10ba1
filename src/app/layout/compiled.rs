//! Drawing in the program whose layout is compiled in. For any other layout it hands over.

use std::env;
use std::ffi::OsString;

use domino_brav_ui::MAIN_FILE;
use slint::PlatformError;

use super::choice::{Layout, Wanted, why_passed_over};
use super::restart::{Redrawn, replace_program};
use crate::app::ui::AppWindow;
use crate::settings::Settings;
use crate::store::layout::find_interpreter;
use crate::words::Result;

/// Comes before there is any window.
pub fn prepare(layout: &Layout, settings: &Settings, _: &[OsString]) -> Result<()> {
    match layout.wanted(settings, None) {
        Wanted::Custom(_) => Err(replace_program(&Vec::from_iter(env::args_os().skip(1)))),
        _ => Ok(()),
    }
}

/// The window, and its layout or else why it does not have the wanted one.
pub fn open_window(
    _: &Layout,
    wanted: &Wanted,
) -> Result<(AppWindow, Result<Redrawn>), PlatformError> {
    let drawn =
        if *wanted == Wanted::PassedOver { Err(why_passed_over()) } else { Ok(Redrawn::BuiltIn) };
    Ok((AppWindow::new()?, drawn))
}

pub fn redraw(layout: &Layout, wanted: &Wanted, _: &AppWindow) -> Result<Redrawn> {
    match wanted {
        Wanted::PassedOver => Err(why_passed_over()),
        // An export may still be writing the folder, and writes this file last.
        Wanted::Custom(_) if layout.folder.path().join(MAIN_FILE).exists() => {
            find_interpreter().map(|_| Redrawn::NeedsRestart)
        }
        _ => Ok(Redrawn::BuiltIn),
    }
}
