//! Damaged files and odd names, for the tests of the readers.

use brav_core::play::{Database, Formats, Imported};
use brav_core::words::Result;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// One of the samples, with a few stretches cut out, repeated or overwritten.
pub fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let signs = select(b"()[]{};:,.#%\\\"|*-xX0189 \n\xc3\xef".to_vec());
    let edit = (any::<Index>(), 0..12_usize, 0..4_u8, prop_oneof![signs, any::<u8>()]);
    (select(samples), prop::collection::vec(edit, 1..5)).prop_map(|(mut bytes, edits)| {
        for (at, length, kind, byte) in edits {
            let start = at.index(bytes.len() + 1);
            let stretch = start..bytes.len().min(start + length);
            let new = match kind {
                0 => Vec::new(),
                1 => bytes[stretch.clone()].repeat(3),
                2 => [&[byte], &bytes[stretch.clone()]].concat(),
                _ => vec![byte; stretch.len()],
            };
            bytes.splice(stretch, new);
        }
        bytes
    })
}

/// Any text, with many of the signs that mean something in one format or another.
pub fn odd_text() -> impl Strategy<Value = String> {
    let signs = [
        "\"",
        "\\",
        "]",
        "[",
        "\"]",
        "{",
        "}",
        "(;B[",
        ")",
        ";",
        ",",
        ":",
        " ",
        "\u{3000}",
        "\u{a0}",
        "\u{feff}",
        "\u{2028}",
        "\n",
        "#",
        "%PDF",
        "19x17",
        "3,4",
        "0",
        "1. ",
        "f5",
        "d6",
        "c4d3",
        "h8",
        "pass",
        "White to move",
        "XXXXXXXX",
        "迷宫",
    ];
    let piece = prop_oneof![
        4 => select(signs.to_vec()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..9).prop_map(|pieces| pieces.concat())
}

/// What a game's reader makes of a file with these bytes, and with no others beside it.
pub fn import<G: Formats>(bytes: &[u8]) -> Result<Database<G>> {
    import_as(None, bytes)
}

/// The same, for a file whose name has this ending.
pub fn import_as<G: Formats>(ending: Option<&str>, bytes: &[u8]) -> Result<Database<G>> {
    let file = Imported {
        bytes,
        text: Ok(String::from_utf8_lossy(bytes)),
        extension: ending.map(String::from),
        seed: 1,
        beside: &|_| None,
        progress: &|_| Ok(()),
        decode: |name| String::from_utf8(name.into()).ok(),
    };
    G::import(file).expect("the game has readers")
}
