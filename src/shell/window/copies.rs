//! Saving a copy of a game, on the thread for small writes, for which quitting waits.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use brav_core::words::{Result, msg};
use brav_store::{SaveId, save};

use super::Shell;
use crate::shell::host::TableCommand;
use crate::ui::{GameId, Screen};

pub struct PendingCopy {
    path: PathBuf,
    gives_away: Option<(GameId, SaveId)>,
    outcome: Receiver<Result<()>>,
}

impl Shell {
    /// The game that the copy `gives_away` becomes assisted once the file is written.
    pub fn save_copy(&mut self, path: PathBuf, text: String, gives_away: Option<(GameId, SaveId)>) {
        let ((sender, outcome), file, waker) = (mpsc::channel(), path.clone(), self.waker.clone());
        self.writer.run(move || {
            sender.send(save::write(&file, &text)).ok();
            waker.wake();
        });
        self.pending_copies.push_back(PendingCopy { path, gives_away, outcome });
    }

    pub(super) fn collect_copies(&mut self) {
        while let Some(outcome) =
            self.pending_copies.front().and_then(|copy| copy.outcome.try_recv().ok())
            && let Some(copy) = self.pending_copies.pop_front()
        {
            match outcome {
                Ok(()) => self.note_copy(copy),
                Err(problem) => self.refuse(problem),
            }
        }
    }

    fn note_copy(&mut self, copy: PendingCopy) {
        if let Some((game, id)) = copy.gives_away
            && let Some(table) = self.tables.index_of(game)
        {
            self.with_table(table, |host, context| host.run(TableCommand::Assist(id), context));
        }
        self.announce(msg!("Saved as {}", copy.path.file_name().unwrap_or_default().display()));
        if self.screen == Screen::Save {
            self.show(Screen::Table);
        }
    }
}
