//! Ending the program without losing anything.

use std::time::Duration;

use brav_core::words::{Message, msg};
use brav_store::{Unsaved, UnsavedKind, save};
use slint::ComponentHandle;

use super::host::TableCommand;
use super::{Shell, TableEvent, size};
use crate::layout::pause_watchdog;
use crate::ui::Screen;

/// How long quitting waits for the disk.
const PATIENCE: Duration = Duration::from_secs(3);

/// Stops play and tries to save everything. Whatever is still not on disk is returned.
fn flush(shell: &mut Shell) -> Vec<Unsaved> {
    shell.tell_table(TableCommand::Tell(TableEvent::Suspended));
    let _waiting = pause_watchdog();
    // A copy that is being saved can make its game assisted.
    shell.writer.flush(PATIENCE);
    shell.update();
    shell.tell_table(TableCommand::SaveClocks);
    shell.autosave.flush(PATIENCE);
    shell.autosave.unsaved()
}

fn describe(unsaved: &[Unsaved]) -> Option<Message> {
    let words = |kind: UnsavedKind| {
        let count = unsaved.iter().filter(|item| item.kind == kind).count();
        (count > 0).then(|| match kind {
            UnsavedKind::Game => {
                msg!("{n} game is not saved." | "{n} games are not saved." % count)
            }
            UnsavedKind::Progress => msg!("Your progress is not saved."),
            UnsavedKind::Maze => {
                msg!("{n} maze is not saved." | "{n} mazes are not saved." % count)
            }
        })
    };
    let kinds = [UnsavedKind::Game, UnsavedKind::Progress, UnsavedKind::Maze];
    kinds.into_iter().filter_map(words).reduce(Message::then)
}

pub fn quit(shell: &mut Shell) {
    let unsaved = describe(&flush(shell));
    let cause = shell.autosave.failure().filter(|_| unsaved.is_some());
    let parts = [unsaved, cause.or_else(|| shell.tables().journal_failure())];
    let Some(problem) = parts.into_iter().flatten().reduce(Message::then) else {
        return quit_anyway(shell);
    };
    shell.show(Screen::Unsaved);
    shell.refuse(problem);
}

pub fn quit_anyway(shell: &mut Shell) {
    shell.is_finished = true;
    shell.show(Screen::Table);
    slint::quit_event_loop().ok();
}

/// Runs last, before the program ends. If the system ends it, there is no time to ask the player,
/// so whatever cannot be saved is written to their documents, or else to the temporary folder.
pub fn shut_down(shell: &mut Shell) {
    if !std::mem::replace(&mut shell.is_finished, true) {
        for Unsaved { file_name: name, text, .. } in flush(shell) {
            let places = [shell.folders.documents.join(&name), std::env::temp_dir().join(&name)];
            match places.into_iter().find(|path| save::write(path, &text).is_ok()) {
                Some(path) => {
                    log::warn!("what could not be saved is kept as {}", path.display())
                }
                None => log::error!("{name} could not be saved anywhere"),
            }
        }
    }
    size::remember(shell.window.window(), &shell.memory, &shell.writer);
    let _waiting = pause_watchdog();
    shell.writer.flush(PATIENCE);
}
