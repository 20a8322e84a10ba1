//! Drawing in the program whose layout is compiled in. For any other layout, that program hands over
//! to the one that interprets.

use std::env;
use std::ffi::OsString;
use std::rc::Rc;

use brav_core::settings::Settings;
use brav_core::words::Result;
use brav_store::layout::Changes;
use slint::{LogicalPosition, PlatformError};

use super::choice::{BUILT_IN, Custom, Layout, Part, Redrawn, Wanted};
use super::restart::replace_program;
use crate::ui::AppWindow;

/// Call this before there is any window.
pub fn prepare(layout: &Layout, settings: &Settings, _: &[OsString]) -> Result<()> {
    match layout.wanted(settings, None) {
        Wanted::Custom(_) => Err(replace_program(&Vec::from_iter(env::args_os().skip(1)))),
        _ => Ok(()),
    }
}

/// `interpreted.rs` describes the methods. This program always draws the built-in layout, with every game.
#[derive(Default)]
pub struct Drawing {}

impl Drawing {
    pub fn open_window(
        &mut self,
        _: &Layout,
        wanted: &Wanted,
        _: &str,
    ) -> Result<(AppWindow, Result<Redrawn>), PlatformError> {
        let drawn = match wanted {
            Wanted::Refused(problem) => Err(problem.clone()),
            _ => Ok(Redrawn::BuiltIn),
        };
        Ok((AppWindow::new()?, drawn))
    }

    pub fn redraw(
        &mut self,
        _: &Layout,
        wanted: &Wanted,
        _: &str,
        _: &AppWindow,
    ) -> Result<Redrawn> {
        match wanted {
            Wanted::BuiltIn => Ok(Redrawn::BuiltIn),
            Wanted::Custom(_) => BUILT_IN.find_interpreter().map(|_| Redrawn::NeedsRestart),
            Wanted::Refused(problem) => Err(problem.clone()),
        }
    }

    pub fn has_game(&self, _: &str) -> bool {
        true
    }

    pub fn add_other_games(&mut self, _: &Layout, _: &AppWindow) -> Result<()> {
        Ok(())
    }

    pub fn custom(&self) -> Option<&Rc<Custom>> {
        None
    }

    pub fn starting_point(&self) -> Changes {
        Changes::default()
    }

    pub fn part_at(&self, _: &AppWindow, _: LogicalPosition) -> Part {
        Part::default()
    }

    pub fn portrait(&self, _: impl FnOnce(&AppWindow)) -> Option<Vec<u8>> {
        None
    }
}
