//! Other programs' replays. Each holds a board and what the mouse did, from which the moves follow.
//!
//! `ms_toollib` reads most of these forms, but it panics on a damaged file and names no place.

mod avf;
mod bytes;
mod evf;
mod mouse;
mod mvf;
mod rmv;
#[cfg(test)]
mod tests;

use brav_core::words::Result;
pub use mouse::{Button, Event, Gesture, Recording};

use super::BoardFile;

/// Reads a binary replay, or gives `None` if the file is none. Only RMV can be told by its start.
pub fn read_replay(bytes: &[u8], ending: Option<&str>) -> Option<Result<BoardFile>> {
    let read = match ending {
        _ if bytes.starts_with(rmv::SIGNATURE) => rmv::read,
        Some("rmv") => rmv::read,
        Some("avf") => avf::read,
        Some("evf") => evf::read,
        Some("mvf") => mvf::read,
        _ => return None,
    };
    Some(read(bytes::Bytes::new(bytes)).map(|(layout, recording)| BoardFile {
        recording: Some(recording),
        ..BoardFile::from(layout)
    }))
}
