//! Keys of the keyboard, as a setting names them.

use std::fmt;

use toml_edit::Value;

use super::SettingValue;
use crate::words::{Result, excerpt, items, joined, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyName {
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Shift,
    Control,
    /// The character that the key types, in lower case.
    Character(char),
    /// A digit on the keypad.
    Keypad(u8),
}

/// The comma and the semicolon have names because they also separate the items of a list.
const NAMED: [(KeyName, &str); 10] = [
    (KeyName::Left, "left"),
    (KeyName::Right, "right"),
    (KeyName::Up, "up"),
    (KeyName::Down, "down"),
    (KeyName::Space, "space"),
    (KeyName::Enter, "enter"),
    (KeyName::Shift, "shift"),
    (KeyName::Control, "ctrl"),
    (KeyName::Character(','), "comma"),
    (KeyName::Character(';'), "semicolon"),
];

impl KeyName {
    /// This key pauses every real-time game, so no setting may take it.
    pub const PAUSE: Self = Self::Character('p');

    /// The key that types this text. Keys that type nothing, such as F5, come from the window as
    /// control or private characters, and have no name.
    pub fn typing(text: &str) -> Option<Self> {
        let character: char = text.to_lowercase().parse().ok()?;
        let is_private = ('\u{e000}'..='\u{f8ff}').contains(&character);
        let is_typed = !character.is_control() && !character.is_whitespace() && !is_private;
        is_typed.then_some(Self::Character(character))
    }

    /// The keypad's key that has a name such as `num4`.
    pub fn on_keypad(name: &str) -> Option<Self> {
        name.strip_prefix("num")?.parse().ok().filter(|digit| *digit <= 9).map(Self::Keypad)
    }

    fn read(name: &str) -> Result<Self> {
        let named = NAMED.iter().find(|(_, known)| *known == name).map(|(key, _)| *key);
        named
            .or(Self::on_keypad(name))
            .or(Self::typing(name))
            .filter(|key| *key != Self::PAUSE)
            .ok_or_else(|| {
                let names = joined(NAMED.map(|(_, name)| name), ", ") + ", num0 … num9";
                msg!(
                    "“{}” is not a key: use one character other than p, or one of {}",
                    excerpt(name),
                    names
                )
            })
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(key, _)| key == self), self) {
            (None, Self::Character(character)) => character.fmt(f),
            (_, Self::Keypad(digit)) => write!(f, "num{digit}"),
            (named, _) => named.map_or("", |(_, name)| name).fmt(f),
        }
    }
}

/// One key or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(pub Vec<KeyName>);

impl SettingValue for Keys {
    fn read(text: &str) -> Result<Self> {
        let text = text.to_lowercase();
        let mut names = items(&text);
        let first = names.next().unwrap_or_default();
        std::iter::once(first).chain(names).map(KeyName::read).collect::<Result<_>>().map(Self)
    }

    fn written(&self) -> Value {
        joined(&self.0, " ").into()
    }
}
