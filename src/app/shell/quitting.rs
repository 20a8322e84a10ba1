//! Ending the program without losing a move.

use std::time::Duration;

use slint::ComponentHandle;

use super::host::TableCommand;
use super::{Shell, size};
use crate::app::layout::excuse_silence;
use crate::app::ui::Screen;
use crate::store::save;
use crate::words::{Message, msg};

/// How long quitting waits for each table's games to reach the disk.
const PATIENCE: Duration = Duration::from_secs(3);

/// Stops play and tries to save everything. It gives a file name and text for each game that failed.
fn flush(shell: &mut Shell) -> Vec<(String, String)> {
    shell.tell_table(TableCommand::Suspend);
    shell.update();
    let _waiting = excuse_silence();
    let mut unsaved = Vec::new();
    for (game, host) in &shell.tables().open {
        for (id, text) in host.flush(PATIENCE) {
            unsaved.push((format!("{}-{}.{}", game.name, id.name(), save::EXTENSION), text));
        }
    }
    unsaved
}

pub fn quit(shell: &mut Shell) {
    match flush(shell).len() {
        0 => quit_anyway(shell),
        count => {
            shell.show(Screen::Unsaved);
            let problem = msg!("{n} game is not saved." | "{n} games are not saved." % count);
            shell.refuse(shell.tables().save_failure().into_iter().fold(problem, Message::then));
        }
    }
}

pub fn quit_anyway(shell: &mut Shell) {
    shell.is_finished = true;
    shell.show(Screen::Table);
    slint::quit_event_loop().ok();
}

/// The last thing that runs. If the system ends the program, there is no time to ask about games
/// that cannot be saved, so they go among the player's documents, or else the temporary files.
pub fn shut_down(shell: &mut Shell) {
    if !std::mem::replace(&mut shell.is_finished, true) {
        for (name, text) in flush(shell) {
            let places = [shell.folders.documents.join(&name), std::env::temp_dir().join(&name)];
            match places.into_iter().find(|path| save::write(path, &text).is_ok()) {
                Some(path) => {
                    log::warn!("a game that could not be saved is kept as {}", path.display())
                }
                None => log::error!("{name} could not be saved anywhere"),
            }
        }
    }
    size::remember(shell.window.window(), &shell.memory, &shell.writer);
    let _waiting = excuse_silence();
    shell.writer.flush(PATIENCE);
}
