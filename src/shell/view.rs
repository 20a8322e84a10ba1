//! What a table is given while it draws. None of it can start work or change a game.

use std::time::Duration;

use brav_core::settings::Settings;
use brav_core::words::{Language, Message};
use slint::{ComponentHandle, Global, SharedString};

use crate::ui::{AppWindow, Screen};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub window: &'a AppWindow,
    pub now: Duration,
    pub settings: &'a Settings,
    pub language: Language,
    pub screen: Screen,
    /// The player's own game is on the table, and not a replay, a lesson or a puzzle.
    pub shows_game: bool,
}

impl<'a> View<'a> {
    pub fn adapter<Adapter: Global<'a, AppWindow>>(&self) -> Adapter {
        self.window.global()
    }

    /// A message in the player's language.
    pub fn say(&self, message: &Message) -> SharedString {
        message.text(self.language).into()
    }

    /// A number or a time, with the decimal mark of the player's language.
    pub fn figure(&self, written: &str) -> SharedString {
        self.language.figure(written).into()
    }

    /// A message as a sentence that stands alone, or nothing.
    pub fn sentence(&self, message: Option<&Message>) -> SharedString {
        message.map(|message| message.sentence(self.language)).unwrap_or_default().into()
    }
}
