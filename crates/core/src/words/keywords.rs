//! Keywords and lists as people type them.

use super::{Result, excerpt, msg};

/// The known word that `typed` most likely misspells.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known
        .into_iter()
        .map(|word| (strsim::damerau_levenshtein(typed, word), word))
        .filter(|&(edits, word)| edits <= word.len().div_ceil(3))
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, word)| word)
}

/// The items of a list, whether spaces, commas or semicolons part them.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|item| !item.is_empty())
}

/// Writes items with a separator between them.
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}

/// A key or keyword in its one spelling: lower case, with `_` between words.
pub fn keyword(typed: &str) -> String {
    let lower = typed.to_lowercase();
    let words = lower.split(|c: char| c.is_whitespace() || c == '-' || c == '_');
    joined(words.filter(|word| !word.is_empty()), "_")
}

/// A value that is written as one of a few keywords.
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value with its keyword.
    const NAMES: &[(Self, &str)];
    /// Other spellings that are understood but never written.
    const ALIASES: &[(Self, &str)] = &[];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(value, _)| *value)
    }

    fn name(self) -> &'static str {
        let entry = Self::NAMES.iter().find(|(value, _)| *value == self);
        entry.expect("NAMES lists every value").1
    }

    fn from_name(typed: &str) -> Result<Self> {
        let word = keyword(typed);
        let mut spellings = Self::NAMES.iter().chain(Self::ALIASES);
        if let Some(&(value, _)) = spellings.find(|(_, name)| *name == word) {
            return Ok(value);
        }
        let names = || Self::NAMES.iter().map(|&(_, name)| name);
        let refusal = msg!("“{}” is not one of {}", excerpt(typed), joined(names(), ", "));
        Err(refusal.suggesting(closest(&word, names())))
    }
}

impl Choice for bool {
    const NAMES: &[(Self, &str)] = &[(true, "true"), (false, "false")];
    const ALIASES: &[(Self, &str)] =
        &[(true, "on"), (true, "yes"), (true, "1"), (false, "off"), (false, "no"), (false, "0")];
}
