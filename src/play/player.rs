//! Who sits in a seat.

use std::str::FromStr;

use super::Fields;
use crate::words::{Message, Result, excerpt, joined, msg};

/// The strength of a computer player, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const WEAKEST: Self = Self(1);
    pub const STRONGEST: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    pub fn new(number: i32) -> Option<Self> {
        Self::all().find(|level| i32::from(level.0) == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl FromStr for Level {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let level = text.parse().ok().and_then(Self::new);
        level.ok_or_else(|| msg!("“{}” is not a level from 1 to 6", excerpt(text)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    name: String,
    /// Set while the computer plays this seat. The person's name is kept for their return.
    pub level: Option<Level>,
}

impl Player {
    pub const LONGEST_NAME: usize = 40;

    pub fn new(name: &str, level: Option<Level>) -> Result<Self> {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control());
        let name = joined(words.filter(|word| !word.is_empty()), " ");
        if name.chars().count() > Self::LONGEST_NAME {
            return Err(msg!("a name has {} characters at most", Self::LONGEST_NAME));
        }
        Ok(Self { name, level })
    }

    /// Empty if none was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn read(fields: &mut impl Fields, name: &'static str, level: &'static str) -> Result<Self> {
        let level = fields.optional(level, str::parse)?;
        let named = fields.optional(name, |name| Self::new(name, level))?;
        Ok(named.unwrap_or(Self { level, ..Self::default() }))
    }
}
