//! All that stays when one game takes another's place.

use std::any::Any;
use std::collections::HashMap;
use std::rc::Weak;

use slint::{ComponentHandle, Global, PlatformError, SharedString};

use super::preferences::Preferences;
use super::shell::Notices;
use super::sound::{Sound, Speaker};
use super::switcher::Switcher;
use super::ui;
use crate::store::{Folders, Memory};
use crate::words::{Language, Message};

pub struct Frame {
    pub window: ui::AppWindow,
    pub folders: Folders,
    pub memory: Memory,
    pub preferences: Preferences,
    pub notices: Notices,
    pub switcher: Weak<Switcher>,
    /// The session of each game that has left the window.
    pub parked: HashMap<&'static str, Box<dyn Any>>,
    speaker: Speaker,
}

impl Frame {
    pub fn new(
        folders: Folders,
        system_language: Language,
        speaker: Speaker,
    ) -> Result<Self, PlatformError> {
        let mut notices = Notices::default();
        let preferences = Preferences::load(&folders, system_language, &mut notices);
        let memory = Memory::new(&folders.data);
        let frame = Self {
            window: ui::AppWindow::new()?,
            folders,
            memory,
            preferences,
            notices,
            switcher: Weak::new(),
            parked: HashMap::new(),
            speaker,
        };
        frame.restore_size();
        Ok(frame)
    }

    pub fn ui<'a, View: Global<'a, ui::AppWindow>>(&'a self) -> View {
        self.window.global()
    }

    /// A message in the player's language.
    pub fn say(&self, message: &Message) -> SharedString {
        message.text(self.preferences.language()).into()
    }

    /// The same, as a sentence that stands alone.
    pub fn state(&self, message: &Message) -> SharedString {
        message.sentence(self.preferences.language()).into()
    }

    pub fn sound(&self, sound: Sound) {
        let settings = self.preferences.settings();
        if settings.sound {
            self.speaker.play(sound, settings.volume);
        }
    }
}
