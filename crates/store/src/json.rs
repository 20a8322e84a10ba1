//! Reading the JSON files that the program keeps for itself.

use std::path::Path;

use brav_core::words::{Message, Result, excerpt, msg};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{disk, document, encoding};

/// The format is read first, since a newer format may differ in everything else.
#[derive(Deserialize)]
struct Head {
    format: u32,
}

/// Reads a file of any format up to `newest_format`. Returns `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path, newest_format: u32) -> Result<Option<T>> {
    let Some(bytes) = disk::read(path, disk::Limit::Large)? else { return Ok(None) };
    let (text, _) = encoding::decode(&bytes)?;
    let damaged = |error: serde_json::Error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = excerpt(error.to_string().trim_end_matches(&place));
        Message::verbatim(cause).at(msg!("line {} is damaged", error.line()))
    };
    let head: Head = serde_json::from_str(&text).map_err(damaged)?;
    document::check_format(&head.format.to_string(), newest_format)?;
    serde_json::from_str(&text).map_err(damaged)
}
