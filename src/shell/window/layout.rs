//! The shell's part in following the chosen layout, and in editing the player's own.

use std::time::Duration;

use brav_core::settings::general::{CUSTOM_LAYOUT, ChosenLayout};
use brav_core::words::{Message, Result, joined, msg};
use slint::LogicalPosition;

use super::Shell;
use crate::layout::{Part, Redrawn};
use crate::shell::host::TableCommand;
use crate::shell::layouts::Outcome;
use crate::shell::notices::Topic;
use crate::shell::{TableEvent, View, model};
use crate::ui::{self, Screen};

impl Shell {
    pub(super) fn follow_layout(&mut self, now: Duration) {
        match self.layout_reloader.finished_export() {
            Some(Ok(has_kept_look)) => {
                self.show(Screen::Table);
                self.tell_of_layout_folder();
                if !has_kept_look {
                    let tip = msg!(
                        "You are back in your own layout, which has changes. The guide says how to copy from another."
                    );
                    self.notices.report(Topic::Tip, tip);
                }
                // A failure is ignored: with no file manager, the player still has the path in the notice.
                (self.open_path)(self.layout_reloader.gallery().own.path()).ok();
            }
            Some(Err(problem)) => self.refuse(problem),
            None => {}
        }
        match self.layout_reloader.finished_job() {
            Some(Outcome::Redrawn(outcome)) => self.tell_of_layout(outcome),
            Some(Outcome::OtherGamesAdded(Err(problem))) => self.tell_of_layout(Err(problem)),
            Some(Outcome::PortraitTaken) => self.read_gallery(),
            Some(Outcome::OtherGamesAdded(Ok(()))) | None => {}
        }
        self.layout_reloader.update(
            now,
            self.preferences.settings(),
            self.tables.game(),
            &self.window,
        );
        self.layout_tiles.collect();
        if self.screen == Screen::Layouts {
            self.layout_reloader.take_portrait(self.games, self.tables.game(), &self.window);
        }
        if self.must_restart() {
            slint::quit_event_loop().ok();
        }
    }

    fn tell_of_layout(&mut self, outcome: Result<Redrawn>) {
        self.wants_restart = outcome == Ok(Redrawn::NeedsRestart);
        for topic in [Topic::Layout, Topic::LayoutEdit, Topic::EditingTip] {
            self.notices.clear(topic);
        }
        if !self.undone_files.is_empty() {
            let kept = joined(self.undone_files.drain(..), ", ");
            self.notices.report(
                Topic::EditingTip,
                msg!("The files are back as they last worked, and your text is kept in {}", kept),
            );
        }
        let is_own = *self.layout_reloader.chosen() == ChosenLayout::Own;
        let problems = match outcome {
            Ok(Redrawn::BuiltIn | Redrawn::NeedsRestart) => return,
            Ok(Redrawn::Custom(doubts)) => doubts,
            Err(problem) if !is_own => return self.give_up_chosen_layout(problem),
            Err(problem) if self.layout_reloader.drawn().is_some() => vec![problem],
            Err(problem) => {
                vec![problem.and(msg!("the built-in layout is used until that is mended"))]
            }
        };
        if is_own && problems.is_empty() {
            return self.announce(msg!("Your layout is loaded"));
        }
        self.notices.withdraw_news();
        let topic = if is_own && self.layout_reloader.can_undo_edit() {
            Topic::LayoutEdit
        } else {
            Topic::Layout
        };
        problems.into_iter().rev().for_each(|problem| self.notices.report(topic, problem));
    }

    /// Whether to restart as the program that interprets layouts. The restart waits while saving fails.
    pub fn must_restart(&self) -> bool {
        self.wants_restart && self.autosave.failure().is_none()
    }

    pub fn is_in_gallery(&self) -> bool {
        self.screen == Screen::Layouts
    }

    pub fn customise_layout(&mut self) {
        self.choose_layout(&ChosenLayout::Own);
        self.layout_reloader.start_export();
    }

    pub fn tell_of_layout_folder(&mut self) {
        if self.settings().get(&CUSTOM_LAYOUT) != ChosenLayout::Own {
            return;
        }
        let folder = self.layout_reloader.gallery().own.path().display();
        let tip = msg!("Your layout is in {}, where README.html is its guide.", folder);
        self.notices.report(
            Topic::Tip,
            tip.then(msg!("Press F12 and point at any part to find its file.")),
        );
    }

    pub fn undo_layout_edit(&mut self) -> Result<()> {
        self.undone_files = self.layout_reloader.undo_edit()?;
        self.notices.clear(Topic::LayoutEdit);
        Ok(())
    }

    pub fn toggle_pointing(&mut self) {
        if self.pointed.take().is_some() {
            return;
        }
        if self.layout_reloader.drawn() == Some(ChosenLayout::Own) {
            self.tell_table(TableCommand::Tell(TableEvent::Suspended));
            self.pointed = Some(Part::default());
        } else {
            self.notices.report(
                Topic::Tip,
                msg!("To find the file of a part, first press Customise the layout, in Settings."),
            );
        }
    }

    pub fn point_at(&mut self, point: LogicalPosition) {
        if let Some(pointed) = &mut self.pointed {
            *pointed = self.layout_reloader.part_at(&self.window, point);
        }
    }

    /// Opens the file of one of the places of the part that is pointed at, and ends the pointing.
    pub fn open_place(&mut self, index: usize) -> Result<()> {
        let part = self.pointed.take_if(|part| index < part.places.len());
        let Some((file, line)) = part.map(|mut part| part.places.swap_remove(index)) else {
            return Ok(());
        };
        let path = self.layout_reloader.gallery().own.file_to_edit(&file)?;
        // The notice keeps the line in view, since an editor is opened only on the file.
        self.notices.clear(Topic::EditingTip);
        let file = path.display();
        let tip = line.map_or(Message::verbatim(&file), |line| {
            msg!("That part is on line {} of {}", line, file)
        });
        self.notices.report(Topic::EditingTip, tip);
        (self.open_path)(&path).ok();
        Ok(())
    }

    pub(super) fn draw_layouts(&self, view: &View) {
        let (adapter, reloader) = (view.adapter::<ui::Layouts>(), &self.layout_reloader);
        let folder =
            reloader.has_folder().then(|| reloader.gallery().own.path().display().to_string());
        adapter.set_folder(folder.unwrap_or_default().into());
        adapter.set_can_undo(self.notices.is_showing(Topic::LayoutEdit));
        adapter.set_is_pointing(self.pointed.is_some());
        if let Some(Part { corner, size, places }) = &self.pointed {
            let place = |(file, line): &(String, Option<usize>)| {
                let what = match line {
                    Some(line) => msg!("line {}", line),
                    None if file.ends_with("metrics.slint") => msg!("sizes"),
                    None if file.ends_with("paints.slint") => msg!("colours"),
                    None => msg!("the colours of wood, buttons and panels"),
                };
                what.at(Message::verbatim(file)).text(view.language).into()
            };
            let places = model(places.iter().map(place));
            adapter.set_part(ui::PointedPart {
                x: corner.x,
                y: corner.y,
                width: size.width,
                height: size.height,
                places,
            });
        }
        if self.screen == Screen::Layouts {
            let is_standard = *reloader.chosen() == ChosenLayout::Own && !reloader.has_folder();
            self.layout_tiles
                .draw(view, if is_standard { &ChosenLayout::Standard } else { reloader.chosen() });
        }
    }
}
