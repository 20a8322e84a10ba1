//! The record of what each file held when the program wrote it, by which a player's changes are known.

use std::collections::BTreeMap;

use brav_core::words::{Message, Result, msg};
use serde::{Deserialize, Serialize};
use sha1_smol::Sha1;

pub const RECORD: &str = ".exported.json";
const FORMAT: u32 = 1;

/// Whether a player's changes to this file are carried over to each release, value by value.
pub fn is_promised(name: &str) -> bool {
    let file = name.rsplit('/').next().unwrap_or(name);
    ["theme.slint", "settings.slint", "shell.slint"].contains(&name)
        || ["adapter.slint", "metrics.slint", "paints.slint"].contains(&file)
}

pub fn sha1(bytes: &[u8]) -> String {
    Sha1::from(bytes).digest().to_string()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Originals {
    format: u32,
    pub files: BTreeMap<String, Original>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Original {
    pub sha1: String,
    /// Only a promised file has its text here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Original {
    pub fn of(name: &str, bytes: &[u8]) -> Self {
        let text = is_promised(name).then(|| String::from_utf8_lossy(bytes).into());
        Self { sha1: sha1(bytes), text }
    }
}

impl Default for Originals {
    fn default() -> Self {
        Self { format: FORMAT, files: BTreeMap::new() }
    }
}

impl Originals {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        serde_json::from_slice(bytes).map_err(|cause| {
            Message::verbatim(cause).and(msg!("delete it, and your own files stay as they are"))
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}
