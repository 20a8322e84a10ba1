//! The keys of Blocks on the Settings screen and the help page.

use super::BlocksApp;
use crate::app::ui;
use crate::games::blocks::Input;
use crate::store::settings::{Handling, Keys};
use crate::words::{Choice, Message, joined, msg};

/// What is written on the key that has this name in the settings.
fn cap(name: &str) -> Message {
    match name {
        "space" => msg!("Space"),
        "enter" => msg!("Enter"),
        "shift" => msg!("Shift"),
        "left" => Message::verbatim('←'),
        "right" => Message::verbatim('→'),
        "up" => Message::verbatim('↑'),
        "down" => Message::verbatim('↓'),
        "comma" => Message::verbatim(','),
        "semicolon" => Message::verbatim(';'),
        character => Message::verbatim(character.to_uppercase()),
    }
}

impl BlocksApp {
    pub(super) fn present_keys(&self) {
        let either = format!(" {} ", self.say(&msg!("or")));
        let caps = self
            .frame
            .preferences
            .settings()
            .blocks
            .keys
            .iter()
            .map(|keys| joined(keys.names().map(|name| self.say(&cap(name))), &either).into());
        self.table.keys.show(caps);
    }

    pub(super) fn bind(&mut self, input: i32, key: &str) {
        let keys = self.frame.preferences.settings().blocks.keys_with(input as usize, key);
        self.ui::<ui::Blocks>().set_key_was_refused(keys.is_err());
        match keys {
            Ok(keys) => self.set_keys(keys),
            Err(_) => self.ui::<ui::Preferences>().set_problem(self.say(&msg!(
                "That key cannot be used. These can: the arrows, Space, Enter, Shift, and any character but P."
            ))),
        }
    }

    pub(super) fn reset_keys(&mut self) {
        self.set_keys(Handling::default().keys);
    }

    fn set_keys(&mut self, all: [Keys; 7]) {
        self.ui::<ui::Preferences>().set_problem("".into());
        for (index, keys) in all.into_iter().enumerate() {
            if keys != self.frame.preferences.settings().blocks.keys[index] {
                let setting = format!("blocks.keys.{}", Input::NAMES[index].1);
                self.frame.change_setting(&setting, &keys.to_string());
            }
        }
    }
}
