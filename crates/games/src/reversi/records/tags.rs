//! What stands beside a game under a key: PGN's `[Black "Ana"]`, and a label such as `Black: Ana`.

/// The most characters in a label's key, with any spaces before the colon.
const LONGEST_KEY: usize = 20;
/// The most bytes to search for the end of a broken tag. Without a limit, a line of many broken
/// tags would take quadratic time.
const LONGEST_BROKEN_TAG: usize = 1000;

/// Labels of facts that the game has no place for.
const FACTS: [&str; 17] = [
    "round",
    "result",
    "score",
    "site",
    "place",
    "table",
    "room",
    "time",
    "player",
    "players",
    "name",
    "opponent",
    "black disks",
    "white disks",
    "black discs",
    "white discs",
    "annotator",
];
const NOTES: [&str; 10] = [
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "remarks",
    "nota",
    "notas",
    "comentario",
    "ps",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// A player's name, with the index of the seat.
    Name(usize),
    Event,
    Date,
    Fact,
    Note,
}

impl Label {
    pub fn of_key(key: &str) -> Option<Self> {
        Some(match key.trim().to_lowercase().as_str() {
            "black" | "b" | "negras" | "black player" => Self::Name(0),
            "white" | "w" | "blancas" | "white player" => Self::Name(1),
            "event" | "tournament" => Self::Event,
            "date" | "year" => Self::Date,
            key if FACTS.contains(&key) => Self::Fact,
            key if NOTES.contains(&key) => Self::Note,
            _ => return None,
        })
    }

    /// The label that a line starts with, and its value.
    pub fn starting(line: &str) -> Option<(Self, &str)> {
        let (at, sign) =
            line.char_indices().take(LONGEST_KEY).find(|(_, c)| [':', '：', '='].contains(c))?;
        Some((Self::of_key(&line[..at])?, line[at + sign.len_utf8()..].trim()))
    }
}

pub struct Tag {
    /// The key in lower case.
    pub key: String,
    pub value: String,
}

impl Tag {
    /// The tag that the text starts with, and the rest of the text.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        let inside = text.strip_prefix('[')?.trim_start();
        let (key, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
        let (value, rest) = match rest.trim_start().strip_prefix('"') {
            // Some programs leave a backslash at the end of a value unescaped.
            Some(quoted) => unquoted(quoted).or_else(|| {
                let parts = quoted.split_once("\"]").filter(|_| quoted.len() < LONGEST_BROKEN_TAG);
                parts.map(|(value, rest)| (value.to_owned(), rest))
            })?,
            // People leave the quotes out, and word processors curl them.
            None => {
                let (value, rest) = Label::of_key(key).and_then(|_| rest.split_once(']'))?;
                (value.trim_matches([' ', ':', '\'', '“', '”']).to_owned(), rest)
            }
        };
        Some((Self { key: key.to_lowercase(), value }, rest.trim_start()))
    }

    /// Where a tag follows other text on its line, outside any comment.
    pub fn find(line: &str) -> Option<usize> {
        let at = line.find(['[', '{', ';', '#', '%', '/'])?;
        Self::starting(&line[at..]).map(|_| at)
    }
}

/// The value up to the quote that closes its tag, and the text after the tag.
fn unquoted(text: &str) -> Option<(String, &str)> {
    let (mut value, mut characters) = (String::new(), text.chars());
    loop {
        let (character, rest) = (characters.next()?, characters.as_str());
        match character {
            '\\' if rest.starts_with(['\\', '"']) => value.extend(characters.next()),
            '"' if rest.trim_start().starts_with(']') => {
                return Some((value, &rest.trim_start()[1..]));
            }
            _ => value.push(character),
        }
    }
}
