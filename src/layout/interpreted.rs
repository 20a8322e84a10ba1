//! Drawing in the program that interprets `.slint` files.

use std::ffi::OsString;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use brav_core::settings::Settings;
use brav_core::words::{Message, Result, msg};
use brav_slint_support::interpreter::{Cause, Definition, Fault, merge};
use brav_store::layout::{LayoutFolder, Originals, read_source};
use slint::{PlatformError, Timer};

use super::choice::{BUILT_IN, Layout, Wanted, crash_notice};
use super::restart::Redrawn;
use super::watchdog;
use crate::ui::AppWindow;
use crate::ui::interpreter::{REQUIREMENTS, built_in};

/// The crash mark stays on a new layout for this long, which covers its first frame.
const TRIAL: Duration = Duration::from_millis(50);

/// Call this before there is any window. `arguments` start the program again after a crash.
pub fn prepare(layout: &Layout, _: &Settings, arguments: &[OsString]) -> Result<()> {
    watchdog::start(&layout.mark, arguments);
    layout.folder.upgrade()
}

/// Opens the window. The inner result says which layout it has, or why it lacks the wanted one.
pub fn open_window(
    layout: &Layout,
    wanted: &Wanted,
) -> Result<(AppWindow, Result<Redrawn>), PlatformError> {
    let problem = match load(layout, wanted) {
        Ok(definition) => return Ok((AppWindow::with_layout(definition)?, Ok(drawn(wanted)))),
        Err(problem) if *wanted == Wanted::Crashed => problem,
        Err(problem) => problem.and(msg!("the built-in layout is used until that is mended")),
    };
    Ok((AppWindow::new()?, Err(problem)))
}

pub fn redraw(layout: &Layout, wanted: &Wanted, window: &AppWindow) -> Result<Redrawn> {
    let definition = load(layout, wanted).map_err(|problem| match wanted {
        Wanted::Custom(_) => problem.and(msg!("the layout stays as it was until that is mended")),
        _ => problem,
    })?;
    window.replace_layout(definition).map_err(Message::verbatim)?;
    Ok(drawn(wanted))
}

fn drawn(wanted: &Wanted) -> Redrawn {
    if *wanted == Wanted::BuiltIn { Redrawn::BuiltIn } else { Redrawn::Custom }
}

fn load(layout: &Layout, wanted: &Wanted) -> Result<Definition> {
    match wanted {
        Wanted::Crashed => Err(crash_notice()),
        Wanted::BuiltIn => {
            layout.mark.suspect(None);
            built_in().map_err(|fault| describe(fault, Path::new("")))
        }
        Wanted::Custom(fingerprint) => {
            // Running out of memory leaves no time to set the mark, so it is set beforehand.
            let mark = layout.mark.clone();
            mark.suspect(Some(fingerprint.clone()));
            mark.set();
            Timer::single_shot(TRIAL, move || mark.clear());
            compile(&layout.folder)
        }
    }
}

fn compile(folder: &LayoutFolder) -> Result<Definition> {
    // If the originals cannot be read, the upgrade at the start has already reported that.
    let originals = folder.originals().ok().flatten().unwrap_or_default();
    let (root, known) = (folder.path().to_owned(), originals.clone());
    let read = move |path: &Path| {
        let edited = read_source(path).map_err(io::Error::other)?;
        Ok(merged_with_release(&edited, path, &root, &known).unwrap_or(edited))
    };
    Definition::compile(folder.path(), &REQUIREMENTS, read).map_err(|fault| {
        let line = line_before_merge(&fault, folder.path(), &originals).or(fault.line);
        let advice = advice_on(&fault, folder);
        advice.into_iter().fold(describe(Fault { line, ..fault }, folder.path()), Message::and)
    })
}

/// Names the file that was last changed. Slint reports a misspelt name or a missing file only where
/// it is used, which may be in another file.
fn advice_on(fault: &Fault, folder: &LayoutFolder) -> Option<Message> {
    let name = folder.last_changed()?;
    let path = folder.path().join(name);
    if !path.exists() {
        return Some(msg!("Customise the layout, in Settings, brings back {}", name));
    }
    let is_elsewhere = path != fault.file && fault.line.is_some();
    is_elsewhere.then(|| msg!("you last changed {}", name))
}

/// An edited file of an earlier release, with what this release has added to it.
fn merged_with_release(
    edited: &str,
    path: &Path,
    root: &Path,
    originals: &Originals,
) -> Option<String> {
    let (then, now) = originals.then_and_now(path.strip_prefix(root).ok()?, BUILT_IN)?;
    merge(then, edited, now)
}

fn line_before_merge(fault: &Fault, root: &Path, originals: &Originals) -> Option<usize> {
    let edited = read_source(&fault.file).ok()?;
    let merged = merged_with_release(&edited, &fault.file, root, originals)?;
    let faulty = merged.lines().nth(fault.line? - 1)?.trim();
    Some(1 + edited.lines().position(|line| line.trim() == faulty)?)
}

/// Words a fault. Its path is made relative to the layout's folder, to leave room for the cause.
fn describe(fault: Fault, root: &Path) -> Message {
    let cause = match fault.cause {
        Cause::Other(text) => {
            Message::verbatim(text.replace(&format!("{}{MAIN_SEPARATOR}", root.display()), ""))
        }
        Cause::NotAPicture => msg!(
            "this picture is damaged, or its name does not end in the right one of .png, .jpg and .svg"
        ),
        Cause::MissingPicture(path) => {
            msg!("there is no picture {}", path.strip_prefix(root).unwrap_or(&path).display())
        }
        Cause::Changed { name, declaration } => {
            msg!("the program needs “{}”, declared as “{}”", name, declaration)
        }
    };
    match (fault.line, fault.file.strip_prefix(root)) {
        (Some(line), Ok(file)) => cause.at(msg!("line {}", line)).in_file(file),
        (Some(line), Err(_)) => cause.at(msg!("line {}", line)).in_file(&fault.file),
        (None, _) => cause.in_file(&fault.file),
    }
}
