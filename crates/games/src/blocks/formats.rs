//! The text that Blocks takes from other programs, and gives to them.

use std::str::FromStr;

use brav_core::play::{Formats, Record};
use brav_core::words::{Message, Result, msg};

use super::{Blocks, Well, fumen};

impl FromStr for Well {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        match fumen::pages(text).and_then(|mut pages| pages.next()) {
            Some(page) => Self::from_lettered(&page?.lettered().join("\n"))
                .map_err(|cause| cause.at(msg!("the fumen’s field"))),
            None => Self::read(text, "#"),
        }
    }
}

impl Formats for Blocks {
    fn export(record: &Record<Self>) -> Option<String> {
        record.start().mode.is_timeless().then(|| fumen::write(&fumen::pages_of(record)))
    }
}
