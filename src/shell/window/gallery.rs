//! Choosing a layout from the gallery, adding a friend's, and sharing one's own.

use std::path::Path;

use brav_core::settings::general::{CUSTOM_LAYOUT, ChosenLayout};
use brav_core::words::{Message, Result, msg};

use super::Shell;
use crate::shell::layouts::Tiles;
use crate::shell::notices::Topic;
use crate::ui::Screen;

impl Shell {
    pub(super) fn read_gallery(&mut self) {
        self.layout_tiles.read(self.layout_reloader.gallery(), &self.waker);
    }

    pub fn show_gallery(&mut self) {
        self.show(Screen::Layouts);
    }

    pub(super) fn choose_layout(&mut self, layout: &ChosenLayout) {
        // With no folder of their own, the player has the standard layout without a setting for it.
        let is_usual = *layout == ChosenLayout::Standard && !self.layout_reloader.has_folder();
        let layout = if is_usual { &ChosenLayout::Own } else { layout };
        self.layout_reloader.obey_setting();
        self.change_setting(CUSTOM_LAYOUT.declaration.key, layout.text());
        self.notices.clear(Topic::Tip);
        self.notices.clear(Topic::Gallery);
    }

    pub fn choose_tile(&mut self, index: i32) {
        if let Some(layout) = self.layout_tiles.layout(index) {
            self.choose_layout(&layout);
            if matches!(layout, ChosenLayout::Shared(_)) {
                self.notices
                    .report(Topic::Tip, msg!("F9 leaves this layout, and goes back to your own."));
            }
        }
    }

    /// Goes back from a friend's layout to the player's own.
    pub fn leave_shared_layout(&mut self) {
        if matches!(self.layout_reloader.chosen(), ChosenLayout::Shared(_)) {
            self.choose_layout(&ChosenLayout::Own);
        }
    }

    /// The chosen layout cannot be drawn, and is not the player's to mend. So the one in use stays chosen.
    pub(super) fn give_up_chosen_layout(&mut self, problem: Message) {
        let name = Tiles::name_of(self.layout_reloader.chosen()).text(self.preferences.language());
        let has_settled = *self.layout_reloader.chosen() == self.settings().get(&CUSTOM_LAYOUT);
        if has_settled {
            self.choose_layout(&self.layout_reloader.drawn().unwrap_or(ChosenLayout::Own));
        }
        self.notices.report(Topic::Gallery, problem.at(msg!("the layout “{}” is not used", name)));
    }

    pub fn add_layout(&mut self, file: &Path) -> Result<()> {
        let layout = self.layout_reloader.gallery().add(file)?;
        let name = Tiles::name_of(&layout).text(self.preferences.language());
        self.show(Screen::Layouts);
        self.read_gallery();
        self.notices.clear(Topic::Tip);
        self.notices.report(Topic::Tip, msg!("“{}” is added. Click it to try it", name));
        Ok(())
    }

    pub fn remove_tile(&mut self, index: i32) -> Result<()> {
        if let Some(layout @ ChosenLayout::Shared(name)) = &self.layout_tiles.layout(index) {
            let kept = self.layout_reloader.gallery().remove(name)?;
            if layout == self.layout_reloader.chosen() {
                self.leave_shared_layout();
            }
            self.read_gallery();
            self.notices.clear(Topic::Tip);
            let name = Tiles::name_of(layout).text(self.preferences.language());
            self.notices
                .report(Topic::Tip, msg!("“{}” is removed, and kept as {}", name, kept.display()));
        }
        Ok(())
    }

    pub fn share_layout(&mut self, name: &str) {
        let file = self.layout_reloader.gallery().share(name, &self.folders.documents);
        self.notices.clear(Topic::Tip);
        self.notices.clear(Topic::Gallery);
        match file {
            Ok(file) => {
                let tip =
                    msg!("Give {} to a friend, who drops it on their window.", file.display());
                self.notices.report(Topic::Tip, tip);
                (self.open_path)(&self.folders.documents).ok();
            }
            Err(problem) => self.notices.report(Topic::Gallery, problem),
        }
    }
}
