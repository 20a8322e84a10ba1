//! The shell's part in changing between the built-in layout and the player's own.

use std::time::Duration;

use brav_core::settings::general::CUSTOM_LAYOUT;
use brav_core::words::Choice;

use super::Shell;
use crate::shell::notices::Topic;
use crate::ui::Screen;

impl Shell {
    pub(super) fn follow_layout(&mut self, now: Duration) {
        match self.layout_reloader.finished_export() {
            Some(Ok(())) => {
                self.show(Screen::Table);
                self.tell_of_layout_folder();
                // A failure is ignored: with no file manager, the player still has the path in the notice.
                (self.open_path)(self.layout_reloader.folder()).ok();
            }
            Some(Err(problem)) => self.refuse(problem),
            None => {}
        }
        let settings = self.preferences.settings();
        self.layout_reloader.update(now, settings, &self.window, &mut self.notices);
        if self.must_restart() {
            slint::quit_event_loop().ok();
        }
    }

    /// Whether to restart as the program that interprets layouts. The restart waits while saving fails.
    pub fn must_restart(&self) -> bool {
        self.layout_reloader.wants_restart() && self.autosave.failure().is_none()
    }

    pub fn use_custom_layout(&mut self, is_on: bool) {
        self.layout_reloader.obey_setting();
        self.change_setting(CUSTOM_LAYOUT.declaration.key, is_on.name());
        self.notices.clear(Topic::Tip);
    }

    pub fn customise_layout(&mut self) {
        self.use_custom_layout(true);
        self.layout_reloader.start_export();
    }

    pub fn tell_of_layout_folder(&mut self) {
        self.layout_reloader.tell_of_folder(&mut self.notices);
    }
}
