//! The types that a setting can have.

use toml_edit::Value;

use crate::words::{Choice, Result, excerpt, msg};

pub trait SettingValue: Sized {
    fn read(text: &str) -> Result<Self>;
    fn written(&self) -> Value;
}

impl<T: Choice> SettingValue for T {
    fn read(text: &str) -> Result<Self> {
        Self::from_name(text)
    }

    /// `true` and `false` are written without quotes.
    fn written(&self) -> Value {
        self.name().parse::<bool>().map_or_else(|_| self.name().into(), Value::from)
    }
}

/// A whole number from `LEAST` to `MOST`. A unit after it, `%` or `ms`, is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpTo<const MOST: u32, const LEAST: u32 = 0>(pub u32);

impl<const MOST: u32, const LEAST: u32> SettingValue for UpTo<MOST, LEAST> {
    fn read(text: &str) -> Result<Self> {
        let digits = text.trim_end_matches("ms").trim_end_matches([' ', '%']);
        let number = digits.parse().ok().filter(|number| (LEAST..=MOST).contains(number)).map(Self);
        number.ok_or_else(|| msg!("“{}” is not a number from {} to {}", excerpt(text), LEAST, MOST))
    }

    fn written(&self) -> Value {
        i64::from(self.0).into()
    }
}
