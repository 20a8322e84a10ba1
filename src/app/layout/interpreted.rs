//! Drawing in the program that interprets `.slint` files.

use std::ffi::OsString;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use slint::{PlatformError, Timer};

use super::choice::{Layout, Wanted, why_passed_over};
use super::rescue;
use super::restart::Redrawn;
use crate::app::ui::AppWindow;
use crate::app::ui::interpreter::{Cause, Definition, Fault, merge};
use crate::settings::Settings;
use crate::store::layout::{LayoutFolder, Originals, read_source};
use crate::words::{Message, Result, msg};

/// Time for a new layout's first frame.
const TRIAL: Duration = Duration::from_millis(50);

/// Comes before there is any window. `arguments` start the program again after a crash.
pub fn prepare(layout: &Layout, _: &Settings, arguments: &[OsString]) -> Result<()> {
    rescue::start(&layout.mark, arguments);
    layout.folder.upgrade()
}

/// The window, and its layout or else why it does not have the wanted one.
pub fn open_window(
    layout: &Layout,
    wanted: &Wanted,
) -> Result<(AppWindow, Result<Redrawn>), PlatformError> {
    let problem = match load(layout, wanted) {
        Ok(definition) => return Ok((AppWindow::with_layout(definition)?, Ok(drawn(wanted)))),
        Err(problem) if *wanted == Wanted::PassedOver => problem,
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
        Wanted::PassedOver => Err(why_passed_over()),
        Wanted::BuiltIn => {
            layout.mark.suspect(None);
            Definition::built_in().map_err(|fault| describe(fault, Path::new("")))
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
    // An upgrade has reported it if these cannot be read.
    let originals = folder.originals().ok().flatten().unwrap_or_default();
    let (root, known) = (folder.path().to_owned(), originals.clone());
    let read = move |path: &Path| {
        let edited = read_source(path).map_err(io::Error::other)?;
        Ok(with_gains(&edited, path, &root, &known).unwrap_or(edited))
    };
    Definition::compile(folder.path(), read).map_err(|fault| {
        let line = line_before_merge(&fault, folder.path(), &originals).or(fault.line);
        let advice = advice_on(&fault, folder);
        advice.into_iter().fold(describe(Fault { line, ..fault }, folder.path()), Message::and)
    })
}

/// Slint notices a misspelt name or a missing file only where it is used, which is in another file.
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
fn with_gains(edited: &str, path: &Path, root: &Path, originals: &Originals) -> Option<String> {
    let (then, now) = originals.then_and_now(path.strip_prefix(root).ok()?)?;
    merge(then, edited, now)
}

fn line_before_merge(fault: &Fault, root: &Path, originals: &Originals) -> Option<usize> {
    let edited = read_source(&fault.file).ok()?;
    let merged = with_gains(&edited, &fault.file, root, originals)?;
    let faulty = merged.lines().nth(fault.line? - 1)?.trim();
    Some(1 + edited.lines().position(|line| line.trim() == faulty)?)
}

/// A file is named from the layout's folder on, to leave room for the cause.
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
