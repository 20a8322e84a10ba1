//! The tournament and the date that a file gives for a game.

use crate::words::joined;

/// PGN allows a tag this many characters.
const LONGEST_PART: usize = 255;
/// The list of a database has no room for more characters than this.
const LONGEST_CAPTION: usize = 80;

/// Where and when a game was played, as its file wrote it. Each part is one line of text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    name: Option<Box<str>>,
    date: Option<Box<str>>,
    site: Option<Box<str>>,
    round: Option<Box<str>>,
}

impl Event {
    pub fn new(name: &str, date: &str) -> Self {
        Self { name: known(name), date: known(date), ..Self::default() }
    }

    pub fn at(self, site: &str, round: &str) -> Self {
        Self { site: known(site), round: known(round), ..self }
    }

    pub fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    pub fn round(&self) -> Option<&str> {
        self.round.as_deref()
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    /// The name and the date for a list, such as `Spring Open 2024`.
    pub fn caption(&self) -> Box<str> {
        let parts = [self.name(), self.date()].into_iter().flatten();
        cut(&joined(parts.map(without_unknowns), " "), LONGEST_CAPTION)
    }
}

/// A part that is empty, or only PGN's question marks, counts as not known.
fn known(part: &str) -> Option<Box<str>> {
    let line = cut(&joined(part.split_whitespace(), " "), LONGEST_PART);
    Some(line).filter(|line| !without_unknowns(line).is_empty())
}

/// PGN writes question marks for what is not known, as in `2024.??.??`.
fn without_unknowns(part: &str) -> &str {
    part.trim_end_matches(['?', '.']).trim_end()
}

fn cut(text: &str, characters: usize) -> Box<str> {
    text.chars().take(characters).collect::<String>().trim_end().into()
}
