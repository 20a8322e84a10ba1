//! The keys of Blocks on the Settings screen and the help page.

use super::BlocksApp;
use crate::app::ui;
use crate::words::{Message, joined, msg};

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
        let Ok(changes) = self.frame.preferences.settings().blocks.rebinding(input as usize, key)
        else {
            let refusal = msg!(
                "That key cannot be used. Press a character other than P, an arrow, Space, Enter or Shift."
            );
            return self.ui::<ui::Preferences>().set_problem(self.say(&refusal));
        };
        for (setting, keys) in changes {
            self.frame.change_setting(&setting, &keys.to_string());
        }
    }
}
