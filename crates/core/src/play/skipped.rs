//! The parts of a file that a reader did not use.

use crate::words::{Message, excerpt, msg};

/// Parts beyond this many are only counted, since a large file may have a million.
const MOST_NAMED: usize = 20;

/// A reader puts here whatever it neither uses nor refuses, so that the player is told of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skipped {
    named: Vec<Message>,
    count: usize,
}

impl Skipped {
    pub fn push(&mut self, part: Message) {
        self.count += 1;
        if self.named.len() < MOST_NAMED {
            self.named.push(part);
        }
    }

    /// Quotes the start of some text that was not used.
    pub fn push_text(&mut self, text: &str, place: Message) {
        self.push(msg!("“{}” is passed over", excerpt(text.trim())).at(place));
    }

    pub fn append(&mut self, more: Self) {
        self.count += more.count - more.named.len();
        more.named.into_iter().for_each(|part| self.push(part));
    }

    /// The same parts, each put in a wider place, such as its file.
    pub fn within(self, place: impl Fn(Message) -> Message) -> Self {
        Self { named: self.named.into_iter().map(place).collect(), ..self }
    }

    /// The first parts by name, and then a count of the others.
    pub fn messages(&self) -> impl Iterator<Item = Message> {
        self.named.iter().cloned().chain(others(self.count - self.named.len()))
    }

    /// The first part by name, and a count of the others.
    pub fn summary(&self) -> Option<Message> {
        let first = self.named.first()?.clone();
        Some(others(self.count - 1).into_iter().fold(first, Message::and))
    }
}

fn others(count: usize) -> Option<Message> {
    (count > 0)
        .then(|| msg!("{n} more part is passed over" | "{n} more parts are passed over" % count))
}
