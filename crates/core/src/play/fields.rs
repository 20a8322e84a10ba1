//! How a game reads its part of a stored file, without knowing the file's syntax.

use crate::words::{Result, msg};

/// Named values from a stored file. A refusal by `parse` comes back with its line and key.
pub trait Fields {
    fn optional<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>>;

    fn required<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        self.optional(key, parse)?.ok_or_else(|| msg!("“{}” is missing", key))
    }
}
