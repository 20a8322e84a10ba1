//! The shell's part in changing between the built-in layout and the player's own.

use std::time::Duration;

use super::Shell;
use crate::app::shell::notices::Topic;
use crate::app::ui::Screen;
use crate::settings::general::CUSTOM_LAYOUT;
use crate::words::Choice;

impl Shell {
    pub(super) fn follow_layout(&mut self, now: Duration) {
        match self.customiser.finished_export() {
            Some(Ok(())) => {
                self.show(Screen::Table);
                self.tell_of_layout_folder();
                // On a desktop with no file manager, the path that was just told must do.
                (self.open_path)(self.customiser.folder()).ok();
            }
            Some(Err(problem)) => self.refuse(problem),
            None => {}
        }
        let settings = self.preferences.settings();
        self.customiser.update(now, settings, &self.window, &mut self.notices);
        if self.must_restart() {
            slint::quit_event_loop().ok();
        }
    }

    /// The program that interprets layouts takes over only when no move is unsaved.
    pub fn must_restart(&self) -> bool {
        self.customiser.wants_restart() && self.tables.save_failure().is_none()
    }

    pub fn use_custom_layout(&mut self, is_on: bool) {
        self.customiser.obey_setting();
        self.change_setting(CUSTOM_LAYOUT.declaration.key, is_on.name());
        self.notices.clear(Topic::Tip);
    }

    pub fn customise_layout(&mut self) {
        self.use_custom_layout(true);
        self.customiser.start_export();
    }

    pub fn tell_of_layout_folder(&mut self) {
        self.customiser.tell_of_folder(&mut self.notices);
    }
}
