//! Kinds of file that players may well bring, but that no game here reads.

use brav_core::words::{Message, msg};

/// A kind's name, its endings, and how such a file starts.
type Kind = (&'static str, &'static [&'static str], Option<&'static [u8]>);

/// The endings of WTHOR's lists of names, which are read only for the games beside them.
pub const NAME_LISTS: [&str; 2] = ["jou", "trn"];

const UNREAD: [Kind; 10] = [
    ("Metasweeper (EVFS)", &["evfs"], None),
    ("Windows Minesweeper", &["minesweepersave-ms"], Some(b"RGMH")),
    ("WTHOR (JOU, TRN, PZZ)", &["jou", "trn", "pzz"], None),
    ("ZIP", &["zip"], Some(b"PK\x03\x04")),
    ("gzip", &["gz"], None),
    ("bzip2", &["bz2"], Some(b"BZh9")),
    ("7-Zip", &["7z"], Some(b"7z\xbc\xaf")),
    ("PDF", &["pdf"], Some(b"%PDF")),
    ("PNG", &["png"], Some(b"\x89PNG")),
    ("JPEG", &["jpg", "jpeg"], Some(b"\xff\xd8\xff")),
];

/// The name of the unread kind that has this ending, if there is one.
pub fn of_ending(ending: &str) -> Option<&'static str> {
    UNREAD.iter().find(|(_, endings, _)| endings.contains(&ending)).map(|(name, ..)| *name)
}

/// The name of the unread kind that starts as these bytes do, if there is one.
pub fn of_start(bytes: &[u8]) -> Option<&'static str> {
    let is_it = |(.., start): &&Kind| start.is_some_and(|start| bytes.starts_with(start));
    UNREAD.iter().find(is_it).map(|(name, ..)| *name)
}

pub fn refusal(kind: &str) -> Message {
    msg!("{} files are not a kind that can be opened here", kind)
}
