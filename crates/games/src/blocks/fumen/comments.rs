//! A page's comment, and the pieces to come, which a comment such as `#Q=[H](C)NEXT` gives.

use std::fmt;

use brav_core::words::joined;

use crate::blocks::Kind;

/// A comment's length must fit in two digits, once it is escaped.
const LONGEST: usize = 4095;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    pub held: Option<Kind>,
    /// The piece in play, and those that follow it.
    pub pieces: Vec<Kind>,
}

impl Quiz {
    /// The quiz that a comment starts with, and the words after it.
    pub(super) fn split(comment: &str) -> (Option<Self>, &str) {
        let (written, words) = comment.split_once(';').unwrap_or((comment, ""));
        let read = || {
            let (held, rest) =
                written.strip_prefix("#Q=")?.trim().strip_prefix('[')?.split_once(']')?;
            let kinds = |text: &str| {
                let letters = text.chars().filter(|letter| !"() ".contains(*letter));
                letters.map(|letter| Kind::from_letter(letter).ok()).collect::<Option<Vec<Kind>>>()
            };
            Some(Self { held: kinds(held)?.first().copied(), pieces: kinds(rest)? })
        };
        read().map_or((None, comment), |quiz| (Some(quiz), words))
    }

    /// Takes a piece that was laid, after a hold if it needs one.
    pub(super) fn spend(&mut self, kind: Kind) {
        let (held, spent) = match (self.held, &self.pieces[..]) {
            (held, [first, ..]) if *first == kind => (held, 1),
            (Some(held), [first, ..]) if held == kind => (Some(*first), 1),
            (Some(held), []) if held == kind => (None, 0),
            (None, [first, second, ..]) if *second == kind => (Some(*first), 2),
            (held, _) => (held, 0),
        };
        self.held = held;
        self.pieces.drain(..spent);
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |kinds: &[Kind]| joined(kinds.iter().map(|kind| kind.letter()), "");
        let (current, next) = self.pieces.split_at(self.pieces.len().min(1));
        write!(f, "#Q=[{}]({}){}", letters(self.held.as_slice()), letters(current), letters(next))
    }
}

/// The comment as JavaScript's `escape` writes it.
pub fn escaped(comment: &str) -> String {
    let mut text = String::new();
    for unit in comment.encode_utf16() {
        let written = match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
                char::from(byte).to_string()
            }
            Ok(byte) => format!("%{byte:02X}"),
            Err(_) => format!("%u{unit:04X}"),
        };
        if text.len() + written.len() > LONGEST {
            break;
        }
        text += &written;
    }
    text
}

pub fn unescaped(mut text: &str) -> String {
    let mut units = Vec::new();
    while let Some(first) = text.chars().next() {
        let escape = |start: &str, digits: usize| {
            let unit = u16::from_str_radix(text.strip_prefix(start)?.get(..digits)?, 16).ok()?;
            Some((unit, start.len() + digits))
        };
        let (unit, length) =
            escape("%u", 4).or(escape("%", 2)).unwrap_or((first as u16, first.len_utf8()));
        units.push(unit);
        text = &text[length..];
    }
    String::from_utf16_lossy(&units)
}
