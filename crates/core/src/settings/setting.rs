//! Declarations of settings, and the values that are in force.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use toml_edit::Value;

use super::SettingValue;
use crate::words::{Message, Result};

/// Declares settings as `NAME: Type = "key", "default", "comment for the file";` and lists them
/// in `DECLARED`. The default is written as a person would type it. Calls of
/// `shown_by` and `doubted_by` may follow the comment.
#[macro_export]
macro_rules! declare_settings {
    ($($name:ident: $kind:ty = $key:literal, $default:literal, $comment:literal $(, $extra:ident($how:expr))*;)+) => {
        $(pub const $name: $crate::settings::Setting<$kind> =
            $crate::settings::Setting::new($key, $default, $comment)$(.$extra($how))*;)+
        pub const DECLARED: &[$crate::settings::Declaration] = &[$($name.declaration),+];
    };
}

/// What the settings file needs to know of a setting, whatever its type.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub key: &'static str,
    pub comment: &'static str,
    default: &'static str,
    /// Checks what was typed, and gives the value as the file should spell it.
    pub normalise: fn(&str) -> Result<Value>,
    /// Works out what to show for a value that only refers to another, such as a theme's colour.
    shown: Option<fn(&Settings) -> Value>,
    /// Says why a value that is allowed may not be what was meant.
    pub doubt: fn(&Settings) -> Option<Message>,
}

/// A key of the settings file whose value is a `T`.
pub struct Setting<T> {
    pub declaration: Declaration,
    kind: PhantomData<T>,
}

impl<T: SettingValue> Setting<T> {
    pub const fn new(key: &'static str, default: &'static str, comment: &'static str) -> Self {
        let normalise = |text: &str| T::read(text).map(|value| value.written());
        let declaration =
            Declaration { key, comment, default, normalise, shown: None, doubt: |_| None };
        Self { declaration, kind: PhantomData }
    }

    pub const fn shown_by(mut self, shown: fn(&Settings) -> Value) -> Self {
        self.declaration.shown = Some(shown);
        self
    }

    pub const fn doubted_by(mut self, doubt: fn(&Settings) -> Option<Message>) -> Self {
        self.declaration.doubt = doubt;
        self
    }
}

/// The values that were set, by key. Every other setting has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<&'static str, String>);

impl Settings {
    pub fn get<T: SettingValue>(&self, setting: &Setting<T>) -> T {
        T::read(self.text(&setting.declaration)).expect("values are checked when they are set")
    }

    /// Sets a value as a person would type it.
    pub fn set(&mut self, setting: &Declaration, typed: &str) -> Result<()> {
        let value = (setting.normalise)(typed.trim())?;
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        if text == setting.default {
            self.0.remove(setting.key);
        } else {
            self.0.insert(setting.key, text);
        }
        Ok(())
    }

    pub fn text(&self, setting: &Declaration) -> &str {
        self.0.get(setting.key).map_or(setting.default, String::as_str)
    }

    /// The value as the file should hold it.
    pub fn written(&self, setting: &Declaration) -> Value {
        (setting.normalise)(self.text(setting)).expect("values are checked when they are set")
    }

    /// The value in force, for `brav-cli settings show`.
    pub fn shown(&self, setting: &Declaration) -> Value {
        setting.shown.map_or_else(|| self.written(setting), |shown| shown(self))
    }
}
