//! The keys of Blocks, and how they repeat.

use std::{fmt, mem};

use toml_edit::Value;

use super::Setting;
use crate::games::blocks::Input;
use crate::words::{Choice, Result, excerpt, items, joined, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handling {
    pub delay: Milliseconds,
    pub repeat: Milliseconds,
    pub soft_drop: Milliseconds,
    /// For each [`Input`], in its order.
    pub keys: [Keys; 7],
}

impl Default for Handling {
    fn default() -> Self {
        let keys = ["left", "right", "down", "space", "up x", "z", "c"]
            .map(|names| Keys(names.to_owned()));
        Self {
            delay: Milliseconds(167),
            repeat: Milliseconds(33),
            soft_drop: Milliseconds(33),
            keys,
        }
    }
}

impl Handling {
    /// If a key is given to several inputs, the first has it.
    pub fn input_for(&self, key: &str) -> Option<Input> {
        let index = self.keys.iter().position(|keys| keys.names().any(|name| name == key))?;
        Some(Input::NAMES[index].0)
    }

    /// The keys once `key` alone gives the input with this index. An input that
    /// would lose its only key gets that input's old ones.
    pub fn keys_with(&self, index: usize, key: &str) -> Result<[Keys; 7]> {
        let mut keys = self.keys.clone();
        let old = mem::replace(&mut keys[index], Keys::read(key)?);
        for (_, other) in keys.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            let without =
                |keys: &Keys| Keys::read(&joined(keys.names().filter(|name| *name != key), " "));
            *other = without(other).or_else(|_| without(&old)).unwrap_or_else(|_| other.clone());
        }
        Ok(keys)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milliseconds(pub u32);

impl Setting for Milliseconds {
    fn read(text: &str) -> Result<Self> {
        let time = text.trim_end_matches("ms").trim().parse().ok().filter(|time| *time <= 1000);
        time.map(Self).ok_or_else(|| msg!("“{}” is not a number from 0 to {}", excerpt(text), 1000))
    }
}

impl From<Milliseconds> for Value {
    fn from(time: Milliseconds) -> Self {
        i64::from(time.0).into()
    }
}

/// The names of keys, in lower case with a space between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(String);

impl Keys {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        items(&self.0)
    }
}

impl Setting for Keys {
    fn read(text: &str) -> Result<Self> {
        const NAMED: [&str; 9] =
            ["left", "right", "up", "down", "space", "enter", "shift", "comma", "semicolon"];
        let text = text.to_lowercase();
        let names: Vec<&str> = items(&text).collect();
        // Keys that type nothing, such as F5, come from the window as control or private characters.
        let is_typed =
            |c: char| c != 'p' && !c.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&c);
        let is_key = |name: &str| NAMED.contains(&name) || name.parse().is_ok_and(is_typed);
        match names.iter().copied().find(|name| !is_key(name)).or(names.is_empty().then_some("")) {
            Some(name) => Err(msg!(
                "“{}” is not a key: use one character other than p, or one of {}",
                excerpt(name),
                NAMED.join(", ")
            )),
            None => Ok(Self(names.join(" "))),
        }
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
