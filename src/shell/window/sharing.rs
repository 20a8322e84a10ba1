//! The Share and Print dialogs. Their files are saved on the thread for small writes, for which quitting waits.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use brav_core::words::{Result, msg};
use brav_store::{SaveId, save};
use slint::{ComponentHandle, Image};

use super::Shell;
use crate::shell::files::{self, Copies};
use crate::shell::host::TableCommand;
use crate::shell::{View, postcard};
use crate::ui::{self, GameId, Screen};

const PICTURE: &str = "png";
const PRINTOUT: &str = "pdf";

pub struct PendingCopy {
    path: PathBuf,
    gives_away: Option<(GameId, SaveId)>,
    outcome: Receiver<Result<()>>,
}

impl Shell {
    pub(super) fn make_postcard(&mut self) -> Result<()> {
        let postcard = self.tables.host().postcard(self.preferences.language());
        let (share, pixels) =
            (self.window.global::<ui::Share>(), postcard.draw(&self.window.global())?);
        share.set_picture(Image::from_rgba8(pixels.clone()));
        self.dialog.postcard = Some(pixels);
        Ok(())
    }

    pub fn copy_picture(&mut self) -> Result<()> {
        if let Some(pixels) = &self.dialog.postcard {
            (self.copy_picture)(pixels)?;
            self.announce(msg!("The picture is copied. Paste it to a friend."));
        }
        Ok(())
    }

    /// Saves the picture among the player's documents, under a name that is free.
    pub fn save_picture(&mut self) -> Result<()> {
        let first =
            self.folders.documents.join(files::suggested_name(self.tables.game().name, PICTURE));
        let numbered = (2..).map(|number| first.with_extension(format!("{number}.{PICTURE}")));
        let free = std::iter::once(first.clone()).chain(numbered).find(|path| !path.exists());
        if let Some((pixels, path)) = self.dialog.postcard.as_ref().zip(free) {
            self.save_copy(path, postcard::png(pixels)?, None);
        }
        Ok(())
    }

    /// What the dialog that is open can save.
    pub fn copies(&self) -> Result<Copies> {
        if let Some(print) = self.tables.game().print.filter(|_| self.screen == Screen::Print) {
            return Ok(Copies { files: vec![(PRINTOUT, print(&self.view())?)], gives_away: None });
        }
        let mut copies = self.tables.host().copies();
        if let Some(pixels) = &self.dialog.postcard {
            copies.files.push((PICTURE, postcard::png(pixels)?));
        }
        Ok(copies)
    }

    pub(super) fn draw_sharing(&self, view: &View) {
        let ending = match self.screen {
            Screen::Save => save::EXTENSION,
            Screen::Print => PRINTOUT,
            _ => return,
        };
        let (adapter, name) =
            (view.adapter::<ui::Files>(), files::suggested_name(self.tables.game().name, ending));
        adapter.set_suggested_path(self.folders.documents.join(name).display().to_string().into());
        adapter.set_would_replace(self.dialog.would_replace.is_some());
    }

    /// The game that the copy `gives_away` becomes assisted once the file is written.
    pub fn save_copy(
        &mut self,
        path: PathBuf,
        contents: Vec<u8>,
        gives_away: Option<(GameId, SaveId)>,
    ) {
        // A picture shows nothing that is hidden.
        let gives_away = gives_away.filter(|_| {
            !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(PICTURE))
        });
        let ((sender, outcome), file, waker) = (mpsc::channel(), path.clone(), self.waker.clone());
        self.writer.run(move || {
            sender.send(save::write(&file, contents)).ok();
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
        let [name, folder] = [Some(&*copy.path), copy.path.parent()]
            .map(|path| path.and_then(Path::file_name).unwrap_or_default().display());
        self.announce(msg!("Saved as {} in {}", name, folder));
        if matches!(self.screen, Screen::Save | Screen::Print) {
            self.close_screen();
        }
    }
}
